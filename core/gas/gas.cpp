#include "core/gas/gas.h"

#include <atomic>
#include <bit>

#include "core/base/hash.h"

namespace fw {
namespace {

/// In lengths of the box a second. Faster gas is carried as if it went this fast.
constexpr float kTopSpeed = 15;
constexpr int kMostPasses = 256;
/// The one fastest cell is seldom where it shows, so the passes suit a speed a little below it.
constexpr float kSpeedShare = 0.8F;
/// Cells of clean air around what is occupied, beside those that it can cross in a step.
constexpr int kLeastMargin = 3;
/// A window stays until it has this many times the cells that a new one would.
constexpr double kMostSlack = 1.3;

ivec3 in_blocks(ivec3 size) { return (size + kGasBlock - 1) / kGasBlock * kGasBlock; }

/// The cells of the box, cut off at the floor.
Cells room_of(const GasInputs& inputs, const Lattice& lattice, int floor) {
  const ivec3 grid = grid_of(inputs.box_size, inputs.resolution);
  Cells room;
  room.low = glm::floor(lattice.place_of(inputs.box.center()) - vec3(grid) / 2.0F + 0.5F);
  room.low.y = nearest_int(lattice.place_of(inputs.box.low).y);
  room.end = room.low + grid;
  if (!inputs.conditions.flow.ground || room.low.y > floor + 1) return room;
  const int height = std::min(room.end.y - floor, grid.y);
  room.low.y = floor;
  room.end.y = floor + (height > 0 ? in_blocks(ivec3(height)).y : 0);
  return room;
}

/// Whole blocks within `room` that hold all of `wanted` that lies there.
Cells blocks_around(const Cells& wanted, const Cells& room) {
  const Cells inside = wanted.within(room);
  if (inside.empty()) return {};
  const ivec3 size = in_blocks(inside.size());
  const ivec3 low = glm::clamp(inside.low - (size - inside.size()) / 2, room.low, room.end - size);
  return {low, low + size};
}

}  // namespace

int Gas::passes_for(const GasInputs& inputs, float cell) const {
  constexpr float kStableSpreading = 0.2F;
  const GasConditions& now = inputs.conditions;
  float fastest = std::max(now.scale.speed() / 2, max_of(glm::abs(now.wind)));
  for (const GasBlock& block : facts_.blocks) fastest = std::max(fastest, block.occupied > 0 ? block.speed : 0);
  for (const FuelPoint& point : inputs.fuel)
    fastest = std::max(fastest, max_of(glm::abs(point.velocity) * vec3(1, 0.5F, 1)));
  const float spreading = std::max(now.flow.viscosity, now.flow.diffusion) * 1e-4F / (cell * cell * kStableSpreading);
  const float most = kTopSpeed * static_cast<float>(inputs.resolution);
  const float per_second = inputs.bursts ? most : std::min(std::max(fastest * kSpeedShare / cell, spreading), most);
  return std::clamp(static_cast<int>(std::ceil(per_second * now.seconds)), 1, kMostPasses);
}

void Gas::reframe(const Cells& window, const Lattice& lattice) {
  if (window == facts_.window && lattice == facts_.lattice) return;
  const float scale = lattice.cell / facts_.lattice.cell;
  const vec3 shift = lattice == facts_.lattice
                         ? vec3(window.low - facts_.window.low)
                         : facts_.lattice.place_of(lattice.point_at(window.low)) - vec3(facts_.window.low);
  grid_->reframe({window.size(), glm::clamp(shift, -1e6F, 1e6F), std::min(scale, 1e5F)}, facts_.wind);
  facts_.window = window;
  facts_.lattice = lattice;
}

void Gas::survey(const Parallel& parallel) {
  static std::atomic<uint64_t> stamps = 0;
  facts_.stamp = ++stamps;
  grid_->survey(facts_.thresholds, facts_.blocks, parallel);
  facts_.occupied = {};
  const GasBlock* block = facts_.blocks.data();
  for_each_cell(ivec3(0), facts_.window.size() / kGasBlock, [&](ivec3 place) {
    const auto bits = static_cast<uint32_t>(block++->occupied);
    if (bits == 0) return;
    Cells held{facts_.window.low + place * kGasBlock, facts_.window.low + place * kGasBlock};
    for (int axis = 0; axis < 3; ++axis) {
      const auto layers = static_cast<uint8_t>(bits >> (axis * kGasBlock));
      held.low[axis] += std::countr_zero(layers);
      held.end[axis] += kGasBlock - std::countl_zero(layers);
    }
    facts_.occupied = facts_.occupied.with(held);
  });
}

void Gas::step(const GasInputs& inputs, GasScratch& scratch, const Parallel& parallel) {
  const GasConditions& now = inputs.conditions;
  const Lattice lattice{facts_.lattice.origin, max_of(inputs.box_size) / static_cast<float>(inputs.resolution)};
  const int floor = nearest_int(lattice.place_of(vec3(0)).y);
  const Cells room = room_of(inputs, lattice, floor);
  const Bounds reach = lattice.bounds_of(room).grown(lattice.cell);
  Bounds fed;
  for (const FuelPoint& point : inputs.fuel) {
    if (reach.meets({point.position, point.position})) fed.add(point.position);
  }
  const Cells held =
      (lattice == facts_.lattice ? facts_.occupied : lattice.cells_of(facts_.lattice.bounds_of(facts_.occupied)))
          .with(lattice.cells_of(fed));

  facts_.passes = held.empty() ? 0 : passes_for(inputs, lattice.cell);
  facts_.wind = now.wind;
  facts_.thresholds = thresholds_of(now.scale);
  facts_.noise_height += noise_climb(now) * now.seconds;
  const Cells needed = held.empty() ? held : held.grown(ivec3(kLeastMargin + facts_.passes));
  const Cells fresh = held.empty() ? held : blocks_around(needed.grown(ivec3(2)), room);
  const bool stays = lattice == facts_.lattice && room.holds(facts_.window) &&
                     facts_.window.holds(needed.within(room)) &&
                     static_cast<double>(cell_count(facts_.window.size())) <=
                         kMostSlack * static_cast<double>(cell_count(fresh.size()));
  if (!stays) reframe(fresh, lattice);
  const Cells& window = facts_.window;
  facts_.on_floor = now.flow.ground && window.low.y == floor;

  if (!window.empty()) {
    const Bounds bounds = lattice.bounds_of(window);
    scratch.solids.update(inputs.obstacles, lattice, window, now.seconds);
    GasStep step{rates_of(now, facts_.passes, lattice.cell, {bounds.low.y, bounds.high.y}), facts_.passes,
                 scratch.feed.spread(inputs.fuel, lattice, window, scratch.solids, now), scratch.solids.cells()};
    step.rates.floor = facts_.on_floor;
    grid_->advance(step, parallel);
  }
  survey(parallel);
}

void Gas::wipe_into(Gas other, Range heights, float progress, const Parallel& parallel) {
  constexpr float kFront = 0.45F;
  Cells both = facts_.window.with(other.facts_.window);
  if (both.empty() || other.lattice() != lattice()) return;
  both.end = both.low + in_blocks(both.size());
  reframe(both, lattice());
  other.reframe(both, lattice());
  const auto row_at = [&](float share) {
    return lattice().place_of(vec3(within(heights, share))).y - static_cast<float>(both.low.y);
  };
  const float clear = row_at(progress * (1 + kFront));
  grid_->wipe(*other.grid_, {clear, std::min(row_at(progress * (1 + kFront) - kFront), clear - 1)});
  survey(parallel);
}

void Gas::move_to(std::unique_ptr<GasGrid> grid) {
  if (!facts_.window.empty()) grid->load(grid_->read());
  grid_ = std::move(grid);
}

size_t Gas::bytes() const {
  constexpr size_t kFloatsInACell = 12;
  return cell_count(facts_.window.size() + ivec3(2 * Volume::kPad, 0, 0)) * kFloatsInACell * sizeof(float);
}

uint64_t Gas::state_hash() const {
  StateHash state;
  if (facts_.window.empty()) return state.value();
  for (int axis = 0; axis < 3; ++axis) state.add(static_cast<uint32_t>(facts_.window.low[axis]));
  const Volume cells = grid_->read();
  for_each_cell(ivec3(0), cells.size(), [&](ivec3 cell) {
    // Adding 0 takes the sign off a zero, on which instruction sets disagree.
    for (int channel = 0; channel < kGasChannels; ++channel) state.add_float(cells.at(channel, cell) + 0.0F);
  });
  return state.value();
}

}  // namespace fw
