#include "core/gas/cpu_grid.h"

#include <utility>

#include "core/gas/pressure.h"

namespace fw {
namespace {

std::span<const SolidCell> solids_in(std::span<const SolidCell> all, int z) {
  const auto from = [&](int slice) {
    return std::partition_point(all.begin(), all.end(), [&](const SolidCell& solid) { return solid.cell.z < slice; });
  };
  return all.subspan(from(z) - all.begin(), from(z + 1) - from(z));
}

/// Calls `visit` with each face along that axis that the solid shares with another cell, named by the higher of the
/// two.
template <typename Visit>
void for_faces(const SolidCell& solid, int axis, ivec3 size, Visit visit) {
  ivec3 next = solid.cell;
  ++next[axis];
  if (solid.cell[axis] > 0) visit(solid.cell);
  if (next[axis] < size[axis]) visit(next);
}

void stop_flow(std::span<const SolidCell> solids, int axis, Volume& faces) {
  for (const SolidCell& solid : solids)
    for_faces(solid, axis, faces.size(), [&](ivec3 face) { faces.at(axis, face) = solid.velocity[axis]; });
}

/// A cell beside a solid feels no pressure from it, so it would keep any speed towards it.
void slow_neighbours(std::span<const SolidCell> solids, Volume& gas) {
  for (const SolidCell& solid : solids) {
    for (int axis = 0; axis < 3; ++axis) {
      for (const int way : {-1, 1}) {
        ivec3 next = solid.cell;
        next[axis] += way;
        if (next[axis] >= 0 && next[axis] < gas.size()[axis])
          gas.at(axis, next) = (gas.at(axis, next) + solid.velocity[axis]) * 0.5F;
      }
    }
  }
}

/// The faces of a solid first get the push that the pressure is expected to take back. So the pressure comes to hold
/// the flow around it, while its equation stays the same in every cell.
void foresee_pressure(std::span<const SolidCell> solids, Volume& faces, Volume& level) {
  for (const SolidCell& solid : solids) {
    for (int axis = 0; axis < 3; ++axis) {
      for_faces(solid, axis, faces.size(), [&](ivec3 face) {
        ivec3 before = face;
        --before[axis];
        const float wanted =
            solid.velocity[axis] + (level.at(kPressure, face) - level.at(kPressure, before)) * kSolidForesight;
        const float change = wanted - std::exchange(faces.at(axis, face), wanted);
        level.at(kDivergence, face) -= change;
        level.at(kDivergence, before) += change;
      });
    }
  }
}

}  // namespace

std::unique_ptr<GasGrid> CpuGrid::clone() const {
  auto copy = std::make_unique<CpuGrid>(path_);
  copy->gas_ = gas_;
  copy->levels_[0] = levels_[0];
  return copy;
}

void CpuGrid::load(const Volume& cells) {
  gas_ = cells;
  levels_ = {Volume(cells.size(), kPressureChannels)};
}

void CpuGrid::reframe(const Reframing& to, vec3 wind) {
  curl_ = {};
  Volume gas(to.size, kGasChannels);
  Volume pressure(to.size, kPressureChannels);
  const ivec3 old_size = gas_.size();
  const auto old_index = [&](int axis, int index) {
    return static_cast<int>(std::floor((static_cast<float>(index) + 0.5F) * to.scale + to.shift[axis]));
  };
  const auto is_inside = [&](int axis, int index) { return index >= 0 && index < old_size[axis]; };
  std::vector<int> columns(to.size.x);
  for (int x = 0; x < to.size.x; ++x) columns[x] = old_index(0, x);
  for_each_cell(ivec3(0), {1, to.size.y, to.size.z}, [&](ivec3 row) {
    if (old_size.x == 0) {
      for (int axis = 0; axis < 3; ++axis) std::fill_n(gas.row(axis, row.y, row.z) - 1, to.size.x + 2, wind[axis]);
      return;
    }
    const int y = old_index(1, row.y);
    const int z = old_index(2, row.z);
    const auto copy = [&](const Volume& from, Volume& into, int channel, bool goes_on) {
      const float* old = from.open_row(channel, y, z);
      float* out = into.row(channel, row.y, row.z);
      if (!goes_on && !(is_inside(1, y) && is_inside(2, z))) return;
      for (int x = 0; x < to.size.x; ++x)
        out[x] = goes_on || is_inside(0, columns[x]) ? old[std::clamp(columns[x], 0, old_size.x - 1)] : 0;
      const float beyond = &into == &pressure ? -1 : 1;
      out[-1] = out[0] * beyond;
      out[to.size.x] = out[to.size.x - 1] * beyond;
    };
    for (int channel = 0; channel < kGasChannels; ++channel) copy(gas_, gas, channel, channel < kFuel);
    copy(levels_[0], pressure, kPressure, false);
  });
  gas_ = std::move(gas);
  levels_.resize(1);
  levels_[0] = std::move(pressure);
}

void CpuGrid::feed(const GasStep& step) {
  const GasRates& rates = step.rates;
  for (const FedCell& fed : step.fed) {
    gas_.set_vector(kVelX, fed.cell,
                    (gas_.vector_at(kVelX, fed.cell) + fed.push * rates.seconds) / (1 + fed.grip * rates.seconds));
    gas_.set_vector(kFuel, fed.cell, gas_.vector_at(kFuel, fed.cell) + rates.feed * (fed.amount * rates.seconds));
  }
}

void CpuGrid::pass(const GasStep& step, const Parallel& parallel) {
  const Stencils& work = stencils();
  const GasRates& rates = step.rates;
  const ivec3 size = gas_.size();
  const auto over = [&](const std::function<void(Slices)>& run) { over_slices(size.z, size, parallel, run); };
  feed(step);
  // The pass waits on memory, so stages follow each other slice by slice, while a slice is in the cache. The curl of
  // the slices where two threads meet comes first, before either changes the velocity, and their divergence last.
  over([&](Slices s) {
    for (const int z : {s.first, s.end - 1}) work.curl(gas_, curl_, {z, z + 1});
  });
  Volume& faces = curl_;
  over([&](Slices s) {
    for (int z = s.first; z < s.end; ++z) {
      if (z + 2 < s.end) work.curl(gas_, curl_, {z + 1, z + 2});
      work.react(gas_, curl_, levels_[0], rates, {z, z + 1});
      if (z - 1 > s.first) work.divergence(gas_, faces, levels_[0], rates, {z - 1, z});
    }
  });
  over([&](Slices s) {
    for (const int z : {s.first, s.end - 1}) work.divergence(gas_, faces, levels_[0], rates, {z, z + 1});
  });
  foresee_pressure(step.solid, faces, levels_[0]);
  solve_pressure(levels_, rates.floor, work, parallel);
  over([&](Slices s) {
    for (int z = s.first; z < s.end; ++z) {
      work.subtract_gradient(gas_, faces, levels_[0], rates.floor, {z, z + 1});
      const std::span<const SolidCell> solids = solids_in(step.solid, z);
      for (const SolidCell& solid : solids) gas_.set_vector(kVelX, solid.cell, solid.velocity);
      for (const int axis : {kVelX, kVelY}) stop_flow(solids, axis, faces);
      work.advect_in_slices(gas_, faces, rates, {z, z + 1});
    }
  });
  stop_flow(step.solid, kVelZ, faces);
  over_slices(size.y, size, parallel, [&](Slices s) { work.advect_in_depth(gas_, faces, rates, s); });
  slow_neighbours(step.solid, gas_);
}

void CpuGrid::advance(const GasStep& step, const Parallel& parallel) {
  if (levels_.size() == 1) {
    curl_ = Volume(gas_.size(), kCurlChannels);
    const std::vector<ivec3> sizes = pressure_levels(gas_.size());
    for (size_t i = 1; i < sizes.size(); ++i) levels_.emplace_back(sizes[i], kPressureChannels);
  }
  for (int i = 0; i < step.passes; ++i) pass(step, parallel);
}

void CpuGrid::wipe(const GasGrid& other, Wipe wipe) {
  const ivec3 size = gas_.size();
  for_each_cell(ivec3(0), {kGasChannels, size.y, size.z}, [&](ivec3 row) {
    const float share = smoothstep(wipe.clear, wipe.whole, static_cast<float>(row.y));
    float* mine = gas_.row(row.x, row.y, row.z);
    const float* theirs = other.in_memory()->row(row.x, row.y, row.z);
    for (int x = -1; x <= size.x; ++x) mine[x] = lerp(mine[x], theirs[x], share);
  });
}

void CpuGrid::survey(GasThresholds least, std::vector<GasBlock>& blocks, const Parallel& parallel) {
  const ivec3 count = gas_.size() / kGasBlock;
  const Stencils& work = stencils();
  blocks.resize(cell_count(count));
  parallel_for(
      parallel, 0, blocks.size(), static_cast<size_t>(std::max(count.x * count.y, 1)), [&](size_t first, size_t end) {
        for (auto i = static_cast<int>(first); i < static_cast<int>(end); ++i)
          blocks[i] =
              work.survey(gas_, ivec3(i % count.x, i / count.x % count.y, i / count.x / count.y) * kGasBlock, least);
      });
}

size_t CpuGrid::bytes() const {
  size_t total = gas_.bytes() + curl_.bytes();
  for (const Volume& level : levels_) total += level.bytes();
  return total;
}

}  // namespace fw
