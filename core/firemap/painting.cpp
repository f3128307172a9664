#include "core/firemap/painting.h"

namespace fw {
namespace {

/// Calls `touch` with each cell within `radius` of the line, and the share of it that is covered.
template <typename Touch>
void trace(vec2 from, vec2 to, float radius, ivec2 size, Touch touch) {
  const ivec2 low = glm::max(ivec2(glm::min(from, to) - radius - 1.0F), 0);
  const ivec2 high = glm::min(ivec2(glm::max(from, to) + radius + 1.0F), size - 1);
  const vec2 along = to - from;
  for (int y = low.y; y <= high.y; ++y) {
    for (int x = low.x; x <= high.x; ++x) {
      const vec2 offset = vec2(x, y) + 0.5F - from;
      const float share = saturate(glm::dot(offset, along) / std::max(glm::dot(along, along), 1e-12F));
      const uint8_t covered = to_byte(radius + 0.5F - glm::length(offset - along * share));
      if (covered > 0) touch(x, y, covered);
    }
  }
}

}  // namespace

void paint(const std::vector<Stroke>& strokes, FuelMask& mask) {
  const ivec2 size = mask.fuel.size();
  GreyImage fuel(size);
  mask.obstacles = GreyImage(size);
  for (const Stroke& stroke : strokes) {
    const auto touch = [&](int x, int y, uint8_t covered) {
      uint8_t& cell = fuel.at(x, y);
      cell = stroke.brush == Brush::kFuel ? std::max(cell, covered) : std::min<uint8_t>(cell, 255 - covered);
      if (covered >= 128) mask.obstacles.at(x, y) = stroke.brush == Brush::kObstacle ? 255 : 0;
    };
    for (size_t i = 0; i < stroke.points.size(); ++i) {
      trace(stroke.points[i > 0 ? i - 1 : 0] * vec2(size), stroke.points[i] * vec2(size),
            stroke.radius * static_cast<float>(size.y), size, touch);
    }
  }
  for (size_t i = 0; i < fuel.pixels.size(); ++i) mask.fuel.pixels[i] = std::max(mask.fuel.pixels[i], fuel.pixels[i]);
}

}  // namespace fw
