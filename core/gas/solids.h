// The cells that colliders fill.
#pragma once

#include "core/colliders/obstacle.h"
#include "core/gas/grid.h"
#include "core/gas/lattice.h"

namespace fw {

/// However thin a collider is, it fills enough cells to close the way. Of a mesh that is only its skin.
class GasSolids {
 public:
  /// For a step of so many seconds. While nothing moves, this costs nothing.
  void update(std::span<const Obstacle> obstacles, const Lattice& lattice, const Cells& window, float seconds);

  /// Counted from the window's corner. Cells deep inside a solid are left out, since no flow gets there.
  std::span<const SolidCell> cells() const { return cells_; }
  /// Of a cell of the window, counted from the lattice's origin.
  bool is_solid(ivec3 cell) const { return !filled_.empty() && filled_[window_.index_of(cell)] != 0; }

 private:
  void fill(ivec3 cell, vec3 velocity, bool deep = false);
  void add_form(const Obstacle& obstacle, float seconds);
  void add_mesh(const Obstacle& obstacle, float seconds);

  Lattice lattice_;
  Cells window_;
  std::vector<Obstacle> obstacles_;  ///< Of the last update. What they point to may be gone.
  std::vector<uint8_t> filled_;
  std::vector<SolidCell> cells_;
};

}  // namespace fw
