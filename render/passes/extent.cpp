#include "render/passes/extent.h"

#include "core/sprites/quad_axes.h"
#include "render/gl/gl.h"

namespace fw {
namespace {

/// Around more, one box does.
constexpr size_t kMostSprites = 4000;
/// In pixels: for sprites that are drawn wider than they are, and for targets of a quarter of the size.
constexpr float kRim = 8;
/// As sprite.vert has them.
constexpr float kHotAirScale = 1.3F;
constexpr float kHotAirLift = 0.2F;

/// It holds the sprites however they are turned, and their hot air.
Bounds box_around(const SpriteDraw& draw) {
  Bounds places;
  float longest = 0;
  for (const Sprite& sprite : draw.sprites) {
    places.add(sprite.position);
    longest = std::max({longest, std::abs(sprite.size.x), draw.ribbons ? 0 : sprite.size.y});
  }
  return places.grown(longest * (kHotAirScale * glm::length(glm::abs(draw.pivot - 0.5F) + 0.5F) + 1));
}

void draw_within(ivec4 part, const std::function<void()>& draw) {
  if (part.z <= part.x || part.w <= part.y) return;
  glEnable(GL_SCISSOR_TEST);
  glScissor(part.x, part.y, part.z - part.x, part.w - part.y);
  draw();
  glDisable(GL_SCISSOR_TEST);
}

}  // namespace

void Extent::add(vec2 low, vec2 high) {
  for (int i = 0; i < kBands && low.x < 1 && high.x > 0; ++i) {
    if (low.y * kBands < static_cast<float>(i + 1) && high.y * kBands > static_cast<float>(i))
      spans_[i] = {std::min(spans_[i].x, std::max(low.x, 0.0F)), std::max(spans_[i].y, std::min(high.x, 1.0F))};
  }
}

void Extent::add_around(std::span<const vec3> points) {
  Bounds seen;
  for (const vec3 point : points) {
    const vec4 place = view_.view_projection * vec4(point, 1);
    if (!(place.w > 0)) return add_all();
    seen.add(vec3(place) / place.w * 0.5F + 0.5F);
  }
  add(vec2(seen.low) - kRim / size_, vec2(seen.high) + kRim / size_);
}

void Extent::add_quads(const SpriteDraw& draw, const std::function<vec4(const Sprite&)>& box_of) {
  if (draw.sprites.empty()) return;
  if (draw.sprites.size() > kMostSprites || draw.ribbons) return add_around(box_around(draw).corners());
  const QuadAxes axes(view_.level_right, view_.level_up, view_.forward);
  for (const Sprite& sprite : draw.sprites) {
    const auto [right, up] = axes.of(draw.look->facing, sprite.axis, view_.eye - sprite.position);
    const vec2 turn(std::cos(sprite.rotation), std::sin(sprite.rotation));
    const vec3 across = (right * turn.x + up * turn.y) * sprite.size.x;
    const vec3 down = (right * turn.y - up * turn.x) * sprite.size.y;
    const vec4 box = box_of(sprite) - vec4(draw.pivot, draw.pivot);
    const auto at = [&](float x, float y) { return sprite.position + across * x + down * y; };
    add_around(std::array{at(box.x, box.y), at(box.z, box.y), at(box.x, box.w), at(box.z, box.w)});
  }
}

void Extent::add(const SpriteDraw& draw, const SceneSettings& scene) {
  const vec4 room = vec4(-1, -1, 1, 1) * (scene.shutter() > 0 ? 1 : draw.warp);
  add_quads(draw, [&](const Sprite& sprite) { return glm::clamp(content_of(draw, sprite) + room, 0.0F, 1.0F); });
}

void Extent::add(const Extent& other) {
  for (int i = 0; i < kBands; ++i)
    spans_[i] = {std::min(spans_[i].x, other.spans_[i].x), std::max(spans_[i].y, other.spans_[i].y)};
}

void Extent::add_hot_air(const Frame& frame) {
  for (const LayerDraw& layer : frame.layers) {
    if (std::holds_alternative<GasDraw>(layer)) add_all();
    const auto* draw = std::get_if<SpriteDraw>(&layer);
    if (draw == nullptr || draw->look->shimmer == 0) continue;
    const vec4 box = glm::mix(vec4(draw->pivot, draw->pivot), vec4(0, 0, 1, 1), kHotAirScale);
    add_quads(*draw, [&](const Sprite& /*unused*/) { return box - vec4(0, kHotAirLift, 0, kHotAirLift); });
  }
}

void Extent::add_layers(const Frame& frame) {
  if (frame.scene.ground.catcher) add_all();
  for (const LayerDraw& layer : frame.layers) {
    if (const auto* sprites = std::get_if<SpriteDraw>(&layer)) {
      add(*sprites, frame.scene);
    } else {
      add_all();
    }
  }
}

Extent Extent::grown(float pixels) const {
  Extent wider(view_, size_);
  for (int i = 0; i < kBands; ++i) {
    const Range rows = vec2(i, i + 1) / float{kBands};
    if (spans_[i].x < spans_[i].y)
      wider.add(vec2(spans_[i].x, rows.x) - pixels / size_, vec2(spans_[i].y, rows.y) + pixels / size_);
  }
  return wider;
}

ivec4 Extent::band(int index, ivec2 target) const {
  // Software shades blocks of four by four pixels.
  const auto in_blocks = [](float share, int side) {
    return std::min(static_cast<int>(std::ceil(share * static_cast<float>(side) / 4)) * 4, side);
  };
  const Range span = spans_[index];
  const int right = in_blocks(span.y, target.x);
  return {std::clamp(in_blocks(span.x, target.x) - 4, 0, right),
          in_blocks(static_cast<float>(index) / kBands, target.y), right,
          in_blocks(static_cast<float>(index + 1) / kBands, target.y)};
}

void Extent::cover(ivec2 target, const std::function<void()>& draw, const Extent* hole) const {
  for (int i = 0; i < kBands; ++i) {
    const ivec4 part = band(i, target);
    const ivec4 gap = glm::max(hole != nullptr ? hole->band(i, target) : ivec4(0), part.x);
    draw_within({part.x, part.y, gap.x, part.w}, draw);
    draw_within({gap.z, part.y, part.z, part.w}, draw);
  }
}

}  // namespace fw
