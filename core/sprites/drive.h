// What the big controls and the keyframes ask of one sprite layer at one moment.
#pragma once

#include "core/preset/controls.h"
#include "core/preset/sprite_settings.h"

namespace fw {

/// As it starts, it changes no bit of the state.
struct Drive {
  float size = 1;
  float pace = 1;  ///< By how many steps a sprite ages in one.
  float births = 1;
  float bursts = 1;
  float brightness = 1;
  float heat = 0;
  float wildness = 1;
  float wind = 0;

  /// The wildness past neutral, which stirs even a layer that has no turbulence or warp of its own.
  float extra_wildness() const { return std::max(wildness - 1, 0.0F); }
};

Drive drive_at(Role role, const SpawnSettings& spawn, const Controls& controls, float seconds);
MotionSettings driven_motion(const SpriteSettings& settings, const Drive& drive);

}  // namespace fw
