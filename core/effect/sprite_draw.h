// A sprite layer in one picture, with its bounds and its light.
#pragma once

#include <memory>
#include <span>

#include "core/assets/clip.h"
#include "core/effect/light.h"
#include "core/preset/sprite_settings.h"
#include "core/sprites/sprite.h"

namespace fw {

/// How far the pattern of a drawn flame has risen.
struct DrawnMotion {
  float rows = 1;  ///< Of holes, after which their pattern repeats.
  float hole_phase = 0;
  float wave_phase = 0;
  float wildness = 1;
};

struct SpriteDraw {
  size_t layer = 0;
  Role role = Role::kFire;
  const LookSettings* look = nullptr;
  std::span<const Sprite> sprites;
  std::shared_ptr<const Clip> clip;  ///< Null if the sprites play `live`.
  const Image* live = nullptr;       ///< A video's or a fire map's picture, premultiplied.
  const Palette* palette = nullptr;  ///< Null without recolouring.
  std::shared_ptr<const Image> detail;
  vec3 hue{1};  ///< What overexposed parts of the picture really are.
  vec2 pivot{0.5F};
  float bias = 0;
  float warp = 0;
  float warp_phase = 0;
  float detail_phase = 0;
  bool ribbons = false;         ///< The sprites are the points of ribbons, as core/sprites/ribbons.h has them.
  float frames_per_second = 0;  ///< The pace at which its clip plays, on average.
  DrawnMotion drawn;
};

/// The left, top, right and bottom of what the sprite's two frames show.
inline vec4 content_of(const SpriteDraw& draw, const Sprite& sprite) {
  if (!draw.clip) return {0, 0, 1, 1};
  const vec4 a = draw.clip->content[static_cast<size_t>(sprite.frame)];
  const vec4 b = draw.clip->content[static_cast<size_t>(sprite.next_frame)];
  return {std::min(a.x, b.x), std::min(a.y, b.y), std::max(a.z, b.z), std::max(a.w, b.w)};
}

inline bool is_soft_glow(const SpriteDraw& draw) { return is_soft_glow(draw.role, *draw.look); }
inline bool has_six_way(const SpriteDraw& draw) { return draw.clip && !draw.clip->six_way.empty(); }
inline bool has_hdr(const SpriteDraw& draw) { return draw.clip && draw.clip->is_hdr(); }
/// Where a clip holds both flame and smoke, Brightness is the flame's alone; this takes it out of a sprite's colour.
inline float smoke_gain(const SpriteDraw& draw) {
  return has_hdr(draw) ? 1 / std::max(draw.look->brightness, 1e-3F) : 1;
}
/// True for smoke, which the sun lights and which shades what lies under it.
inline bool takes_daylight(const SpriteDraw& draw) {
  return has_six_way(draw) || (!has_hdr(draw) && (draw.role == Role::kSmoke || draw.look->lit > 0));
}
inline bool casts_shadow(const SpriteDraw& draw) {
  return takes_daylight(draw) && draw.look->additive < 1 && draw.look->facing != Facing::kSurface && !draw.ribbons;
}

/// To `burning` if it gives light, and otherwise to `others`.
void add_bounds(const SpriteDraw& draw, Bounds& burning, Bounds& others);

void add_lights(const SpriteDraw& draw, std::vector<Light>& sources);

}  // namespace fw
