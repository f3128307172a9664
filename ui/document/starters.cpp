#include "ui/document/starters.h"

#include "core/preset/descent.h"

namespace fw {
namespace {

/// Whatever it scales, a file can hold it, and an artist can read it.
Range sizes(float low, float high, float scale) {
  return glm::round(glm::min(Range(low, high) * scale, 1e4F) * 1000.0F) / 1000.0F;
}

SpriteSettings child_of(const Layer& parent, Role role, Trigger on) {
  SpriteSettings s = sprite_defaults(role);
  s.spawn = {.from = {parent.name, on, on == Trigger::kHit ? Alignment::kNormal : Alignment::kNone}};
  s.emitter = {.shape = EmitterShape::kPoint};
  s.motion.velocity = vec3(0);
  s.look.taper = 0;
  return s;
}

/// Round puffs that burn once through their clip, and turn to soot.
void make_fireballs(SpriteSettings& s) {
  LookSettings& look = s.look;
  look.clip = {.file = "builtin:fire-burst", .play = Playback::kOnce};
  look.facing = Facing::kCamera;
  look.pivot = Pivot::kCenter;
  look.taper = 0;
  look.rotation = {-180, 180};
  look.spin = {-60, 60};
  look.additive = 0;
}

SpriteSettings flame_trail(const Layer& parent, float size) {
  SpriteSettings s = child_of(parent, Role::kFire, Trigger::kLife);
  make_fireballs(s);
  s.spawn.per_step = 2.5F;
  s.lifetime = {0.25F, 0.5F};
  s.motion.inherit = 0.25F;
  s.motion.drag = 5;
  s.motion.buoyancy = 2;
  s.motion.outward = sizes(1.2F, 0, size).x;
  s.look.size = sizes(1.3F, 2, size);
  s.look.size_over_life = {{0, 1.3F}, {0.3F, 1}, {1, 0.5F}};
  s.look.opacity_over_life = {{0, 1}, {0.5F, 0.8F}, {1, 0}};
  s.look.brightness = 0.55F;
  return s;
}

SpriteSettings smoke_trail(const Layer& parent, float size) {
  SpriteSettings s = child_of(parent, Role::kSmoke, Trigger::kLife);
  s.spawn.per_step = 1;
  s.lifetime = {0.8F, 1.5F};
  s.motion.inherit = 0.1F;
  s.motion.drag = 3;
  s.look.clip.file = "builtin:haze";
  s.look.size = sizes(1.3F, 2, size);
  s.look.opacity = 0.2F;
  s.look.opacity_over_life = {{0, 0}, {0.1F, 1}, {1, 0}};
  return s;
}

SpriteSettings sparks(const Layer& parent, Trigger on, float size, int count) {
  SpriteSettings s = child_of(parent, Role::kSpark, on);
  s.spawn.burst = on == Trigger::kLife ? 0 : count;
  s.spawn.per_step = on == Trigger::kLife ? 1.5F : 0;
  s.lifetime = {0.4F, 1.4F};
  s.motion.velocity.y = on == Trigger::kLife ? 1 : std::round(std::clamp(14 * std::sqrt(size), 2.0F, 40.0F));
  s.motion.spread = on == Trigger::kHit ? 85 : 180;
  s.motion.speed_variation = 0.85F;
  s.motion.inherit = 0.15F;
  s.motion.buoyancy = -7;
  s.motion.turbulence.strength = 3;
  s.collision.response = Response::kBounce;
  s.look.size = {0.01F, 0.024F};
  return s;
}

SpriteSettings fire_burst(const Layer& parent, Trigger on, float size, int count) {
  SpriteSettings s = child_of(parent, Role::kFire, on);
  make_fireballs(s);
  s.spawn.burst = count;
  s.lifetime = {0.7F, 1.4F};
  s.motion.velocity.y = sizes(8, 0, size).x;
  s.motion.spread = on == Trigger::kHit ? 88 : 180;
  s.motion.speed_variation = 0.6F;
  s.collision.response = Response::kSlide;
  s.motion.drag = 5;
  s.motion.buoyancy = 2;
  s.look.size = sizes(3, 4.5F, size);
  s.look.size_over_life = {{0, 0.6F}, {0.2F, 1.1F}, {1, 1.3F}};
  s.look.opacity_over_life = {{0, 1}, {1, 1}};
  s.look.brightness = 0.7F;
  s.look.softness = s.look.bias = sizes(0.5F, 0, size).x;
  return s;
}

SpriteSettings scorch(const Layer& parent, float size) {
  SpriteSettings s = child_of(parent, Role::kSmoke, Trigger::kHit);
  s.spawn.burst = 1;
  s.lifetime = {4, 4};
  s.capacity = 256;
  s.motion = {.wind_share = 0};
  s.collision.response = Response::kStick;
  s.look = {.size = sizes(3, 3.6F, size),
            .facing = Facing::kSurface,
            .rotation = {-180, 180},
            .brightness = 5,
            .opacity_over_life = {{0, 1}, {0.75F, 1}, {1, 0}},
            .additive = 0,
            .clip = {.file = "builtin:scorch"}};
  s.look.color_over_life.colors = {
      {0, rgb(0xFFB050)}, {0.2F, rgb(0xF05A10)}, {0.5F, rgb(0x701400)}, {0.75F, rgb(0x000000)}};
  return s;
}

}  // namespace

Layer new_shot(const Preset& preset) {
  const Camera& camera = preset.scene.camera;
  const float unit = std::clamp(std::round(camera.distance * 2.5F) / 10, 0.02F, 1e3F);
  SpriteSettings s = sprite_defaults(Role::kGlow);
  s.spawn = {.burst = 1};
  s.lifetime = {1.5F, 1.5F};
  s.emitter = {.shape = EmitterShape::kPoint, .placement = {.position = vec3(-1.9F, 0.7F, 0) * unit}};
  s.motion = {.velocity = vec3(5, 1, 0) * unit, .buoyancy = -2.5F * unit, .wind_share = 0};
  s.collision.response = Response::kDie;
  s.look.size = sizes(0.3F, 0.3F, unit);
  s.look.brightness = 3;
  s.look.opacity_over_life = {{0, 1}, {0.95F, 1}, {1, 0}};
  s.look.color_over_life = solid_gradient(rgb(0xFF9A3C));
  s.look.softness = 0.05F;
  s.look.ribbon.length = 0.2F;
  s.look.light = 1;
  s.capacity = 64;
  return {.name = "Shot", .settings = s};
}

Layer new_debris() {
  SpriteSettings s = sprite_defaults(Role::kSpark);
  s.spawn = {.burst = 16};
  s.lifetime = {3, 4};
  s.capacity = 256;
  s.motion = {.velocity = {0, 5.5F, 0}, .spread = 35, .speed_variation = 0.5F, .buoyancy = -9.8F, .wind_share = 0};
  s.collision = {.response = Response::kBounce, .friction = 0.5F, .radius = 0.025F};
  s.look.chunk.on = true;
  s.look.size = {0.06F, 0.14F};
  s.look.size_over_life = {{0, 1}, {0.9F, 1}, {1, 0}};
  s.look.spin = {-700, 700};
  s.look.brightness = 4;
  s.look.color_over_life.colors = {{0, rgb(0xFF8A30)}, {0.5F, rgb(0xE04008)}};
  return {.name = "Debris", .settings = s};
}

std::vector<Layer> children_for(const Layer& parent) {
  const SpriteSettings& p = *parent.sprites();
  const float size = std::max((p.look.size.x + p.look.size.y) / 2, 0.04F);
  // The more parents there are, the fewer children each should have.
  const float parents =
      std::max(static_cast<float>(p.spawn.burst) + (p.spawn.per_step + p.spawn.chance / 100) * 60, 1.0F);
  const auto count = [&](float of_one) { return static_cast<int>(std::ceil(of_one / std::sqrt(parents))); };
  const auto named = [](const char* name, const SpriteSettings& settings) {
    return Layer{.name = name, .settings = settings};
  };
  return {named("Flame trail", flame_trail(parent, size)),
          named("Smoke trail", smoke_trail(parent, size)),
          named("Spark trail", sparks(parent, Trigger::kLife, size, 0)),
          named("Burst on hit", fire_burst(parent, Trigger::kHit, size, count(8))),
          named("Sparks on hit", sparks(parent, Trigger::kHit, size, count(160))),
          named("Scorch on hit", scorch(parent, size)),
          named("Burst at death", fire_burst(parent, Trigger::kDeath, size, count(8))),
          named("Sparks at death", sparks(parent, Trigger::kDeath, size, count(160)))};
}

void set_parent(Preset& preset, size_t child, const std::string& parent) {
  SpriteSettings& s = *preset.layers[child].sprites();
  if (!s.spawn.has_parent() && !parent.empty()) {
    s.emitter.placement.position = vec3(0);
    if (s.spawn.burst == 0) s.spawn.burst = s.role == Role::kSpark ? 30 : 4;
  }
  s.spawn.from.layer = parent;
  let_parent_collide(preset, child);
}

void let_parent_collide(Preset& preset, size_t child) {
  const std::optional<size_t> parent = parent_of(preset, child);
  if (!parent || preset.layers[child].sprites()->spawn.from.on != Trigger::kHit) return;
  SpriteSettings& s = *preset.layers[*parent].sprites();
  if (s.collision.response == Response::kNone)
    s.collision.response = s.role == Role::kSpark ? Response::kBounce : Response::kDie;
}

}  // namespace fw
