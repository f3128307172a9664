#include "render/passes/solid_pass.h"
#include "core/emitters/mesh_shape.h"

#include <glm/matrix.hpp>

namespace fw {
namespace {

constexpr ivec2 kLightMapSize(128);

vec4 fire_sphere(const Frame& frame) {
  return {frame.lighting.whole.position, std::max(frame.lighting.whole.radius, 1e-3F)};
}

}  // namespace

void SolidPass::upload(const BodyDraw& draw, Body& body) {
  const Mesh& mesh = *draw.mesh;
  const BodySettings& settings = *draw.settings;
  const mat3 normals = glm::transpose(glm::inverse(mat3(draw.to_world)));
  const vec3 scale = vec3(glm::length(draw.to_world[0]), glm::length(draw.to_world[1]), glm::length(draw.to_world[2]));
  const Pose& before = *draw.before;
  const Pose& now = *draw.now;
  posed_.resize(mesh.vertices.size());
  for (size_t i = 0; i < posed_.size(); ++i) {
    const Rgba color = mesh.vertices[i].color;
    // Vertex colours that steer the cracks are masks, not paint.
    const bool painted = settings.crack_limit == ColorLimit::kNone || settings.crack_limit == ColorLimit::kAlpha;
    posed_[i] = {transform_point(draw.to_world, glm::mix(before.positions[i], now.positions[i], draw.moment)),
                 limit_value(color, settings.crack_limit), vec4(direction_or(normals * now.normals[i], {0, 1, 0}), 0),
                 vec4(draw.rest->positions[i] * scale / settings.crack_size, 0), painted ? to_floats(color) : vec4(1)};
  }
  body.vertices.upload(posed_);
  if (body.mesh.lock() == draw.mesh) return;
  body.mesh = draw.mesh;
  body.vertices.bind();
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, body.triangles.id());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh.triangles.size() * sizeof(Triangle)),
               mesh.triangles.data(), GL_STATIC_DRAW);
}

void SolidPass::set_lights(const Pass& pass, Program& program) const {
  std::vector<vec4> places;
  std::vector<vec3> colors;
  for (const Light& light : pass.frame.lighting.parts) {
    places.emplace_back(light.position, light.radius);
    colors.push_back(light.intensity);
  }
  const vec4 fire = fire_sphere(pass.frame);
  program.set("u_light_count", static_cast<int>(places.size()))
      .set("u_light_places", places)
      .set("u_light_colors", colors);
  program.set("u_ambient", linear_light(pass.frame.scene.firelight.ambient)).set("u_fire", fire);
  program.set("u_light_map_place", vec3(fire.x, fire.z, 2 * fire.w + std::abs(fire.y)))
      .set("u_phase", pass.frame.air_phase);
  program.set("u_view_projection", pass.view.view_projection).set("u_eye", pass.view.eye);
}

void SolidPass::prepare(const Pass& pass) {
  bodies_.resize(pass.frame.bodies.size());
  for (size_t i = 0; i < bodies_.size(); ++i) upload(pass.frame.bodies[i], bodies_[i]);
  light_map_.begin(kLightMapSize);
  glDisable(GL_BLEND);
  Program program = pass.programs.use("screen.vert", "lights.glsl light_map.frag");
  set_lights(pass, program);
  program.set("u_noise", pass.textures.noise()).set("u_flicker", pass.frame.scene.firelight.flicker);
  pass.programs.draw_screen();
}

void SolidPass::draw_ground(const Pass& pass, const gl::Texture* mirror) {
  const Ground& ground = pass.frame.scene.ground;
  Program program =
      pass.programs.use("ground.vert", "lights.glsl ground.frag", switch_if(mirror != nullptr, "REFLECTS"));
  set_lights(pass, program);
  program.set("u_light_map", light_map_.texture()).set("u_soil", pass.textures.soil());
  program.set("u_radius", ground.radius).set("u_color", linear_light(ground.color)).set("u_grain", ground.grain);
  program.set("u_reflection", ground.reflection)
      .set("u_roughness", ground.roughness)
      .set("u_target_size", vec2(pass.size));
  if (mirror != nullptr) program.set("u_mirror", *mirror);
  pass.programs.draw_quad();
}

void SolidPass::draw_body(const Pass& pass, size_t index) {
  const BodyDraw& draw = pass.frame.bodies[index];
  const BodySettings& settings = *draw.settings;
  Program program =
      pass.programs.use("lights.glsl body.vert", "lights.glsl body.frag", switch_if(pass.view.is_mirrored, "MIRRORED"));
  set_lights(pass, program);
  program.set("u_light_map", light_map_.texture()).set("u_crust", pass.textures.crust());
  program.set("u_color", linear_light(settings.color))
      .set("u_crack_color", linear_light(settings.crack_color) * (settings.cracks * draw.glow));
  program.set("u_glow_color", linear_light(settings.crack_color) * (settings.glow * draw.glow))
      .set("u_grain", settings.grain);
  const GLboolean seen = settings.draw == BodyStyle::kSolid ? GL_TRUE : GL_FALSE;
  glColorMask(seen, seen, seen, seen);
  bodies_[index].vertices.bind();
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(draw.mesh->triangles.size() * 3), GL_UNSIGNED_INT, nullptr);
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void SolidPass::draw(const Pass& pass, const gl::Texture* mirror) {
  glDisable(GL_BLEND);
  glEnable(GL_DEPTH_TEST);
  const auto draw_bodies = [&](BodyStyle style) {
    for (size_t i = 0; i < bodies_.size(); ++i) {
      if (pass.frame.bodies[i].settings->draw == style) draw_body(pass, i);
    }
  };
  draw_bodies(BodyStyle::kSolid);
  // From below, the ground is left out, so that the artist can look at the fire from there.
  if (pass.frame.scene.ground.visible && pass.view.eye.y > 0) draw_ground(pass, mirror);
  // A holdout comes last, so that it hides flames and no solids.
  draw_bodies(BodyStyle::kHoldout);
  glDisable(GL_DEPTH_TEST);
}

}  // namespace fw
