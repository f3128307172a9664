// The light that a frame's flames give, summed into a few sources.
#pragma once

#include "core/effect/frame.h"

namespace fw {

/// Each sprite counts by its area, its colour and the brightness of the frame that it shows, so the light flickers and
/// wanders with the flames. Sprites share their light among neighbouring sources, so it never jumps.
Lighting gather_light(const Frame& frame);

}  // namespace fw
