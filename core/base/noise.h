// Smooth lattice noise that repeats.
#pragma once

#include "core/base/math.h"

namespace fw {

/// Value noise from -1 to 1, with one lattice point per unit, repeating every `period` units.
float value_noise(uint32_t key, vec3 point, ivec3 period);

/// `octaves` of value noise, each twice as fine and half as strong as the one before.
float fractal_noise(uint32_t key, vec3 point, ivec3 period, int octaves);

}  // namespace fw
