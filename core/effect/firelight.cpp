#include "core/effect/firelight.h"

#include <glm/exponential.hpp>

#include "core/emitters/placement.h"

namespace fw {
namespace {

/// A flame is far brighter than a picture can show it; this gives back the light that its exposure hides.
constexpr float kHiddenBrightness = 9;
constexpr size_t kMostSamples = 4096;
constexpr ivec3 kGrid(3, 2, 3);
static_assert(size_t{kGrid.x} * kGrid.y * kGrid.z == kMaxLights);

/// Sums lights, weighted by their luminance.
struct Tally {
  vec3 intensity{0};
  glm::dvec3 position{0};
  glm::dvec3 square{0};
  double weight = 0;

  void add(const Light& light, float share) {
    const double w = luminance(light.intensity) * share;
    const glm::dvec3 p(light.position);
    intensity += light.intensity * share;
    position += p * w;
    square += (p * p + static_cast<double>(light.radius * light.radius) / 3) * w;
    weight += w;
  }
  vec3 deviation() const {
    return vec3(glm::sqrt(glm::max(square / weight - position * position / (weight * weight), 1e-12)));
  }
  Light light() const { return {vec3(position / weight), glm::length(deviation()), intensity}; }
};

void add_sprites(const SpriteDraw& draw, std::vector<Light>& sources) {
  const vec3 live_light = draw.live != nullptr ? mean_light(*draw.live) : vec3(0);
  const vec3 hue = draw.palette != nullptr ? srgb_to_linear(to_floats((*draw.palette)[120])) : vec3(0);
  // A crowd is sampled by seed, so that the same sprites count from one frame to the next.
  const float share = std::min(static_cast<float>(kMostSamples) / static_cast<float>(draw.sprites.size()), 1.0F);
  for (const Sprite& sprite : draw.sprites) {
    if (sprite.seed >= share) continue;
    vec3 light = live_light;
    if (draw.clip) {
      light = glm::mix(draw.clip->light[static_cast<size_t>(sprite.frame)],
                       draw.clip->light[static_cast<size_t>(sprite.next_frame)], glm::fract(sprite.frame));
    }
    if (draw.palette != nullptr) light = hue * max_of(light);
    light = glm::min(light, draw.hue * max_of(light));
    const float area = std::abs(sprite.size.x * sprite.size.y) * sprite.color.a * draw.look->light / share;
    sources.push_back({sprite.position + vec3(0, (draw.pivot.y - 0.5F) * sprite.size.y * 0.8F, 0),
                       sprite.size.y * 0.25F, light * vec3(sprite.color) * area});
  }
}

void add_card(const MapDraw& draw, std::vector<Light>& sources) {
  constexpr int kSamples = 24;
  const FireMapSettings& map = *draw.settings;
  const GreyImage& heat = draw.map->heat();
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

std::vector<Light> sources_of(const Frame& frame) {
  std::vector<Light> sources;
  for (const auto& layer : frame.layers) {
    const auto* sprites = std::get_if<SpriteDraw>(&layer);
    const auto* map = std::get_if<MapDraw>(&layer);
    if (sprites != nullptr && sprites->look->light > 0) add_sprites(*sprites, sources);
    if (map != nullptr && map->settings->placement == MapPlacement::kCard && map->settings->light > 0)
      add_card(*map, sources);
  }
  for (Light& source : sources) {
    // Overexposure pales a flame's picture, but not the light that it casts.
    const float strongest = std::max(max_of(source.intensity), 1e-20F);
    source.intensity *= glm::sqrt(source.intensity / strongest) * kHiddenBrightness * frame.scene.firelight.strength;
  }
  return sources;
}

}  // namespace

Lighting gather_light(const Frame& frame) {
  const std::vector<Light> sources = sources_of(frame);
  Tally whole;
  for (const Light& source : sources) whole.add(source, 1);
  if (!(whole.weight > 1e-12)) return {};
  Lighting lighting{{}, whole.light()};
  const vec3 reach = whole.deviation() * 1.4F;
  std::array<Tally, kMaxLights> parts;
  for (const Light& source : sources) {
    const vec3 at =
        glm::clamp((source.position - lighting.whole.position) / reach * 0.5F + 0.5F, 0.0F, 0.9999F) * vec3(kGrid - 1);
    for (int corner = 0; corner < 8; ++corner) {
      const ivec3 node = ivec3(at) + ivec3(corner & 1, (corner >> 1) & 1, corner >> 2);
      const vec3 share = 1.0F - glm::abs(at - vec3(node));
      parts[(node.z * kGrid.y + node.y) * kGrid.x + node.x].add(source, share.x * share.y * share.z);
    }
  }
  for (const Tally& part : parts) {
    if (part.weight > whole.weight * 1e-5) lighting.parts.push_back(part.light());
  }
  return lighting;
}

}  // namespace fw
