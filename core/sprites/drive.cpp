#include "core/sprites/drive.h"

namespace fw {

Drive drive_at(Role role, const SpawnSettings& spawn, const Controls& controls, float seconds) {
  const ControlValues now = controls.at(seconds);
  const float intensity = now[Control::kIntensity];
  const float root = std::sqrt(intensity);
  Drive drive;
  drive.size = now[Control::kSize];
  drive.pace = now[Control::kSpeed];
  drive.heat = role == Role::kSmoke ? 0 : now[Control::kHeat];
  drive.wildness = now[Control::kWildness];
  drive.wind = now[Control::kWind];
  drive.bursts = keyed_value(spawn.keyframes, seconds, 1);
  if (role == Role::kSmoke || role == Role::kSpark) {
    drive.bursts *= role == Role::kSmoke ? now[Control::kSmoke] * root : now[Control::kSparks] * intensity;
    drive.births = drive.bursts * drive.pace;
    return drive;
  }
  // Half of a change goes into the number of flames and half into their light. A weak fire is a low one too.
  drive.births = drive.bursts * root * drive.pace;
  drive.brightness = root;
  drive.size *= 1 + (root - 1) * (root < 1 ? 0.7F : 0.2F);
  return drive;
}

MotionSettings driven_motion(const SpriteSettings& settings, const Drive& drive) {
  MotionSettings motion = settings.motion;
  motion.velocity *= drive.size;
  motion.outward *= drive.size;
  motion.buoyancy *= drive.size;
  if (settings.spawn.has_parent()) motion.pull = 0;
  motion.spread = std::min(motion.spread * (1 + (drive.wildness - 1) * 0.4F), 180.0F);
  motion.turbulence.size *= drive.size;
  motion.turbulence.strength =
      (motion.turbulence.strength * drive.wildness + drive.extra_wildness() * settings.look.size.x * 0.25F) *
      drive.size;
  return motion;
}

}  // namespace fw
