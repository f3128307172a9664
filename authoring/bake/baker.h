// The frames of one bake: timed, framed and drawn, but not yet bytes.
#pragma once

#include "authoring/bake/frame_audit.h"
#include "authoring/bake/plan.h"
#include "authoring/bake/schedule.h"
#include "authoring/bake/six_way.h"
#include "core/effect/frame_builder.h"
#include "core/effect/shot.h"

namespace fw {

class Baker {
 public:
  /// Finds the loop or the first and last light, and the framing.
  Baker(const Preset& preset, const AssetHost& host, const BakePlan& plan, ShotRenderer render_shot,
        const Progress& progress);

  /// With nothing left unmeasured.
  const BakePlan& plan() const { return plan_; }
  /// Frames are quickest in order. In a loop, the frame after the last equals the first.
  FloatImage frame(int index, Output output, const Progress& progress = {});
  SixWay six_way(int index, const Progress& progress);
  bool has_gas() const { return shows_gas(effect_.preset()); }
  /// The sizes, in metres, of the finest and the coarsest cells of the gas that shows.
  Range gas_cells() const;
  /// How the gas moves from that frame to the next.
  FloatImage gas_motion(int index, ivec2 size, const Progress& progress);
  /// That frame before it is drawn. It holds until the next one is asked for.
  const Frame& scene(int index, const Progress& progress);
  /// What the file's own frames are drawn as.
  Output output() const;
  /// For a sidecar, with the fire's base and its height in metres.
  ClipInfo info() const;
  /// For a preview: from now on, frames are no larger than this, and gas is coarse.
  void shrink_to(int longest_side);

  /// What the artist should know of the frames that were drawn. Throws if none shows anything, unless the artist picked
  /// their moment.
  Warnings findings() const;

 private:
  const Frame& frame_at(const Schedule& schedule, int scheduled, const Progress& progress);
  void choose_framing(const Schedule& schedule, int frames, const Progress& progress);
  FloatImage render_shot(const Frame& frame, ivec2 size, int supersample, Output output) const;
  float fire_strength(Frame frame) const;
  bool is_lit(int64_t step, const Progress& progress);
  StepSpan find_light(StepSpan bounds, const Progress& progress);
  void warn_of_early_end(const Progress& progress);
  FloatImage draw(int scheduled, Output output, const Progress& progress);
  void audit(int index, const FloatImage& picture);

  BakePlan plan_;
  Effect effect_;
  ShotRenderer render_shot_;
  FrameBuilder builder_;
  const Frame* drawn_ = nullptr;
  Schedule schedule_;
  vec4 window_;
  vec4 map_area_{0, 0, 1, 1};
  Warnings warnings_;
  FrameAudit audit_;
};

}  // namespace fw
