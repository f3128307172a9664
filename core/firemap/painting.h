// Strokes of the brush, turned into cells.
#pragma once

#include "core/firemap/fuel.h"

namespace fw {

/// Adds the strokes' fuel to `mask.fuel`, which must have the map's size, and makes their obstacles.
void paint(const std::vector<Stroke>& strokes, FuelMask& mask);

}  // namespace fw
