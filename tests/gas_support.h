// Small gas fires, and ways to measure them.
#pragma once

#include "tests/support.h"

namespace fw::test {

/// A pool of 30 cm in a coarse box. `keys` add to it, or replace its own.
Preset pool_fire(const std::string& keys = "", const std::string& scene = "", const std::string& other_layers = "");

/// Calls `visit(place, value)` with the middle of each cell at work, in metres, and its value of that channel.
void for_gas(const Effect& effect, GasChannel channel, const std::function<void(vec3, float)>& visit, size_t layer = 0);

/// The channel, times the cubic metres that have it.
double amount_of(const Effect& effect, GasChannel channel, size_t layer = 0);
/// Where its weight lies.
vec3 middle_of(const Effect& effect, GasChannel channel, size_t layer = 0);
/// Of the cells that are in the flame.
Bounds flame_of(const Effect& effect, size_t layer = 0);

struct Puffing {
  double height = 0;  ///< That the flame reaches half of the time.
  double hertz = 0;
  double depth = 0;  ///< The swing of the flame's volume at that frequency, as a share of its mean.
};

/// Plays a fire of that width on for so many seconds, and watches the flame a little above its source.
Puffing watch(Effect& effect, float width, double seconds);

}  // namespace fw::test
