// The state of a gas: a window of cells that follows the fire through its box.
#pragma once

#include "core/gas/feed.h"

namespace fw {

/// All that acts on a gas in one step.
struct GasInputs {
  GasConditions conditions;
  Bounds box;
  vec3 box_size{0};  ///< The same, without the rounding of its place.
  int resolution = 0;
  std::span<const FuelPoint> fuel;
  bool bursts = false;  ///< It will swell faster than its speed so far tells.
  std::span<const Obstacle> obstacles;
};

/// What a step needs only for a while, and what it remembers only to save time.
struct GasScratch {
  GasSolids solids;
  GasFeed feed;
};

/// It is a value: a copy goes on exactly as the original would.
class Gas {
 public:
  explicit Gas(std::unique_ptr<GasGrid> grid) : grid_(std::move(grid)) {}
  Gas(const Gas& other) : grid_(other.grid_->clone()), facts_(other.facts_) {}
  Gas(Gas&&) = default;
  Gas& operator=(const Gas& other) { return *this = Gas(other); }
  Gas& operator=(Gas&&) = default;
  ~Gas() = default;

  /// It takes as many passes as keep the fastest gas to a cell in each, or two upwards.
  void step(const GasInputs& inputs, GasScratch& scratch, const Parallel& parallel);
  /// Turns into `other` behind a front that climbs through the `heights`, in metres, as `progress` runs from 0 to 1.
  /// Flames renew themselves from below, and fields that are blended still give one front, so no ghost shows.
  void wipe_into(Gas other, Range heights, float progress, const Parallel& parallel);
  void shift(vec3 way) { facts_.lattice.origin += way; }
  /// Its cells go on in that grid, which is empty.
  void move_to(std::unique_ptr<GasGrid> grid);

  const GasGrid& grid() const { return *grid_; }
  const Lattice& lattice() const { return facts_.lattice; }
  /// The cells at work. Its sides are whole blocks.
  const Cells& window() const { return facts_.window; }
  /// Those of them that hold anything.
  const Cells& occupied() const { return facts_.occupied; }
  std::span<const GasBlock> blocks() const { return facts_.blocks; }
  bool on_floor() const { return facts_.on_floor; }
  int passes() const { return facts_.passes; }
  /// How far the fine noise has climbed, in the fire's sizes.
  double noise_height() const { return facts_.noise_height; }
  /// Two gases with the same one have the same cells.
  uint64_t stamp() const { return facts_.stamp; }
  /// Of a copy, which has nothing that only a step needs.
  size_t bytes() const;
  /// Cells on a GPU are read back for it.
  uint64_t state_hash() const;

 private:
  struct Facts {
    Lattice lattice;
    Cells window;
    Cells occupied;
    std::vector<GasBlock> blocks;
    GasThresholds thresholds{0};
    vec3 wind{0};
    bool on_floor = false;
    int passes = 0;
    double noise_height = 0;
    uint64_t stamp = 0;
  };

  int passes_for(const GasInputs& inputs, float cell) const;
  void reframe(const Cells& window, const Lattice& lattice);
  void survey(const Parallel& parallel);

  std::unique_ptr<GasGrid> grid_;
  Facts facts_;
};

}  // namespace fw
