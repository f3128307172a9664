#include "ui/document/daylight_edits.h"

#include <glm/matrix.hpp>
#include <utility>

#include "core/effect/frame_builder.h"
#include "core/effect/sensor.h"

namespace fw {
namespace {

void drop_daylight_tracks(Preset& preset) {
  std::erase_if(preset.tracks,
                [](const Track& track) { return track.row == "sun/strength" || track.row == "sky/strength"; });
}

/// Gives the sun and the sky the colours that the scene's camera shows as their present ones.
void balance_daylight(SceneSettings& scene) {
  const auto balanced = [&](Rgb color) {
    const mat3 filters = sensor_filters();
    return glm::max(glm::inverse(filters) * (filters * linear_light(color) / sensor_gains(scene.sensor)), 0.0F);
  };
  const vec3 sun = balanced(scene.sun.color);
  const vec3 sky = balanced(scene.sky.color);
  const float brightest = max_of(glm::max(sun, sky));
  scene.sun.color = to_rgb(linear_to_srgb(sun / brightest));
  scene.sky.color = to_rgb(linear_to_srgb(sky / brightest));
}

/// The strengths of the sun and the sky that look the same whatever exposure the flames were tuned at.
vec2 clear_day(float exposure) {
  const float exposed = std::clamp(std::exp2(-exposure), 0.25F, 4.0F);
  return {std::round(20 * exposed) / 10, std::round(40 * exposed) / 100};
}

/// As a candle does whose origin is at its wick.
bool lies_under_ground(const Effect& effect) { return bounds_of(FrameBuilder().build(effect)).center().y < 0; }

}  // namespace

void DaylightSwitch::make_day(Preset& preset, const Effect& effect) {
  drop_daylight_tracks(preset);
  SceneSettings& scene = preset.scene;
  const vec2 clear = clear_day(scene.exposure);
  const vec2 strengths = last_day_.value_or(clear);
  scene.sun.strength = strengths.x;
  scene.sky.strength = strengths.y > 0 ? strengths.y : clear.y;
  if (!last_day_ && scene.tone_map == ToneMap::kCamera && scene.sun.color == Sun().color &&
      scene.sky.color == Sky().color)
    balance_daylight(scene);
  if (scene.backdrop.kind == BackdropKind::kImage || scene.has_plate()) return;
  scene.backdrop.kind = BackdropKind::kSky;
  brought_ground_ = !scene.ground.visible && !lies_under_ground(effect);
  if (brought_ground_) scene.ground.visible = true;
}

void DaylightSwitch::make_night(Preset& preset) {
  drop_daylight_tracks(preset);
  SceneSettings& scene = preset.scene;
  last_day_ = {std::exchange(scene.sun.strength, 0.0F), std::exchange(scene.sky.strength, 0.0F)};
  if (scene.backdrop.kind == BackdropKind::kSky) scene.backdrop.kind = BackdropKind::kColor;
  if (std::exchange(brought_ground_, false)) scene.ground.visible = false;
}

}  // namespace fw
