// One palette for a whole fire.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// Flames and fire maps take the palette. Glow, sparks and glowing cracks take colours from it, and smoke stays.
void recolor_fire(Preset& preset, const Gradient& palette);

}  // namespace fw
