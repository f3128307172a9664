// What the eye takes from a flame, as a few numbers that do not depend on its size in the picture.
#pragma once

#include <array>
#include <optional>

#include "core/base/image.h"

namespace fw {

struct Traits {
  /// Oklab colours, from the flame's dim rim to its core.
  std::array<vec3, 5> tones{};
  /// Oklab's a and b at four fixed lightnesses, where the flame has them. Unlike the tones, they hardly change with the
  /// exposure.
  std::array<std::optional<vec2>, 4> hues{};
  float aspect = 1;  ///< Width over height. 0 if it does not count.
  float smear = 1;   ///< How much more its light changes across than upwards, as a long shutter makes it.
  /// The share of its light that changes from one frame to the next, and over half a second. 0 for a still.
  float flicker = 0;
  float restlessness = 0;
};

/// How far apart the frames are that `measure_flame` takes.
inline constexpr double kTraitSeconds = 0.08;
inline constexpr int kTraitFrames = 18;

/// The frames are light on their background. Nothing if no flame stands out from it.
std::optional<Traits> measure_flame(const std::vector<FloatImage>& frames, bool moving);
/// 0 for equal traits. Colours that plainly differ, or twice the width, each add about 1.
float distance_between(const Traits& a, const Traits& b);

}  // namespace fw
