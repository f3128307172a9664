#include "core/assets/drawn_images.h"

#include "core/base/noise.h"

namespace fw {
namespace {

constexpr int kNoiseSide = 128;

template <typename Falloff>
Image white_spot(int side, Falloff falloff) {
  Image image(side, side);
  const float half = static_cast<float>(side) / 2;
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      const float radius = glm::length(vec2(x, y) + 0.5F - half) / (half - 1);
      image.at(x, y) = {255, 255, 255, to_byte(falloff(saturate(radius)))};
    }
  }
  return image;
}

}  // namespace

Image noise_tile() {
  constexpr int kCells = 8;
  Image image(kNoiseSide, kNoiseSide);
  for (int y = 0; y < kNoiseSide; ++y) {
    for (int x = 0; x < kNoiseSide; ++x) {
      const vec3 point = vec3(x, y, 0) * (static_cast<float>(kCells) / kNoiseSide);
      vec4 value;
      for (int c = 0; c < 4; ++c) value[c] = fractal_noise(c + 1, point, {kCells, kCells, 1}, c < 2 ? 2 : 4);
      image.at(x, y) = to_bytes(0.5F + value * 0.65F);
    }
  }
  return image;
}

std::optional<Image> drawn_image(std::string_view name) {
  if (name == "builtin:glow") {
    return white_spot(128, [](float r) { return smoothstep(1, 0.2F, r) / (1 + 2.5F * r * r); });
  }
  if (name == "builtin:spark") return white_spot(32, [](float r) { return smoothstep(1, 0.1F, r); });
  if (name == "builtin:noise") return map_pixels(noise_tile(), [](Rgba c) { return Rgba{c.b, c.b, c.b, 255}; });
  return std::nullopt;
}

}  // namespace fw
