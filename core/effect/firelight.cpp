#include "core/effect/firelight.h"

#include <glm/exponential.hpp>

namespace fw {
namespace {

/// A flame is far brighter than a picture can show it; this gives back the light that its exposure hides.
constexpr float kHiddenBrightness = 9;
/// A camera that is set for the day shows this much of it.
constexpr float kFirelightByDay = 0.15F;
constexpr ivec3 kGrid(3, 2, 3);
static_assert(size_t{kGrid.x} * kGrid.y * kGrid.z == kMaxLights);

/// Sums lights, weighted by their luminance.
struct LightSum {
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

std::vector<Light> sources_of(const Frame& frame) {
  std::vector<Light> sources;
  for (const LayerDraw& layer : frame.layers) std::visit([&](const auto& draw) { add_lights(draw, sources); }, layer);
  for (Light& source : sources) {
    // Overexposure pales a flame's picture, but not the light that it casts.
    const float strongest = std::max(max_of(source.intensity), 1e-20F);
    source.intensity *= glm::sqrt(source.intensity / strongest) * kHiddenBrightness * frame.scene.firelight.strength *
                        lerp(1, kFirelightByDay, frame.daylight);
  }
  return sources;
}

}  // namespace

Lighting gather_light(const Frame& frame) {
  const std::vector<Light> sources = sources_of(frame);
  LightSum whole;
  for (const Light& source : sources) whole.add(source, 1);
  if (!(whole.weight > 1e-12)) return {};
  Lighting lighting{{}, whole.light()};
  const vec3 reach = whole.deviation() * 1.4F;
  std::array<LightSum, kMaxLights> parts;
  for (const Light& source : sources) {
    const vec3 at =
        glm::clamp((source.position - lighting.whole.position) / reach * 0.5F + 0.5F, 0.0F, 0.9999F) * vec3(kGrid - 1);
    for (int corner = 0; corner < 8; ++corner) {
      const ivec3 node = ivec3(at) + ivec3(corner & 1, (corner >> 1) & 1, corner >> 2);
      const vec3 share = 1.0F - glm::abs(at - vec3(node));
      parts[(node.z * kGrid.y + node.y) * kGrid.x + node.x].add(source, share.x * share.y * share.z);
    }
  }
  for (const LightSum& part : parts) {
    if (part.weight > whole.weight * 1e-5) lighting.parts.push_back(part.light());
  }
  return lighting;
}

}  // namespace fw
