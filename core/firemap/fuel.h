// Where a fire map is fed, and the pattern that cools it.
#pragma once

#include "core/base/clock.h"
#include "core/base/image.h"
#include "core/emitters/burn_front.h"
#include "core/preset/firemap_settings.h"

namespace fw {

struct FuelMask {
  GreyImage fuel;       ///< How much of each cell is fuel, from 0 to 255. Empty when that is the bottom row alone.
  GreyImage obstacles;  ///< Not 0 where a cell stays cold. Empty without a painting.
};

FuelMask fuel_mask(const FireMapSettings& settings, const Image* picture);

/// The cells of a picture, each of which is fuel while a spreading fire is on it.
class SpreadingFuel {
 public:
  SpreadingFuel() = default;
  /// `painted` is the fuel that the map has besides.
  SpreadingFuel(const BurnFront& front, const GreyImage& painted);

  /// Brings the mask to that time. True if it has changed.
  bool follow(const BurnSettings& burn, float seconds, GreyImage& fuel) const;

 private:
  struct Cell {
    uint32_t index;
    float way;
    uint8_t fuel;
    uint8_t painted;
  };
  std::vector<Cell> cells_;
};

struct FuelRule {
  ivec2 range{0};
  int chance = 0;  ///< In 65536ths.
  uint32_t key = 0;
};

/// Gives each fuel cell its random heat, and puts out the obstacles.
void feed(GreyImage& heat, const FuelRule& rule, const FuelMask& mask);

/// Cold spots that repeat down the map and rise through it.
struct CoolingMap {
  GreyImage spots;
  double hertz = 0;  ///< Scrolls through the whole pattern in a second.

  CoolingMap() = default;
  CoolingMap(const CoolingSettings& settings, int width, Clock clock, uint32_t key);
};

}  // namespace fw
