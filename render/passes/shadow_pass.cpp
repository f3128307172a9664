#include "render/passes/shadow_pass.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace fw {
namespace {

constexpr int kBodyMapSide = 1024;
constexpr int kSmokeMapSide = 160;
constexpr int kFireFaceSide = 192;
/// In the fire's radius: the size of the source that shadows fall from, the distance within which a body is inside the
/// fire and casts none, and how far the source sways at a Flicker of 1.
constexpr float kSourceRadius = 0.3F;
constexpr float kInsideTheFire = 0.2F;
constexpr float kSourceSway = 0.3F;

/// Parallel rays from the sun, around everything that was added.
class SunView {
 public:
  explicit SunView(const Sun& sun) : turn_(View({.yaw = sun.azimuth, .pitch = sun.elevation}, 1).axes()) {}

  void add(vec3 point, float radius) { seen_.add(Bounds{point * turn_, point * turn_}.grown(radius)); }
  void add(const Bounds& box) {
    if (box.empty()) return;
    for (const vec3 corner : box.corners()) add(corner, 0);
  }

  bool empty() const { return seen_.empty(); }
  /// With a clear rim.
  float side() const { return std::max({seen_.size().x, seen_.size().y, 1e-4F}) * 1.05F; }
  /// From the eye to the front, and from there to the back.
  vec2 depths() const { return {4 * side(), seen_.size().z + side() / 50}; }

  View view() const {
    const vec3 eye(vec2(seen_.center()), seen_.center().z + depths().y / 2 + depths().x);
    const float half = side() / 2;
    return {glm::translate(mat4(1), -eye) * mat4(glm::transpose(turn_)),
            glm::ortho(-half, half, -half, half, depths().x, depths().x + depths().y)};
  }
  mat4 to_map() const { return glm::scale(glm::translate(mat4(1), vec3(0.5F)), vec3(0.5F)) * view().view_projection; }

 private:
  mat3 turn_;
  Bounds seen_;
};

Pass seen_from(const Pass& pass, const View& view, int side) {
  Pass own{pass.frame, view, ivec2(side), pass.programs, pass.textures};
  own.draft = true;
  return own;
}

/// Whole cycles of the air's phase, so that a loop closes.
vec3 sway_at(float phase) {
  const auto wave = [=](vec3 cycles) { return glm::sin(cycles * (kTau * phase) + vec3(0, 1.7F, 4.1F)); };
  return 0.6F * wave({7, 9, 5}) + 0.3F * wave({18, 23, 16}) + 0.15F * wave({37, 31, 41});
}

}  // namespace

void ShadowPass::draw_for_sun(Pass& pass, SolidPass& solids) {
  SunView sun(pass.frame.scene.sun);
  for (size_t i = 0; i < pass.frame.bodies.size(); ++i) {
    if (pass.frame.bodies[i].settings.draw == BodyStyle::kSolid) sun.add(solids.bounds(i));
  }
  for (const ChunkDraw& draw : pass.frame.chunks) {
    for (const Sprite& chunk : draw.sprites) sun.add(chunk.position, chunk.size.y);
  }
  if (sun.empty()) return;
  const int side = std::clamp(4 * pass.size.y, kBodyMapSide / 4, kBodyMapSide);
  bodies_.begin(ivec2(side));
  // A holdout stands for something that is in the plate, with its shadow.
  solids.draw_depths(seen_from(pass, sun.view(), side), false);
  bodies_.texture().compare_depths();
  pass.shadows.bodies = &bodies_.texture();
  pass.shadows.to_bodies = sun.to_map();
  pass.shadows.texel = sun.side() / static_cast<float>(side);
}

void ShadowPass::draw_for_fire(Pass& pass, SolidPass& solids) {
  const Light& fire = pass.frame.lighting.whole;
  vec3 middle =
      fire.position + sway_at(pass.frame.air_phase) * (kSourceSway * fire.radius * pass.frame.scene.firelight.flicker);
  const float nearest = std::max(kInsideTheFire * fire.radius, 1e-4F);
  fire_.begin(ivec2(3, 2) * kFireFaceSide);
  for (int face = 0; face < 6; ++face) {
    const int axis = face % 3;
    const mat3 unit(1);
    const mat3 axes(unit[(axis + 1) % 3], unit[(axis + 2) % 3], face < 3 ? -unit[axis] : unit[axis]);
    const View view(glm::translate(mat4(glm::transpose(axes)), -middle),
                    glm::infinitePerspective(kTau / 4, 1.0F, nearest));
    glViewport(axis * kFireFaceSide, face / 3 * kFireFaceSide, kFireFaceSide, kFireFaceSide);
    solids.draw_depths(seen_from(pass, view, kFireFaceSide), true);
  }
  pass.shadows.fire = &fire_.texture();
  pass.shadows.source = {middle, kSourceRadius * fire.radius};
  pass.shadows.nearest = nearest;
}

void ShadowPass::draw_bodies(Pass& pass, SolidPass& solids) {
  const Frame& frame = pass.frame;
  if (frame.scene.sun.strength > 0) draw_for_sun(pass, solids);
  if (frame.scene.firelight.shadows > 0 && !frame.bodies.empty() && !frame.lighting.parts.empty())
    draw_for_fire(pass, solids);
  pass.lap("shadows");
}

void ShadowPass::draw_smoke(Pass& pass, FirePass& layers) {
  if (pass.frame.scene.sun.strength == 0) return;
  SunView sun(pass.frame.scene.sun);
  const auto add_sprites = [&](const SpriteDraw& draw) {
    if (!casts_shadow(draw)) return;
    const float reach = glm::length(glm::max(draw.pivot, 1.0F - draw.pivot));
    for (const Sprite& sprite : draw.sprites)
      sun.add(sprite.position, std::max(std::abs(sprite.size.x), sprite.size.y) * reach);
  };
  const auto add_gas = [&](const GasDraw& draw) {
    if (draw.smoke_yield > 0) sun.add(draw.gas->lattice().bounds_of(draw.gas->window()));
  };
  for (const LayerDraw& layer : pass.frame.layers)
    by_kind(
        layer, [](const MapDraw& /*unused*/) {}, add_sprites, add_gas);
  if (sun.empty()) return;
  Pass own = seen_from(pass, sun.view(), kSmokeMapSide);
  own.shadow_depths = sun.depths();
  own.output = Output::kLighting;
  layers.gas().march(own);
  smoke_.begin(own.size);
  layers.draw(own, Shading::kShadow);
  pass.shadows.smoke = &smoke_.texture();
  pass.shadows.to_smoke = sun.to_map();
  pass.lap("shadows");
}

}  // namespace fw
