// The step of gather.h in vectors.
#include "core/firemap/gather.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/firemap/gather_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/base/hash-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fw::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Ints = hn::CappedTag<int32_t, 16>;
using Words = hn::RebindToUnsigned<Ints>;
using Bytes = hn::Rebind<uint8_t, Ints>;
constexpr int kMargin = GatherScratch::kMargin;

/// Fills `reach` cells on each side of a row.
template <typename Cell>
void pad(Cell* row, int width, int reach, bool wraps) {
  for (int i = 0; i < reach; ++i) {
    row[-1 - i] = wraps ? row[wrap(-1 - i, width)] : 0;
    row[width + i] = wraps ? row[i % width] : 0;
  }
}

void copy_with_borders(const GreyImage& heat, const GatherRule& rule, GreyImage& padded) {
  for (int y = 0; y < padded.height; ++y) {
    uint8_t* row = padded.row(y) + kMargin;
    const int source = rule.source_row(y - Kernel::kReach, heat.height);
    if (source >= 0) {
      std::copy_n(heat.row(source), heat.width, row);
    } else {
      std::fill_n(row, heat.width, 0);
    }
    pad(row, heat.width, Kernel::kReach, rule.wrap_across);
  }
}

struct Taps {
  std::array<std::ptrdiff_t, Kernel{}.taps.size()> offsets{};
  std::array<int, Kernel{}.taps.size()> weights{};
  int count = 0;
};

void sum_row(const uint8_t* center, const Taps& taps, int width, int32_t* sums) {
  const Ints d;
  for (int x = 0; x < width; x += static_cast<int>(hn::Lanes(d))) {
    auto sum = hn::Zero(d);
    for (int i = 0; i < taps.count; ++i) {
      sum = sum + hn::PromoteTo(d, hn::LoadU(Bytes(), center + x + taps.offsets[i])) * hn::Set(d, taps.weights[i]);
    }
    hn::StoreU(sum, d, sums + x);
  }
}

HWY_INLINE hn::Vec<Words> hash_cells(uint32_t row_key, int x) {
  const Words d;
  return scramble_lanes(d, hn::Set(d, row_key) + hn::Iota(d, static_cast<uint32_t>(x) + 1U) * hn::Set(d, kGolden));
}

// The rule comes by value, so that stores of bytes cannot alias it.
void finish_row(const GatherRule rule, int y, int width,
                const int32_t* sums,  // NOLINT(performance-unnecessary-value-param)
                const uint8_t* cooling, const uint8_t* old, uint8_t* cells) {
  const Ints d;
  const hn::RebindToFloat<Ints> df;
  const int part = rule.wind & (kWindOne - 1);
  const int32_t* shifted = sums - (rule.wind >> kWindBits) - rule.drift;
  const uint32_t row_key = rule.row_key(y);
  const auto byte = hn::Set(d, 255);
  for (int x = 0; x < width; x += static_cast<int>(hn::Lanes(d))) {
    const auto random = rule.random() ? hn::BitCast(d, hash_cells(row_key, x)) : hn::Zero(d);
    const auto drift = hn::Iota(d, 0) + hn::ShiftRight<8>((random & byte) * hn::Set(d, 2 * rule.drift + 1));
    const auto fetch = [&](const int32_t* from)
                           HWY_ATTR { return rule.drift > 0 ? hn::GatherIndex(d, from, drift) : hn::LoadU(d, from); };
    auto sum = fetch(shifted + x) * hn::Set(d, kWindOne - part);
    if (part != 0) sum = sum + fetch(shifted + x - 1) * hn::Set(d, part);
    const auto fixed = hn::ConvertTo(d, hn::ConvertTo(df, sum) * hn::Set(df, rule.scale));
    const auto cold = hn::PromoteTo(d, hn::LoadU(Bytes(), cooling + x));
    const auto taken = (hn::ShiftRight<8>(random) & byte) * hn::Set(d, rule.decay) + cold * hn::Set(d, rule.cooling);
    const auto loss = hn::ShiftRight<8>(hn::ShiftRight<8>(taken) + (hn::ShiftRight<16>(random) & byte));
    const auto heat =
        hn::IfThenElse((hn::ShiftRight<24>(random) & byte) < hn::Set(d, rule.linger),
                       hn::PromoteTo(d, hn::LoadU(Bytes(), old + x)), hn::ShiftRight<8>(fixed + hn::Set(d, 1)) - loss);
    hn::StoreU(hn::DemoteTo(Bytes(), hn::Min(heat, byte)), Bytes(), cells + x);
  }
}

void gather_step(GreyImage& heat, const GatherRule& rule, GatherScratch& scratch) {
  copy_with_borders(heat, rule, scratch.previous);
  Taps taps;
  for (int dy = -Kernel::kReach; dy <= Kernel::kReach; ++dy) {
    for (int dx = -Kernel::kReach; dx <= Kernel::kReach; ++dx) {
      if (rule.kernel.at(dx, dy) == 0) continue;
      taps.offsets[taps.count] = std::ptrdiff_t{dy} * scratch.previous.width + dx;
      taps.weights[taps.count++] = rule.kernel.at(dx, dy);
    }
  }
  int32_t* sums = scratch.sums.data() + kMargin;
  for (int y = 0; y < heat.height; ++y) {
    const uint8_t* old = scratch.previous.row(y + Kernel::kReach) + kMargin;
    sum_row(old, taps, heat.width, sums);
    pad(sums, heat.width, kMaxMapWind + kMaxMapDrift + 1, rule.wrap_across);
    if (rule.cooling > 0) std::copy_n(rule.cooling_row(y), heat.width, scratch.cooling.data());
    finish_row(rule, y, heat.width, sums, scratch.cooling.data(), old, scratch.cells.data());
    std::copy_n(scratch.cells.data(), heat.width, heat.row(y));
  }
}

}  // namespace fw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fw {

HWY_EXPORT(gather_step);

void gather_step_simd(GreyImage& heat, const GatherRule& rule, GatherScratch& scratch) {
  HWY_DYNAMIC_DISPATCH(gather_step)(heat, rule, scratch);
}

}  // namespace fw
#endif
