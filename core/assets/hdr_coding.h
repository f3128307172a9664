// Unclipped light in bytes. A pixel's colour is the light's own at full brightness, in sRGB, and its alpha is the
// level: the brightest channel on a logarithmic scale up to the clip's peak. On disk the levels are a grey sheet, and
// the colours a smaller one, which together take less than half the room.
#pragma once

#include <array>

#include "core/base/image.h"

namespace fw {

inline constexpr float kBrightestLight = 60000;

class HdrCoding {
 public:
  explicit HdrCoding(float peak);

  vec3 light(Rgba pixel) const { return vec3(colors_[pixel.r], colors_[pixel.g], colors_[pixel.b]) * levels_[pixel.a]; }
  Rgba pixel(vec3 light) const;

  /// The scale alone: from light to a share of it, and back.
  float share_of(float light) const;
  float level_at(float share) const;

 private:
  float span_;
  std::array<float, 256> colors_{};
  std::array<float, 256> levels_{};
};

/// One frame, from its cells in the two sheets. Without colours it is white.
Image joined_light(Image levels, const Image& colors);

}  // namespace fw
