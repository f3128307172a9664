#include "ui/document/daylight_edits.h"

#include <glm/matrix.hpp>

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

}  // namespace

void make_day(Preset& preset) {
  drop_daylight_tracks(preset);
  SceneSettings& scene = preset.scene;
  // The day looks the same whatever exposure and white balance the flames were tuned at.
  const float exposed = std::clamp(std::exp2(-scene.exposure), 0.25F, 4.0F);
  scene.sun.strength = std::round(20 * exposed) / 10;
  scene.sky.strength = std::round(40 * exposed) / 100;
  if (scene.tone_map == ToneMap::kCamera && scene.sun.color == Sun().color && scene.sky.color == Sky().color)
    balance_daylight(scene);
  if (scene.backdrop.kind == BackdropKind::kImage || scene.has_plate()) return;
  scene.backdrop.kind = BackdropKind::kSky;
  scene.ground.visible = true;
}

void make_night(Preset& preset) {
  drop_daylight_tracks(preset);
  SceneSettings& scene = preset.scene;
  scene.sun.strength = scene.sky.strength = 0;
  if (scene.backdrop.kind == BackdropKind::kSky) scene.backdrop.kind = BackdropKind::kColor;
}

}  // namespace fw
