// The general machine: each cell gathers from the previous map alone, so that cells can be computed in any order.
#pragma once

#include "core/base/hash.h"
#include "core/base/image.h"
#include "core/preset/firemap_settings.h"

namespace fw {

/// Wind is counted in 64ths of a cell, and heat, until it is stored, in 256ths.
inline constexpr int kWindBits = 6;
inline constexpr int kWindOne = 1 << kWindBits;

/// Everything that one step needs, as the whole numbers and the one float that fix its result.
struct GatherRule {
  Kernel kernel;
  float scale = 0;  ///< From a weighted sum in 64ths to heat in 256ths.
  int wind = 0;
  int drift = 0;
  int linger = 0;  ///< In 256ths.
  int decay = 0;
  int cooling = 0;
  const GreyImage* cooling_map = nullptr;  ///< As wide as the map; null without cooling.
  int cooling_offset = 0;
  bool wrap_across = true;
  bool wrap_down = false;
  bool repeat_bottom = false;  ///< The fuel row counts as going on below the map.
  uint32_t key = 0;

  bool random() const { return drift > 0 || linger > 0 || decay > 0 || cooling > 0; }
  /// The 1 makes up for the rounding of `scale`, so that a kernel without oxygen keeps an even heat.
  int gathered(int sum) const { return (static_cast<int>(static_cast<float>(sum) * scale) + 1) >> 8; }
  uint32_t row_key(int y) const { return hash(key, y); }
  const uint8_t* cooling_row(int y) const { return cooling_map->row((y + cooling_offset) % cooling_map->height); }

  /// The row that stands for `y`, or -1 if it is cold.
  int source_row(int y, int height) const {
    if (y >= 0 && y < height) return y;
    if (wrap_down) return wrap(y, height);
    return y > 0 && repeat_bottom ? height - 1 : -1;
  }
};

/// Working memory, sized once for a map.
struct GatherScratch {
  /// Room on each side of a row: for the farthest shift, and for the last vector's overhang.
  static constexpr int kMargin = 80;

  GatherScratch() = default;
  explicit GatherScratch(ivec2 size)
      : previous(size + ivec2(2 * kMargin, 2 * Kernel::kReach)),
        sums(size.x + 2 * kMargin),
        cooling(size.x + kMargin),
        cells(size.x + kMargin) {}

  GreyImage previous;
  std::vector<int32_t> sums;
  std::vector<uint8_t> cooling;
  std::vector<uint8_t> cells;
};

void gather_step_plain(GreyImage& heat, const GatherRule& rule);
void gather_step_simd(GreyImage& heat, const GatherRule& rule, GatherScratch& scratch);

}  // namespace fw
