#include "core/gas/pressure.h"

namespace fw {
namespace {

/// The fine residual becomes the coarse problem. Cells twice as wide make it four times as large.
void restrict_residual(const Volume& fine, Volume& coarse, Slices slices) {
  for (int z = slices.first; z < slices.end; ++z) {
    for (int y = 0; y < coarse.size().y; ++y) {
      const float* a = fine.row(kSmoothed, 2 * y, 2 * z);
      const float* b = fine.row(kSmoothed, 2 * y + 1, 2 * z);
      const float* c = fine.row(kSmoothed, 2 * y, 2 * z + 1);
      const float* d = fine.row(kSmoothed, 2 * y + 1, 2 * z + 1);
      const auto column = [&](std::ptrdiff_t x) { return a[x] + b[x] + c[x] + d[x]; };
      float* out = coarse.row(kDivergence, y, z);
      for (std::ptrdiff_t x = 0; x < coarse.size().x; ++x) out[x] = (column(2 * x) + column(2 * x + 1)) * 0.5F;
      std::fill_n(coarse.row(kPressure, y, z), coarse.size().x, 0.0F);
    }
  }
}

/// Interpolates the coarse pressure linearly. Beyond a wall it is mirrored below zero, which makes it 0 on the wall.
void add_correction(Volume& fine, const Volume& coarse, Slices slices) {
  const int width = coarse.size().x;
  std::vector<float> padded(width + 2);
  float* line = padded.data() + 1;
  const auto other = [](int index, int count) {
    const int next = index / 2 + (index % 2 == 0 ? -1 : 1);
    return next < 0 || next >= count ? std::pair(index / 2, -0.25F) : std::pair(next, 0.25F);
  };
  for (int z = slices.first; z < slices.end; ++z) {
    for (int y = 0; y < fine.size().y; ++y) {
      const auto [other_y, y_share] = other(y, coarse.size().y);
      const auto [other_z, z_share] = other(z, coarse.size().z);
      const float* a = coarse.row(kPressure, y / 2, z / 2);
      const float* b = coarse.row(kPressure, other_y, z / 2);
      const float* c = coarse.row(kPressure, y / 2, other_z);
      const float* d = coarse.row(kPressure, other_y, other_z);
      for (int x = 0; x < width; ++x) {
        line[x] = (a[x] * 0.75F + b[x] * y_share) * 0.75F + (c[x] * 0.75F + d[x] * y_share) * z_share;
      }
      line[-1] = -line[0];
      line[width] = -line[width - 1];
      float* out = fine.row(kPressure, y, z);
      for (std::ptrdiff_t x = 0; x < width; ++x) {
        out[2 * x] += line[x] * 0.75F + line[x - 1] * 0.25F;
        out[2 * x + 1] += line[x] * 0.75F + line[x + 1] * 0.25F;
      }
    }
  }
}

template <typename Work>
void over_slices(const Volume& level, Workers& workers, Work work) {
  constexpr int kWorthSharing = 20000;
  const ivec3 size = level.size();
  if (size.x * size.y * size.z < kWorthSharing) return work(Slices{0, size.z});
  workers.split(size.z, [&](int first, int end) { work(Slices{first, end}); });
}

}  // namespace

PressureSolver::PressureSolver(ivec3 size) {
  levels_.emplace_back(size, kPressureChannels);
  while (size % 2 == ivec3(0) && std::min({size.x, size.y, size.z}) >= 8) {
    size /= 2;
    levels_.emplace_back(size, kPressureChannels);
  }
}

void PressureSolver::cycle(size_t depth, const Stencils& wide, Workers& workers) {
  Volume& level = levels_[depth];
  const Stencils& stencils = level.size().x % 8 == 0 ? wide : plain_stencils();
  const auto smooth_twice = [&] {
    over_slices(level, workers, [&](Slices s) { stencils.smooth(level, kPressure, kSmoothed, s); });
    over_slices(level, workers, [&](Slices s) { stencils.smooth(level, kSmoothed, kPressure, s); });
  };
  if (depth + 1 == levels_.size()) {
    for (int i = 0; i < 8; ++i) smooth_twice();
    return;
  }
  Volume& coarse = levels_[depth + 1];
  // The finest level starts from the last step's pressure, which is smooth already.
  for (size_t i = 0; i < depth; ++i) smooth_twice();
  over_slices(level, workers, [&](Slices s) { stencils.residual(level, s); });
  over_slices(coarse, workers, [&](Slices s) { restrict_residual(level, coarse, s); });
  cycle(depth + 1, wide, workers);
  over_slices(level, workers, [&](Slices s) { add_correction(level, coarse, s); });
  // Coarse levels are cheap, so they get more sweeps.
  for (size_t i = 0; i <= depth; ++i) smooth_twice();
}

const Volume& PressureSolver::solve(const Volume& gas, float expansion, const Stencils& stencils, Workers& workers) {
  over_slices(gas, workers, [&](Slices s) { stencils.divergence(gas, levels_[0], expansion, s); });
  cycle(0, stencils, workers);
  return levels_[0];
}

}  // namespace fw
