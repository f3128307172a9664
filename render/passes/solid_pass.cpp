#include "render/passes/solid_pass.h"
#include "core/base/hash.h"
#include "core/emitters/mesh_shape.h"
#include "render/passes/charring.h"
#include "render/passes/closed_mesh.h"

#include <glm/matrix.hpp>

namespace fw {
namespace {

/// Shadows need a finer one, as far as the picture can show them.
constexpr int kLightMapSide = 128;
constexpr int kShadowedLightMapSide = 320;
constexpr int kRoughLightMapSide = 176;
/// Under the sky and for a shadow catcher, in the ground's radius.
constexpr float kHorizon = 80;

vec4 fire_sphere(const Frame& frame) {
  return {frame.lighting.whole.position, std::max(frame.lighting.whole.radius, 1e-3F)};
}

/// Vertex colours that steer the cracks are masks, not paint.
bool is_painted(const BodySettings& body) {
  return body.crack_limit == ColorLimit::kNone || body.crack_limit == ColorLimit::kAlpha;
}

/// From below, the ground is left out, so that the artist can look at the fire from there.
bool shows_ground(const Pass& pass) { return pass.frame.scene.ground.visible && pass.view.eye.y > 0; }

/// Only its own shader knows where they are.
bool has_holes(const BodyDraw& draw) { return draw.burn.front || draw.cut_out; }

void draw_triangles(size_t first, size_t end) {
  // NOLINTNEXTLINE(performance-no-int-to-ptr): OpenGL takes an offset in the form of a pointer.
  const auto* offset = reinterpret_cast<const void*>(first * sizeof(Triangle));
  glDrawElements(GL_TRIANGLES, static_cast<GLsizei>((end - first) * 3), GL_UNSIGNED_INT, offset);
}

void draw_burning(const Pass& pass, Program program, const BodyDraw& draw) {
  static const auto white = std::make_shared<const Image>(1, 1, Rgba{255, 255, 255, 255});
  const BurnSurface& surface = draw.burn.front->surface();
  CharSettings look = draw.settings.charring;
  look.own_colors = look.own_colors && (is_painted(draw.settings) || !draw.mesh->materials.empty());
  set_charring(program, draw.burn, look);
  // The crust's smooth noise has twelve humps to a side.
  program.set("u_ragged_scale", draw.settings.crack_size / (12 * draw.burn.front->size() * kRagShare));
  const float to_cracks = glm::length(draw.to_world[1]) / draw.settings.crack_size;
  const float height = std::max(surface.bounds.size().y, max_of(surface.bounds.size()) / 3) * to_cracks;
  program.set("u_height", vec2(surface.bounds.center().y * to_cracks, surface.is_picture ? 0 : 1 / height));
  const std::vector<Material>& materials = draw.mesh->materials;
  for (size_t i = 0; i < std::max<size_t>(materials.size(), 1); ++i) {
    Program own = program;
    const bool textured = i < materials.size() && surface.textures[i];
    own.set("u_texture", pass.textures.picture(textured ? surface.textures[i] : white,
                                               surface.is_picture ? gl::Edge::kClamp : gl::Edge::kRepeat));
    own.set("u_material", materials.empty() ? vec3(1) : srgb_to_linear(to_floats(materials[i].color)));
    draw_triangles(materials.empty() ? 0 : materials[i].first,
                   i + 1 < materials.size() ? materials[i + 1].first : draw.mesh->triangles.size());
  }
}

}  // namespace

/// Of the vertices that were just posed.
uint64_t SolidPass::shape_of(const BodyDraw& draw) const {
  const BodySettings& settings = draw.settings;
  if (settings.draw != BodyStyle::kSolid) return 0;
  StateHash shape;
  for (const void* part : std::array<const void*, 3>{draw.mesh.get(), draw.cut_out.get(), draw.burn.front.get()})
    shape.add(reinterpret_cast<uintptr_t>(part));
  shape.add(settings.charcoal ? 1 : 0);
  for (const Vertex& vertex : posed_) {
    for (int axis = 0; axis < 3; ++axis)
      shape.add(uint64_t{bits_of(vertex.position[axis])} << 32 | bits_of(vertex.rest[axis]));
  }
  return shape.value();
}

void SolidPass::upload(const BodyDraw& draw, Body& body) {
  const Mesh& mesh = *draw.mesh;
  const BodySettings& settings = draw.settings;
  const mat3 normals = glm::transpose(glm::inverse(mat3(draw.to_world)));
  const vec3 scale = vec3(glm::length(draw.to_world[0]), glm::length(draw.to_world[1]), glm::length(draw.to_world[2]));
  const Pose& before = *draw.before;
  const Pose& now = *draw.now;
  posed_.resize(mesh.vertices.size());
  body.bounds = {};
  for (size_t i = 0; i < posed_.size(); ++i) {
    const Rgba color = mesh.vertices[i].color;

    posed_[i] = {
        transform_point(draw.to_world, glm::mix(before.positions[i], now.positions[i], draw.moment)),
        limit_value(color, settings.crack_limit),
        direction_or(normals * now.normals[i], {0, 1, 0}),
        draw.burn.front
            ? std::max(draw.burn.settings->burnt_for(draw.burn.front->way_to_vertex(i), draw.burn.seconds), -1e7F)
            : 0,
        draw.rest->positions[i] * scale / settings.crack_size,
        mesh.uvs.empty() ? 0 : mesh.uvs[i].x,
        is_painted(settings) ? vec3(to_floats(color)) : vec3(1),
        mesh.uvs.empty() ? 0 : mesh.uvs[i].y};
    body.bounds.add(posed_[i].position);
  }
  body.shape = kIsNative ? shape_of(draw) : 0;
  body.vertices.upload(posed_);
  upload_triangles(draw.mesh, body);
}

void SolidPass::upload(const ChunkDraw& draw, Chunks& chunks) {
  padded_.assign(draw.sprites.begin(), draw.sprites.end());
  chunks.sprites.upload(padded_);
  if (chunks.body.mesh.lock() == draw.mesh) return;
  const Pose pose = rest_pose(*draw.mesh);
  const Bounds bounds = bounds_of(*draw.mesh, pose);
  posed_.resize(draw.mesh->vertices.size());
  for (size_t i = 0; i < posed_.size(); ++i) {
    posed_[i] = {.position = (pose.positions[i] - bounds.center()) / std::max(max_of(bounds.size()), 1e-20F),
                 .normal = pose.normals[i],
                 .color = to_floats(draw.mesh->vertices[i].color)};
  }
  chunks.body.vertices.upload(posed_);
  upload_triangles(draw.mesh, chunks.body);
}

void SolidPass::upload_triangles(const std::shared_ptr<const Mesh>& mesh, Body& body) {
  if (body.mesh.lock() == mesh) return;
  body.mesh = mesh;
  body.closed.reset();
  body.vertices.bind();
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, body.triangles.id());
  glBufferData(GL_ELEMENT_ARRAY_BUFFER, static_cast<GLsizeiptr>(mesh->triangles.size() * sizeof(Triangle)),
               mesh->triangles.data(), GL_STATIC_DRAW);
}

void SolidPass::set_lights(const Pass& pass, Program& program) const {
  std::array<vec4, kMaxLights> places{};
  std::array<vec3, kMaxLights> colors{};
  const std::vector<Light>& lights = pass.frame.lighting.parts;
  for (size_t i = 0; i < lights.size(); ++i) {
    places[i] = {lights[i].position, lights[i].radius};
    colors[i] = lights[i].intensity;
  }
  const vec4 fire = fire_sphere(pass.frame);
  program.set("u_light_places", places).set("u_light_colors", colors);
  program.set("u_ambient", linear_light(pass.frame.scene.firelight.ambient)).set("u_fire", fire);
  program.set("u_light_map_place", vec3(fire.x, fire.z, 2 * fire.w + std::abs(fire.y)))
      .set("u_phase", pass.frame.air_phase);
  program.set("u_view_projection", pass.view.view_projection).set("u_eye", pass.view.eye);
  set_daylight(program, pass.frame, pass.shadows);
  set_fire_shadows(program, pass.frame, pass.shadows);
}

void SolidPass::pose(const Frame& frame) {
  bodies_.resize(frame.bodies.size());
  for (size_t i = 0; i < bodies_.size(); ++i) upload(frame.bodies[i], bodies_[i]);
  chunks_.resize(frame.chunks.size());
  for (size_t i = 0; i < chunks_.size(); ++i) upload(frame.chunks[i], chunks_[i]);
}

void SolidPass::draw_light_map(const Pass& pass) {
  const bool shadowed = pass.shadows.fire != nullptr && pass.frame.scene.ground.visible;
  const int finest = pass.is_rough() ? kRoughLightMapSide : kShadowedLightMapSide;
  light_map_.resize(ivec2(shadowed ? std::clamp(pass.size.y, kLightMapSide, finest) : kLightMapSide));
  glDisable(GL_BLEND);
  Program program =
      pass.programs.use("screen.vert", "lights.glsl fire_shadows.glsl light_map.frag",
                        switch_if(pass.frame.scene.ground.visible, "GROUND") + switch_if(shadowed, "FIRE_SHADOWS"));
  set_lights(pass, program);
  program.set("u_noise", pass.textures.noise()).set("u_flicker", pass.frame.scene.firelight.flicker);
  pass.programs.draw_screen();
}

void SolidPass::draw_ground(const Pass& pass, const gl::Texture* mirror) {
  const Ground& ground = pass.frame.scene.ground;
  if (ground.catcher) {
    Program program = pass.programs.use("ground.vert", "caster.frag");
    program.set("u_view_projection", pass.view.view_projection).set("u_reach", ground.radius * kHorizon);
    glColorMask(GL_FALSE, GL_FALSE, GL_FALSE, GL_FALSE);
    pass.programs.draw_quad();
    glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    return;
  }
  const bool to_horizon = pass.frame.scene.backdrop.kind == BackdropKind::kSky && pass.output == Output::kOverBackdrop;
  Program program = pass.programs.use("ground.vert", "lights.glsl daylight.glsl kept_grain.glsl ground.frag",
                                      grain_switches(pass) + switch_if(mirror != nullptr, "REFLECTS") +
                                          switch_if(to_horizon, "TO_HORIZON") + pass.light_switches());
  set_grain(program, pass);
  program.set("u_reach", ground.radius * (to_horizon ? kHorizon : 1));
  set_lights(pass, program);
  program.set("u_light_map", light_map_.texture()).set("u_soil", pass.textures.soil());
  program.set("u_radius", ground.radius)
      .set("u_color", linear_light(ground.color))
      .set("u_grain", pass.styled ? 0 : ground.grain);
  program.set("u_reflection", ground.reflection)
      .set("u_roughness", ground.roughness)
      .set("u_target_size", vec2(pass.size));
  if (mirror != nullptr) program.set("u_mirror", *mirror);
  pass.programs.draw_quad();
}

void SolidPass::draw_catcher(const Pass& pass) {
  constexpr float kDisplayGamma = 2.2F;
  const Ground& ground = pass.frame.scene.ground;
  if (!ground.visible || !ground.catcher || pass.view.eye.y <= 0) return;
  const bool over_sky = pass.output == Output::kOverBackdrop && pass.frame.scene.backdrop.kind == BackdropKind::kSky;
  Program program = pass.use_fire_program("ground.vert", "fire_output.glsl lights.glsl daylight.glsl catcher.frag",
                                          pass.light_switches());
  set_lights(pass, program);
  program.set("u_light_map", light_map_.texture())
      .set("u_radius", ground.radius)
      .set("u_reach", ground.radius * kHorizon);
  program.set("u_color", linear_light(ground.color))
      .set("u_gamma", pass.output == Output::kLight || over_sky ? 1 : kDisplayGamma);
  gl::blend_over();
  pass.programs.draw_quad();
}

void SolidPass::draw_without_backs(const Pass& pass, size_t index) {
  const BodyDraw& draw = pass.frame.bodies[index];
  Body& body = bodies_[index];
  const size_t count = draw.mesh->triangles.size();
  if (!body.closed) {
    const ClosedFirst sorted = closed_pieces_first(*draw.mesh, *draw.rest);
    body.closed = sorted.closed;
    glBindBuffer(GL_ARRAY_BUFFER, body.closed_first.id());
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(sorted.triangles.size() * sizeof(Triangle)),
                 sorted.triangles.data(), GL_STATIC_DRAW);
  }
  // A camera that is in a body sees its inside. So does a mirror, but only under the body, where it is hidden itself.
  if (*body.closed == 0 || body.bounds.grown(max_of(body.bounds.size()) / 10).meets({pass.view.eye, pass.view.eye}))
    return draw_triangles(0, count);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, body.closed_first.id());
  glEnable(GL_CULL_FACE);
  glCullFace(pass.view.is_mirrored ? GL_FRONT : GL_BACK);
  draw_triangles(0, *body.closed);
  glDisable(GL_CULL_FACE);
  draw_triangles(*body.closed, count);
  glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, body.triangles.id());
}

void SolidPass::draw_body(const Pass& pass, size_t index) {
  const BodyDraw& draw = pass.frame.bodies[index];
  const BodySettings& settings = draw.settings;
  const bool burns = draw.burn.front != nullptr;
  const bool is_picture = burns && draw.burn.front->surface().is_picture;
  Pass lit = pass;
  if (draw.is_convex && bodies_.size() == 1) lit.shadows.fire = nullptr;
  Program program = pass.programs.use(
      "lights.glsl fire_shadows.glsl body.vert",
      burns ? "lights.glsl daylight.glsl fire_shadows.glsl kept_grain.glsl charcoal.glsl charring.glsl body.frag"
            : "lights.glsl daylight.glsl fire_shadows.glsl kept_grain.glsl charcoal.glsl body.frag",
      grain_switches(pass) + lit.light_switches() + switch_if(settings.charcoal, "CHARCOAL") +
          switch_if(pass.view.is_mirrored, "MIRRORED") + switch_if(burns, "BURNS") +
          switch_if(is_picture || draw.cut_out, "CUT_OUT") + switch_if(draw.is_flat || is_picture, "TWO_SIDED") +
          switch_if(draw.is_collider, "PLAIN") + switch_if(pass.styled, "FLAT") +
          switch_if(settings.cracks > 0, "CRACKS") +
          switch_if(kIsNative && pass.draft && pass.art_pixel == 0 && !draw.is_collider && !draw.is_flat && !is_picture,
                    "PATTERN_BY_VERTEX") +
          switch_if(pass.draft && draw.is_collider, "SHARED_TAPS"));
  set_lights(pass, program);
  set_grain(program, pass);
  program.set("u_light_map", light_map_.texture()).set("u_crust", pass.textures.crust());
  program.set("u_color", linear_light(settings.color))
      .set("u_crack_color", linear_light(settings.crack_color) * (settings.cracks * draw.glow));
  program.set("u_glow_color", linear_light(settings.crack_color) * (settings.glow * draw.glow))
      .set("u_grain", settings.grain);
  // Without a mask to say where the heart of the fire is, embers come in patches all over.
  program.set("u_hottest", settings.crack_limit == ColorLimit::kAlpha ? 1.0F : 0.55F);
  if (pass.styled) program.set("u_grain", 0.0F).set("u_phase", 0.0F);
  const GLboolean seen = settings.draw == BodyStyle::kSolid ? GL_TRUE : GL_FALSE;
  glColorMask(seen, seen, seen, seen);
  bodies_[index].vertices.bind();
  if (burns) {
    draw_burning(pass, program, draw);
  } else if (kIsNative && pass.draft && !pass.in_host && !draw.cut_out) {
    draw_without_backs(pass, index);
  } else {
    if (draw.cut_out) program.set("u_texture", pass.textures.picture(draw.cut_out, gl::Edge::kClamp));
    draw_triangles(0, draw.mesh->triangles.size());
  }
  glColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
}

void SolidPass::draw_outlines(const Pass& pass) {
  const StyleSettings& style = pass.frame.scene.style;
  if (!pass.styled || style.is_pixels() || style.toon.outline == 0 || pass.view.is_mirrored) return;
  for (size_t i = 0; i < bodies_.size(); ++i) {
    const BodyDraw& draw = pass.frame.bodies[i];
    // The line would show through a body's holes.
    if (draw.settings.draw != BodyStyle::kSolid || has_holes(draw)) continue;
    Program program = pass.programs.use("body_line.vert", "body_line.frag");
    program.set("u_view_projection", pass.view.view_projection).set("u_eye", pass.view.eye);
    program.set("u_width", style.toon.outline).set("u_color", linear_light(style.outline_color));
    bodies_[i].vertices.bind();
    draw_triangles(0, draw.mesh->triangles.size());
  }
}

void SolidPass::draw_chunks(const Pass& pass, size_t index) {
  const ChunkDraw& draw = pass.frame.chunks[index];
  Program program = pass.programs.use("lights.glsl daylight.glsl chunk.vert", "chunk.frag",
                                      pass.light_switches() + switch_if(pass.view.is_mirrored, "MIRRORED"));
  set_lights(pass, program);
  program.set("u_sprites", chunks_[index].sprites.values())
      .set("u_crust", pass.textures.crust())
      .set("u_color", linear_light(draw.color));
  chunks_[index].body.vertices.bind();
  glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(draw.mesh->triangles.size() * 3), GL_UNSIGNED_INT, nullptr,
                          static_cast<GLsizei>(draw.sprites.size()));
}

void SolidPass::draw_depths(const Pass& pass, bool for_fire) {
  glEnable(GL_DEPTH_TEST);
  for (size_t i = 0; i < bodies_.size(); ++i) {
    const BodyDraw& draw = pass.frame.bodies[i];
    if (draw.settings.draw != BodyStyle::kSolid && !for_fire) continue;
    if (has_holes(draw)) {
      draw_body(pass, i);
      continue;
    }
    pass.programs.use("caster.vert", "caster.frag").set("u_view_projection", pass.view.view_projection);
    bodies_[i].vertices.bind();
    draw_triangles(0, draw.mesh->triangles.size());
  }
  for (size_t i = 0; i < chunks_.size() && !for_fire; ++i) draw_chunks(pass, i);
  glDisable(GL_DEPTH_TEST);
}

const gl::Target* SolidPass::keep_grain(const Pass& pass) {
  std::vector<uint64_t> shapes(bodies_.size());
  for (size_t i = 0; i < bodies_.size(); ++i) {
    // What shows where a body has fallen away would take the grain of what has gone, which only motion hides.
    const BodyDraw& draw = pass.frame.bodies[i];
    shapes[i] = draw.burn.front && draw.settings.charring.crumble > 0 && !pass.is_rough() ? 0 : bodies_[i].shape;
  }
  return grain_.keep(pass, shapes, [&](const Pass& keeping) {
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    for (size_t i = 0; i < bodies_.size(); ++i) {
      if (grain_.holds(i)) draw_body(keeping, i);
    }
    if (shows_ground(pass)) draw_ground(keeping, nullptr);
  });
}

void SolidPass::draw(const Pass& pass, const gl::Texture* mirror) {
  glDisable(GL_BLEND);
  glEnable(GL_DEPTH_TEST);
  const auto draw_bodies = [&](BodyStyle style) {
    for (size_t i = 0; i < bodies_.size(); ++i) {
      Pass own = pass;
      if (pass.kept_grain != nullptr && !grain_.holds(i)) own.kept_grain = nullptr;
      if (pass.frame.bodies[i].settings.draw == style) draw_body(own, i);
    }
  };
  draw_bodies(BodyStyle::kSolid);
  draw_outlines(pass);
  for (size_t i = 0; i < chunks_.size(); ++i) draw_chunks(pass, i);
  if (shows_ground(pass)) draw_ground(pass, mirror);
  // A holdout comes last, so that it hides flames and no solids.
  draw_bodies(BodyStyle::kHoldout);
  glDisable(GL_DEPTH_TEST);
}

}  // namespace fw
