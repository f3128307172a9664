// The guesses that a PNG's bytes are stored against.
#pragma once

#include <algorithm>
#include <cstdint>
#include <cstdlib>

namespace fw {

enum class PngFilter : uint8_t { kNone, kLeft, kAbove, kMean, kPaeth };

/// In 16 bits and without a branch, so that loops over it vectorise.
inline uint8_t paeth(uint8_t left, uint8_t above, uint8_t corner) {
  const auto apart = [](int a, int b) { return std::max(static_cast<int16_t>(a - b), static_cast<int16_t>(b - a)); };
  const int16_t to_left = apart(above, corner);
  const int16_t to_above = apart(left, corner);
  const int16_t to_corner = apart(left + above, 2 * corner);
  const uint8_t other = to_above <= to_corner ? above : corner;
  return to_left <= std::min(to_above, to_corner) ? left : other;
}

}  // namespace fw
