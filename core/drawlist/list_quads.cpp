#include "core/drawlist/list_quads.h"

#include <glm/exponential.hpp>

namespace fw {
namespace {

/// A layer is not thinned below this many sprites.
constexpr float kFewestSprites = 16;
/// A sprite thinner than this many pixels would twinkle, so it is drawn wider and fainter.
constexpr float kThinnestPixels = 2.2F;
/// At 1, undoing the roll-off of a clip's highlights would divide by 0.
constexpr float kMostUnfold = 0.97F;
/// A folded picture is dimmer than its light by about this, in the tones that make up most of a flame.
constexpr float kFoldedGain = 1.7F;

/// Near enough to sRGB's curve for a tint.
vec3 to_display(vec3 light) { return glm::sqrt(glm::max(light, 0.0F)); }

/// Plain triangles blend in sRGB, where opacity scales what is shown.
vec4 plain_color(vec3 tint, float opacity, float covers, float unfold) {
  const vec3 shown = to_display(tint * lerp(1, kFoldedGain, unfold)) * opacity;
  return {shown / std::max(max_of(shown), 1.0F), opacity * covers};
}

}  // namespace

QuadMaker::QuadMaker(const Frame& frame, const SpriteDraw& draw, const ListSheet* sheet, std::span<const vec4> cells,
                     const ListView& view)
    : draw_(draw),
      view_(view),
      cells_(cells),
      fire_(frame.lighting.whole),
      axes_(view.right, view.up, view.forward),
      lit_(draw.look->lit),
      fade_(is_soft_glow(draw) ? 1 - frame.daylight : 1),
      covers_(1 - draw.look->additive),
      is_smoke_(sheet != nullptr && sheet->is_smoke),
      display_space_(frame.scene.blend_space == BlendSpace::kDisplay) {
  const SceneSettings& scene = frame.scene;
  const vec3 sky = glm::mix(vec3(1), linear_light(scene.sky.color) * scene.sky.strength, frame.daylight);
  const vec3 sun = sunlight_of(scene);
  if (is_smoke_) {
    gain_ = linear_light(draw.clip->info.smoke_color) * smoke_gain(draw);
    falling_ = sky * kSkyOnSixWay + sun * 0.7F;
  } else if (has_six_way(draw)) {
    lit_ = covers_ = 0;
  } else if (takes_daylight(draw)) {
    falling_ = sky + sun * 0.5F;
  }
  if (sheet != nullptr && sheet->is_folded()) {
    unfold_ = kFold;
    gain_ /= kFoldGain;
  } else if (!has_six_way(draw) && !has_hdr(draw)) {
    unfold_ = std::min(draw.look->highlights, kMostUnfold);
  }
  gain_ *= std::exp2(scene.exposure);
}

/// Far off, only the sprites with the lowest seeds are drawn, and they make up for the rest.
float QuadMaker::thinning(const Sprite& sprite) const {
  if (view_.thin_beyond <= 0) return 1;
  const vec3 way = view_.to_eye(sprite.position);
  const float share = std::max(view_.thin_beyond * view_.thin_beyond / std::max(glm::dot(way, way), 1e-9F),
                               kFewestSprites / static_cast<float>(draw_.sprites.size()));
  return share >= 1 ? 1 : saturate((share - sprite.seed) / (0.4F * share * (1 - share)) + 0.5F) / share;
}

/// All of a vertex but its place in the world and in the texture.
ListVertex QuadMaker::shaded(const Sprite& sprite, float opacity) const {
  vec3 falling = falling_;
  if (lit_ > 0) {
    const vec3 to_fire = fire_.position - sprite.position;
    falling += fire_.intensity * (0.7F * lit_ / (glm::dot(to_fire, to_fire) + fire_.radius * fire_.radius + 1e-9F));
  }
  const vec3 own(sprite.color);
  const vec3 tint = (display_space_ ? own * own : own) * gain_ * falling;
  opacity *= fade_;
  if (covers_ > 0) opacity = std::min(opacity, 1.0F);
  return {.color = plain_color(tint, opacity, covers_, unfold_),
          .light = vec4(tint, covers_) * opacity,
          .blend = draw_.look->clip.blend ? glm::fract(sprite.frame) : 0,
          .unfold = unfold_,
          .surface = is_smoke_        ? 1
                     : has_hdr(draw_) ? 0
                                      : covers_};
}

ListVertex QuadMaker::corner(ListVertex vertex, const Sprite& sprite, vec3 position, vec2 uv) const {
  const vec4 cell = cells_[static_cast<size_t>(sprite.frame)];
  const vec4 next = cells_[static_cast<size_t>(sprite.next_frame)];
  vertex.position = position;
  vertex.uv = vec2(cell) + uv * vec2(cell.z, cell.w);
  vertex.next_uv = vec2(next) + uv * vec2(next.z, next.w);
  return vertex;
}

ListQuad QuadMaker::sprite_quad(const Sprite& sprite, float weight) const {
  const vec3 to_eye = view_.to_eye(sprite.position);
  const float depth = std::max(view_.depth(sprite.position), 1e-6F);
  const vec2 own = glm::abs(sprite.size);
  const vec2 widened = glm::max(own, kThinnestPixels * view_.pixel_size * (view_.orthographic ? 1 : depth));
  const ListVertex shade = shaded(sprite, sprite.color.a * weight * own.x * own.y / (widened.x * widened.y));

  // It comes towards the eye by its bias without changing on screen, so that the host's depth test sees the bias.
  const float nearer = std::min(draw_.bias / depth + (draw_.look->facing == Facing::kSurface ? 0.01F : 0), 0.5F);
  const vec3 middle = sprite.position + to_eye * nearer;
  const vec2 size = vec2(std::copysign(widened.x, sprite.size.x), -widened.y) * (view_.orthographic ? 1 : 1 - nearer);
  const auto [right, up] = axes_.of(draw_.look->facing, sprite.axis, to_eye);
  const float c = std::cos(sprite.rotation);
  const float s = std::sin(sprite.rotation);
  const vec3 across = (right * c + up * s) * size.x;
  const vec3 down = (up * c - right * s) * size.y;
  const auto at = [&](vec2 uv) {
    return corner(shade, sprite, middle + across * (uv.x - draw_.pivot.x) + down * (uv.y - draw_.pivot.y), uv);
  };
  const vec4 box = content_of(draw_, sprite);
  return {at({box.x, box.y}), at({box.z, box.y}), at({box.x, box.w}), at({box.z, box.w})};
}

ListQuad QuadMaker::ribbon_quad(const Sprite& from, const Sprite& to, float weight) const {
  const auto at = [&](const Sprite& point, bool on_right) {
    const float depth = view_.orthographic ? 1 : view_.depth(point.position);
    const float width = std::max({std::abs(point.size.x), kThinnestPixels * view_.pixel_size * depth, 1e-9F});
    const vec3 across = direction_or(glm::cross(view_.to_eye(point.position), point.axis), view_.right) * width;
    const vec4 box = content_of(draw_, point);
    const float u = on_right ? box.z : box.x;
    return corner(shaded(point, point.color.a * weight * std::abs(point.size.x) / width), point,
                  point.position + across * (u - 0.5F), {u, point.rotation});
  };
  return {at(to, false), at(to, true), at(from, false), at(from, true)};
}

void QuadMaker::add_to(std::vector<ListQuad>& quads, std::vector<float>& depths) const {
  for (size_t i = 0; i < draw_.sprites.size(); ++i) {
    const Sprite& sprite = draw_.sprites[i];
    const bool is_empty =
        cells_[static_cast<size_t>(sprite.frame)].z == 0 && cells_[static_cast<size_t>(sprite.next_frame)].z == 0;
    const float weight = thinning(sprite);
    if (is_empty || weight == 0 || sprite.color.a <= 0 || sprite.size.y <= 0) continue;
    if (!draw_.ribbons && sprite.size.x == 0) continue;
    quads.push_back(draw_.ribbons ? ribbon_quad(sprite, draw_.sprites[i + 1], weight) : sprite_quad(sprite, weight));
    depths.push_back(view_.depth(sprite.position));
  }
}

ListQuad map_quad(const Frame& frame, const MapDraw& draw, const ListView& view) {
  const FireMapSettings& map = *draw.settings;
  const bool faces_camera = map.card.face_camera || map.placement == MapPlacement::kScreen;
  const vec3 across = faces_camera ? view.right * map.card.size.x : draw.across;
  const bool display_space = frame.scene.blend_space == BlendSpace::kDisplay;
  const vec3 tint(map.brightness * (display_space ? map.brightness : 1) * std::exp2(frame.scene.exposure));
  const float covers = 1 - map.additive;
  const auto at = [&](vec2 uv) -> ListVertex {
    return {draw.position + across * (uv.x - 0.5F) + vec3(0, map.card.size.y * (1 - uv.y), 0),
            plain_color(tint, map.opacity, covers, 0),
            uv,
            uv,
            vec4(tint, covers) * map.opacity,
            0,
            0,
            1};
  };
  return {at({0, 0}), at({1, 0}), at({0, 1}), at({1, 1})};
}

}  // namespace fw
