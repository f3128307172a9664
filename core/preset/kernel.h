// The weights with which a fire map's cell gathers heat from its neighbours.
#pragma once

#include <array>
#include <cstddef>
#include <numeric>

namespace fw {

/// A 5x5 grid centred on the cell, row 0 above it.
struct Kernel {
  static constexpr int kReach = 2;
  static constexpr int kSide = 2 * kReach + 1;
  static constexpr int kMaxWeight = 16;
  std::array<int, size_t{kSide} * kSide> taps{};

  int at(int dx, int dy) const { return taps[(dy + kReach) * kSide + dx + kReach]; }
  int total() const { return std::accumulate(taps.begin(), taps.end(), 0); }
  bool operator==(const Kernel&) const = default;
};

struct NamedKernel {
  const char* name;
  Kernel kernel;
};

// Presets are saved with these names, so their weights are part of the format.
// clang-format off
inline constexpr std::array<NamedKernel, 5> kKernels{{
    {"classic", {{0, 0, 0, 0, 0,   0, 0, 0, 0, 0,   0, 0, 0, 0, 0,   0, 1, 0, 1, 0,   0, 0, 2, 0, 0}}},
    {"doom",    {{0, 0, 0, 0, 0,   0, 0, 0, 0, 0,   0, 0, 0, 0, 0,   0, 0, 1, 0, 0,   0, 0, 0, 0, 0}}},
    {"soft",    {{0, 0, 0, 0, 0,   0, 0, 0, 0, 0,   0, 0, 1, 0, 0,   0, 1, 4, 1, 0,   0, 0, 1, 0, 0}}},
    {"tall",    {{0, 0, 0, 0, 0,   0, 0, 0, 0, 0,   0, 0, 0, 0, 0,   0, 0, 3, 0, 0,   0, 1, 11, 1, 0}}},
    {"water",   {{0, 0, 0, 0, 0,   0, 0, 1, 0, 0,   3, 3, 8, 3, 3,   0, 0, 1, 0, 0,   0, 0, 0, 0, 0}}},
}};
// clang-format on

inline constexpr Kernel kClassicKernel = kKernels[0].kernel;

}  // namespace fw
