// What feeds a gas layer: its emitter, or another layer's sprites.
#pragma once

#include "core/effect/sprite_layer.h"
#include "core/gas/feed.h"

namespace fw {

/// Sprites skip what they need not simulate, and gas cannot. So it has its own copy of the layer whose sprites carry
/// its fuel, after those that it is born from.
class FuelCarriers {
 public:
  /// The copies go on if the same layers are asked for, and otherwise begin at `step`.
  void configure(const GasCarriers& settings, const LayerContext& context, Path path, int64_t step);
  /// Takes one step, and lists the lives of the sprites that give fuel in it.
  void advance(const GasCarriers& settings, std::vector<Event>& lives);

  /// Of the sprites, in metres.
  float mean_size() const;
  /// The steps after which they no longer depend on how they began.
  int64_t horizon() const;
  size_t bytes() const;

  std::vector<SpriteLayer> layers;

 private:
  std::vector<int> streams_;
};

/// The kilojoules that the fuel gives in that step, at neutral controls: those that flow, and those of a burst.
struct FuelDue {
  float steady = 0;
  float burst = 0;
};
FuelDue fuel_due(const GasFuel& fuel, Clock clock, int64_t step, float seconds);

/// Of the layer at the strongest of its keyframes.
GasScale scale_of(const Layer& layer);

}  // namespace fw
