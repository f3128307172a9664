// Tells flame from background.
#pragma once

#include <span>

#include "authoring/footage/lone_flame.h"

namespace fw {

struct Matte {
  /// For each surveyed pixel: in colour the still background, or black; in alpha how far flame may be there.
  FloatImage plate;
  float black_level = 0;
  float softness = 0.2F;
  std::optional<LoneFlame> lone;  ///< If set, only that flame is kept.
};

/// Finds the flame by its brightness and its flicker. Gives an empty plate if the frames show no flame.
Matte find_flame(std::span<const Image> frames);

/// `box` is the part of the source that the frame shows, in shares of it. The result's alpha is its brightest channel,
/// so its edges fade in colour and never to a dark fringe.
FloatImage apply_matte(const Image& frame, const Matte& matte, vec4 box);

/// `widths` are shares of the frame: left, top, right and bottom. Dim parts go first, as they do in a flame, and
/// what is overexposed passes through `hue`, the flame's own colour, and not through grey.
void fade_edges(FloatImage& frame, vec4 widths, vec3 hue);

}  // namespace fw
