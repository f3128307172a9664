// Renders a preset's flames small, and measures them as a reference is measured.
#pragma once

#include "authoring/bake/framing.h"
#include "authoring/looks/traits.h"
#include "core/effect/frame_builder.h"

namespace fw {

/// Its shape and its pace change as it lives, so a moment of it says nothing about either.
bool is_one_blast(const Preset& preset);

class FlameMeter {
 public:
  /// `moving` is for footage, of which only the flame is measured, and over time.
  FlameMeter(const Preset& preset, const AssetHost& host, const ShotRenderer& render_shot, bool moving,
             const Progress& progress);

  std::optional<Traits> measure(const Preset& preset, const Progress& progress);

  /// The preset's scene, with the camera that brings its colours nearest to those that are wanted.
  SceneSettings camera_for(const Preset& preset, Traits wanted, const Progress& progress);

 private:
  FloatImage picture_of(const Frame& frame) const;
  const Frame& flames_at(int index, const Progress& progress);
  const Frame& flames_of(const Effect& effect);

  Effect effect_;
  const ShotRenderer& render_shot_;
  bool moving_;
  int64_t first_;
  double apart_;  ///< In seconds.
  FrameBuilder builder_;
  Frame frame_;
  vec4 window_{0};
};

}  // namespace fw
