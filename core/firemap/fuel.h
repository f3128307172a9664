// Where a fire map is fed, and the pattern that cools it.
#pragma once

#include "core/base/clock.h"
#include "core/base/image.h"
#include "core/preset/firemap_settings.h"

namespace fw {

/// How much of each cell is fuel, from 0 to 255. Empty when fuel comes from the bottom row.
GreyImage fuel_mask(const FuelSettings& source, ivec2 size, const Image* picture);

/// Gives each fuel cell its random heat for the step whose key is `key`.
void feed(GreyImage& heat, const FireMapSettings& settings, const GreyImage& mask, uint32_t key);

/// Cold spots that repeat down the map and rise through it.
struct CoolingMap {
  GreyImage spots;
  double hertz = 0;  ///< Scrolls through the whole pattern in a second.

  CoolingMap() = default;
  CoolingMap(const CoolingSettings& settings, int width, Clock clock, uint32_t key);
};

}  // namespace fw
