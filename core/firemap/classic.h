// The classic kernel, with every quirk of the original (Randomchaos, "How to do Old School Fire", 2012).
#pragma once

#include <array>

#include "core/base/image.h"

namespace fw {

inline constexpr int kMaxClassicSum = 4 * 255;

/// Division of a sum by `4 + oxygen`, truncated and clamped, exactly as 32-bit floats do it.
struct ClassicDivision {
  explicit ClassicDivision(float oxygen);

  float divisor;
  std::array<uint8_t, kMaxClassicSum + 1> table{};

  /// If `proven`, then `((sum * 64 + bias) * multiplier) >> (16 + shift)` was checked against the table for all sums.
  bool proven = false;
  uint16_t bias = 0;
  uint16_t multiplier = 0;
  int shift = 0;
};

/// One step in place, after the bottom row has its fuel.
void classic_step_plain(GreyImage& heat, float divisor);
void classic_step_simd(GreyImage& heat, const ClassicDivision& division);

}  // namespace fw
