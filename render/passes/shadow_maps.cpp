#include "render/passes/shadow_maps.h"

namespace fw {

std::string shadow_switches(const Frame& frame, const ShadowMaps& maps) {
  return switch_if(frame.daylight > 0, "DAY") + switch_if(maps.bodies != nullptr, "BODY_SHADOWS") +
         switch_if(maps.smoke != nullptr, "SMOKE_SHADOWS") + switch_if(maps.fire != nullptr, "FIRE_SHADOWS");
}

void set_daylight(Program& program, const Frame& frame, const ShadowMaps& maps) {
  const SceneSettings& scene = frame.scene;
  const vec3 sky = linear_light(scene.sky.color) * scene.sky.strength;
  program.set("u_to_sun", direction_of(scene.sun)).set("u_sun", sunlight_of(scene));
  program.set("u_sky", sky).set("u_sky_on_smoke", glm::mix(vec3(1), sky, frame.daylight));
  if (maps.bodies != nullptr)
    program.set("u_body_shadows", *maps.bodies)
        .set("u_to_body_shadows", maps.to_bodies)
        .set("u_shadow_texel", maps.texel);
  if (maps.smoke != nullptr) program.set("u_smoke_shadows", *maps.smoke).set("u_to_smoke_shadows", maps.to_smoke);
}

void set_fire_shadows(Program& program, const Frame& frame, const ShadowMaps& maps) {
  if (maps.fire == nullptr) return;
  program.set("u_fire_shadows", *maps.fire).set("u_shadow_source", vec4(maps.source.position, maps.source.radius));
  program.set("u_shadow_terms", vec2(maps.nearest, frame.scene.firelight.shadows));
}

}  // namespace fw
