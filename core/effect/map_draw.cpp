#include "core/effect/map_draw.h"

namespace fw {

void add_bounds(const MapDraw& draw, Bounds& burning, Bounds& /*others*/) {
  if (draw.settings->placement != MapPlacement::kCard) return;
  burning.add(draw.position - draw.across / 2.0F);
  burning.add(draw.position + draw.across / 2.0F + vec3(0, draw.settings->card.size.y, 0));
}

void add_lights(const MapDraw& draw, std::vector<Light>& sources) {
  constexpr int kSamples = 24;
  const FireMapSettings& map = *draw.settings;
  if (!casts_light(map)) return;
  const GreyImage& heat = *draw.heat;
  const float area = map.card.size.x * map.card.size.y / (kSamples * kSamples);
  for (int i = 0; i < kSamples * kSamples; ++i) {
    const vec2 at = (vec2(i % kSamples, i / kSamples) + 0.5F) / static_cast<float>(kSamples);
    const ivec2 cell(at * vec2(heat.size()));
    const vec4 color = to_floats((*draw.palette)[heat.clamped(cell.x, cell.y)]);
    sources.push_back({draw.position + draw.across * (at.x - 0.5F) + vec3(0, (1 - at.y) * map.card.size.y, 0),
                       std::sqrt(area),
                       srgb_to_linear(color) * (color.a * map.opacity * map.brightness * map.light * area)});
  }
}

Image colorize(const GreyImage& heat, const Palette& palette) {
  return map_pixels(heat, [&](uint8_t cell) { return palette[cell]; });
}

Image palette_image(const Palette& palette) {
  Image image(16, 16);
  image.pixels.assign(palette.begin(), palette.end());
  return image;
}

}  // namespace fw
