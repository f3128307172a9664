#include "core/effect/sprite_draw.h"

#include <glm/exponential.hpp>

namespace fw {
namespace {

constexpr size_t kMostSamples = 4096;
/// The entry of a palette that stands for the colour of a whole flame.
constexpr size_t kTypicalHeat = 120;
/// How far from its middle a sprite shows anything, as a fraction of its size.
constexpr float kVisibleReach = 0.4F;

}  // namespace

void add_bounds(const SpriteDraw& draw, Bounds& burning, Bounds& others) {
  Bounds& bounds = draw.look->light > 0 ? burning : others;
  for (const Sprite& sprite : draw.sprites) {
    const vec3 reach = vec3(std::abs(sprite.size.x), sprite.size.y, std::abs(sprite.size.x)) * kVisibleReach;
    const vec3 middle = sprite.position + vec3(0, (draw.pivot.y - 0.5F) * sprite.size.y, 0);
    bounds.add(middle - reach);
    bounds.add(middle + reach);
  }
}

void add_lights(const SpriteDraw& draw, std::vector<Light>& sources) {
  if (draw.look->light <= 0) return;
  const vec3 live_light = draw.live != nullptr ? mean_light(*draw.live) : vec3(0);
  const vec3 hue = draw.palette != nullptr ? srgb_to_linear(to_floats((*draw.palette)[kTypicalHeat])) : vec3(0);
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
    // `gather_light` deepens the colour of what is overexposed, and this is not.
    if (has_hdr(draw)) light = glm::pow(light * light * max_of(light), vec3(1 / 3.0F));
    const float area = std::abs(sprite.size.x * sprite.size.y) * sprite.color.a * draw.look->light / share;
    sources.push_back({sprite.position + vec3(0, (draw.pivot.y - 0.5F) * sprite.size.y * 0.8F, 0),
                       sprite.size.y * 0.25F, light * vec3(sprite.color) * area});
  }
}

}  // namespace fw
