// The frames of one bake: timed, framed and drawn, but not yet bytes.
#pragma once

#include "authoring/bake/frame_audit.h"
#include "authoring/bake/phases.h"
#include "authoring/bake/pin.h"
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
  /// Frames are quickest in order. In a loop, the frame after the last equals the first. With phases, they count from
  /// the start's first.
  FloatImage frame(int index, Output output, const Progress& progress = {});
  /// Shows the frame to `smoke` too.
  SixWay six_way(int index, SmokeColor& smoke, const Progress& progress);
  /// What `make` gives for that frame. It may call `draw_plain`.
  FloatImage data(int index, const std::function<FloatImage(const Frame&)>& make, const Progress& progress);
  /// Through the bake's framing, at its size.
  FloatImage draw_plain(const Frame& frame, Output output) const {
    return render_shot(frame, plan_.settings.size, plan_.settings.supersample, output);
  }
  /// As `Output::kMotion` has it, but from that frame to the one `frames` later. Nothing is known in a start or an end.
  FloatImage motion(int index, int frames, ivec2 size, const Progress& progress);
  /// From now on the fire is seen from that one of the bake's directions.
  void face(int direction) { direction_ = direction; }
  bool has_gas() const { return shows_gas(effect_.preset()); }
  /// The sizes, in metres, of the finest and the coarsest cells of the gas that shows.
  Range gas_cells() const;
  /// That frame before it is drawn. It holds until the next one is asked for.
  const Frame& scene(int index, const Progress& progress);
  /// What the file's own frames are drawn as.
  Output output() const;
  /// For a sidecar, with the fire's base and its height in metres.
  ClipInfo info() const;
  /// With which another bake would line up with this one.
  Pin pin() const { return pin_.value_or(pin_of(view_, effect_.preset(), plan_.settings)); }
  /// For a preview: from now on, frames are no larger than this and have no light past white, and gas is coarse.
  void shrink_to(int longest_side);

  /// What the artist should know of the frames that were drawn. Throws if none shows anything, unless the artist picked
  /// their moment.
  Warnings findings() const;

 private:
  /// In a loop that is not exact, so much of that scheduled frame is blended into one of the last.
  struct SeamBlend {
    int scheduled = 0;
    float share = 0;
  };

  const Frame& frame_at(const Schedule& schedule, int scheduled, const Progress& progress);
  const Frame& turned(const Frame& frame, Frame& room) const;
  std::optional<vec4> find_from_all_sides(const std::function<const Frame&(int)>& probe, int probes);
  void choose_framing(const Schedule& schedule, int frames, const Progress& progress);
  void pin_view();
  FloatImage render_shot(const Frame& frame, ivec2 size, int supersample, Output output) const;
  float fire_strength(Frame frame) const;
  bool is_lit(int64_t step, const Progress& progress);
  StepSpan find_light(StepSpan bounds, const Progress& progress);
  void warn_of_early_end(const std::optional<StepSpan>& one_shot, const Progress& progress);
  bool in_loop(int index) const { return !start_and_end_ || !start_and_end_->holds(index); }
  std::optional<SeamBlend> seam_blend(int index) const;
  FloatImage draw(const Frame& frame, Output output);
  void audit(int index, const FloatImage& picture);

  BakePlan plan_;
  Effect effect_;
  ShotRenderer render_shot_;
  FrameBuilder builder_;
  FrameBuilder later_builder_;
  Frame turned_;
  int direction_ = 0;
  float moment_ = 1;  ///< Of the frame that was built last.
  const Frame* drawn_ = nullptr;
  Schedule schedule_;
  std::optional<StartAndEnd> start_and_end_;
  BakeView view_;
  std::optional<Pin> pin_;
  Bounds fire_;  ///< As far as the framing has found it: in shares of the camera's picture, or of a map that fills it.
  Warnings warnings_;
  FrameAudit audit_;
};

}  // namespace fw
