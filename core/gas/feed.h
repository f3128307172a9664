// Where fuel comes into a gas: random points of an emitter or around sprites, spread over the cells around them.
#pragma once

#include "core/emitters/emitter.h"
#include "core/gas/physics.h"
#include "core/gas/solids.h"
#include "core/sprites/births.h"

namespace fw {

/// Of the patches into which a flickering source breaks up, in the fire's own size.
inline constexpr float kPatchSize = 0.2F;

struct FuelPoint {
  vec3 position{0};
  float volume = 0;  ///< The cubic metres that it gives in the step.
  vec3 velocity{0};  ///< With which it blows.
  vec3 normal{0, 1, 0};
};

Bounds bounds_of(std::span<const FuelPoint> points);

/// The fuel of one step.
struct FuelSupply {
  const GasFuel& fuel;
  float volume = 0;       ///< Of the whole emitter, or of each sprite.
  float cell = 1;         ///< In metres.
  size_t points = 1;      ///< How many give an even source.
  float seconds = 1;      ///< Of the step, in the gas's own time.
  uint32_t key = 0;       ///< Of the step.
  bool is_solid = false;  ///< The emitter's mesh fills cells, so its fuel must begin outside them.
};

/// Of a spreading fire, the volume is that of the whole surface, and only what burns gives its part.
void add_fuel(const Emitter& emitter, const FuelSupply& supply, std::vector<FuelPoint>& points);
/// Along the way that each sprite went, and as far around it as `radius`.
void add_fuel(std::span<const Event> lives, float radius, const FuelSupply& supply, std::vector<FuelPoint>& points);

/// Throws the fuel of a burst apart in lumps, each of which swells by itself. `reach` is in metres.
void scatter(std::span<FuelPoint> points, float reach, float speed, uint32_t key);

class GasFeed {
 public:
  /// The result holds until the next call. Fuel outside the window is lost.
  std::span<const FedCell> spread(std::span<const FuelPoint> points, const Lattice& lattice, const Cells& window,
                                  const GasSolids& solids, const GasConditions& conditions);

 private:
  /// False if there is only solid around that place.
  bool splat(const FuelPoint& point, vec3 place, const Cells& window, const GasSolids& solids);

  std::vector<int> slots_;  ///< For each cell of the window, its place in `cells_`; -1 between calls.
  std::vector<FedCell> cells_;
};

}  // namespace fw
