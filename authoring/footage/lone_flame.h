// Follows one steady flame, such as a candle's, from frame to frame. What it lights may be as bright as it is, so
// glints, reflections and wax are told from it by their shape and their place.
#pragma once

#include <optional>
#include <span>

#include "core/base/image.h"

namespace fw {

/// In the pixels of the surveyed frames.
struct LoneFlame {
  float core_tone = 0;  ///< Where the mean of the channels passes this is the flame's core, or a glint.
  float radius = 0;     ///< Half of the core's usual width.
  float halo = 0;       ///< How far from the core the flame may reach.
  /// Red is how often the core is there, and green how far flame may be: 0 on wax and other lit surfaces.
  FloatImage map;
  bool plain = false;  ///< True if the footage plainly shows one smooth flame, and no fire of many tongues.
};

/// `dimmest` is each pixel's tone when it is nearly at its darkest, and `searched` is above 0 where flame may be.
/// Nothing if no frame has a core.
std::optional<LoneFlame> find_lone_flame(std::span<const Image> frames, const Raster<float>& dimmest,
                                         const Raster<float>& searched, bool lit_scene);

/// For each pixel of the frame, how far it belongs to the flame, from 0 to 1, in red. `box` is the part of the source
/// that the frame shows, in shares of it.
FloatImage lone_flame_mask(const Image& frame, const LoneFlame& flame, vec4 box);

}  // namespace fw
