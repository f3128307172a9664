// The defaults of each role of sprite layer.
#include "core/preset/sprite_settings.h"

namespace fw {
namespace {

void make_fire(SpriteSettings& s) {
  s.spawn.per_step = 1;
  s.lifetime = {0.5F, 0.9F};
  s.motion.velocity = {0, 0.1F, 0};
  s.motion.spread = 15;
  s.motion.buoyancy = 0.3F;
  s.motion.drag = 2;
  s.motion.wind_share = 0.4F;
  s.collision.splash = 0.7F;
  LookSettings& look = s.look;
  look.clip.file = "builtin:flame";
  look.clip.rate = {0.85F, 1.15F};
  look.size = {0.8F, 1.6F};
  look.taper = 0.65F;
  look.size_over_life = {{0, 0.75F}, {0.5F, 1}, {1, 1.05F}};
  look.opacity_over_life = {{0, 0}, {0.3F, 1}, {0.65F, 1}, {1, 0}};
  look.facing = Facing::kUpright;
  look.pivot = Pivot::kBase;
  look.lean = 1;
  look.brightness = 0.15F;
  look.highlights = 0.8F;
  look.light = 1;
}

void make_smoke(SpriteSettings& s) {
  s.spawn.per_step = 2;
  s.lifetime = {1.5F, 2.5F};
  s.emitter.radius = 0.15F;
  s.emitter.placement.position = {0, 0.8F, 0};
  s.motion.velocity = {0, 0.7F, 0};
  s.motion.spread = 14;
  s.motion.speed_variation = 0.3F;
  s.motion.buoyancy = 0.6F;
  s.motion.drag = 0.8F;
  s.motion.turbulence = {0.8F, 1.4F, 0.3F};
  s.collision.splash = 0.7F;
  LookSettings& look = s.look;
  look.clip.file = "builtin:smoke-puff";
  look.clip.play = Playback::kOnce;
  look.size = {0.45F, 0.75F};
  look.size_over_life = {{0, 0.6F}, {1, 1.8F}};
  look.opacity = 0.06F;
  look.opacity_over_life = {{0, 0}, {0.25F, 1}, {1, 0}};
  look.color_over_life = solid_gradient(rgb(0x5A5654));
  look.rotation = {-180, 180};
  look.spin = {-20, 20};
  look.additive = 0;
  look.softness = 0.3F;
  look.lit = 1;
}

void make_glow(SpriteSettings& s) {
  s.spawn.per_step = 1;
  s.lifetime = {0.15F, 0.3F};
  s.emitter.radius = 0.15F;
  s.emitter.placement.position = {0, 0.35F, 0};
  s.motion.velocity = {0, 0.4F, 0};
  LookSettings& look = s.look;
  look.clip.file = "builtin:glow";
  look.size = {1.3F, 1.9F};
  look.brightness = 0.015F;
  look.opacity_over_life = {{0, 0}, {0.5F, 1}, {1, 0}};
  look.color_over_life = solid_gradient(rgb(0xFF7428));
  look.softness = 0.6F;
}

void make_spark(SpriteSettings& s) {
  s.spawn.chance = 30;
  s.lifetime = {0.8F, 2.2F};
  s.emitter.placement.position = {0, 0.2F, 0};
  s.motion.velocity = {0, 1.8F, 0};
  s.motion.spread = 25;
  s.motion.speed_variation = 0.6F;
  s.motion.buoyancy = 1.6F;
  s.motion.drag = 1.5F;
  s.motion.turbulence = {6, 0.7F, 0.8F};
  LookSettings& look = s.look;
  look.clip.file = "builtin:spark";
  look.size = {0.006F, 0.016F};
  look.size_over_life = {{0, 1}, {1, 0.5F}};
  look.facing = Facing::kMotion;
  look.stretch = 0.025F;
  look.brightness = 10;
  look.opacity_over_life = {{0, 0}, {0.05F, 1}, {0.6F, 0.7F}, {1, 0}};
  look.color_over_life.colors = {{0, rgb(0xFFC070)}, {0.4F, rgb(0xFF8A30)}, {1, rgb(0xD03808)}};
  look.softness = 0.01F;
}

}  // namespace

SpriteSettings sprite_defaults(Role role) {
  SpriteSettings settings;
  settings.role = role;
  constexpr std::array kMakers{make_fire, make_smoke, make_glow, make_spark};
  kMakers[static_cast<size_t>(role)](settings);
  return settings;
}

}  // namespace fw
