#include "core/gas/pressure.h"

#include <thread>

namespace fw {
namespace {

void cycle(std::span<Volume> levels, bool finest, bool floor, const Stencils& stencils, const Parallel& parallel) {
  Volume& level = levels[0];
  const auto over = [&](const Volume& which, const std::function<void(Slices)>& work) {
    over_slices(which.size().z, which.size(), parallel, work);
  };
  const auto smooth = [&](int pairs) {
    for (int i = 0; i < pairs; ++i) {
      over(level, [&](Slices s) { stencils.smooth(level, kPressure, kSmoothed, floor, s); });
      over(level, [&](Slices s) { stencils.smooth(level, kSmoothed, kPressure, floor, s); });
    }
  };
  if (levels.size() == 1) return smooth(kCoarsestSweeps);
  smooth(finest ? 0 : 1);
  over(level, [&](Slices s) { stencils.residual(level, floor, s); });
  over(levels[1], [&](Slices s) { stencils.restrict_residual(level, levels[1], s); });
  cycle(levels.subspan(1), false, floor, stencils, parallel);
  over(level, [&](Slices s) { stencils.add_correction(level, levels[1], floor, s); });
  smooth(1);
}

}  // namespace

std::vector<ivec3> pressure_levels(ivec3 size) {
  constexpr int kCoarsestSide = 4;
  std::vector<ivec3> sizes{size};
  while (std::min({size.x, size.y, size.z}) > kCoarsestSide) sizes.push_back(size = (size + 1) / 2);
  return sizes;
}

void over_slices(int count, ivec3 cells, const Parallel& parallel, const std::function<void(Slices)>& work) {
  constexpr int64_t kWorthSharing = 20000;
  constexpr int kLeastSlices = 4;
  static const auto processors = static_cast<int>(std::thread::hardware_concurrency());
  const int parts = std::min(processors, count / kLeastSlices);
  if (!parallel || parts < 2 || cell_count(cells) < kWorthSharing) return work({0, count});
  parallel(parts, [&](int part) { work({count * part / parts, count * (part + 1) / parts}); });
}

void solve_pressure(std::span<Volume> levels, bool floor, const Stencils& stencils, const Parallel& parallel) {
  cycle(levels, true, floor, stencils, parallel);
}

}  // namespace fw
