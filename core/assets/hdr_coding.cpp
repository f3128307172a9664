#include "core/assets/hdr_coding.h"

#include "core/color/color.h"

namespace fw {
namespace {

/// The scale is even below this light and logarithmic above, so that its first step is about two levels of sRGB.
constexpr float kHdrKnee = 0.025F;

}  // namespace

HdrCoding::HdrCoding(float peak) : span_(std::log1p(peak / kHdrKnee)) {
  for (size_t i = 0; i < levels_.size(); ++i) {
    const float share = static_cast<float>(i) / 255;
    colors_[i] = srgb_to_linear(vec3(share)).x;
    levels_[i] = level_at(share);
  }
}

float HdrCoding::share_of(float light) const { return std::log1p(light / kHdrKnee) / span_; }

float HdrCoding::level_at(float share) const { return kHdrKnee * std::expm1(share * span_); }

Rgba HdrCoding::pixel(vec3 light) const {
  const float level = max_of(light);
  const uint8_t alpha = level > 0 ? to_byte(share_of(level)) : 0;
  return alpha == 0 ? Rgba{}
                    : to_bytes(vec4(linear_to_srgb(glm::max(light, 0.0F) / level), static_cast<float>(alpha) / 255));
}

Image joined_light(Image levels, const Image& colors) {
  const vec2 scale = vec2(colors.size()) / vec2(levels.size());
  for (int y = 0; y < levels.height; ++y) {
    for (int x = 0; x < levels.width; ++x) {
      Rgba& pixel = levels.at(x, y);
      if (pixel.r == 0 || colors.empty()) {
        pixel = pixel.r == 0 ? Rgba{} : Rgba{255, 255, 255, pixel.r};
        continue;
      }
      // In sixteenths of a pixel of the colours, from one pixel before their first.
      const ivec2 at((vec2(x, y) + 0.5F) * scale * 16.0F + 8.0F);
      const auto row = [&](int down) {
        const Rgba left = colors.clamped(at.x / 16 - 1, at.y / 16 - 1 + down);
        const Rgba right = colors.clamped(at.x / 16, at.y / 16 - 1 + down);
        return ivec3(left.r, left.g, left.b) * (16 - at.x % 16) + ivec3(right.r, right.g, right.b) * (at.x % 16);
      };
      const glm::u8vec3 color((row(0) * (16 - at.y % 16) + row(1) * (at.y % 16) + 128) / 256);
      pixel = {color.r, color.g, color.b, pixel.r};
    }
  }
  return levels;
}

}  // namespace fw
