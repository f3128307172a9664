// The frames of one bake: timed, framed and drawn, but not yet bytes.
#pragma once

#include "core/bake/plan.h"
#include "core/bake/schedule.h"
#include "core/bake/shot.h"

namespace fw {

class Take {
 public:
  /// Finds the loop and the framing. What the artist should know is added to `warnings`, then and later.
  Take(const Preset& preset, std::shared_ptr<Assets> assets, const BakePlan& plan, Photographer photograph,
       Warnings& warnings, const Progress& progress);

  /// Frames are quickest in order. In a loop, the frame after the last equals the first.
  FloatImage frame(int index, Output output, const Progress& progress = {});
  /// What the file's own frames are drawn as.
  Output output() const;
  /// For a sidecar, with the fire's base and its height in metres.
  ClipInfo info() const;

 private:
  FloatImage draw(int scheduled, Output output, const Progress& progress);

  BakePlan plan_;
  Effect effect_;
  Photographer photograph_;
  Warnings& warnings_;
  FrameBuilder builder_;
  Schedule schedule_;
  vec4 window_;
  bool warned_of_edge_ = false;
};

}  // namespace fw
