// The step of classic.h in vectors.
#include "core/firemap/classic.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/firemap/classic_simd.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fw::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET != HWY_SCALAR
/// Fills cells 1 to width - 2 of a row. Even and odd bytes go through 16-bit lanes apart, which needs no shuffle.
/// The map ends `room` cells after the start of `further`.
template <typename Divide>
HWY_INLINE void inner_cells(uint8_t* out, const uint8_t* below, const uint8_t* further, int width, std::ptrdiff_t room,
                            Divide divide) {
  const std::ptrdiff_t ahead = std::max(width, 4096);
  const hn::ScalableTag<uint8_t> d8;
  const hn::ScalableTag<uint16_t> d16;
  const int lanes = static_cast<int>(hn::Lanes(d8));
  const auto low = hn::Set(d16, 0xFF);
  for (int next = 1; next < width - 1; next += lanes) {
    const int x = std::min(next, width - 1 - lanes);
    hwy::Prefetch(further + std::min<std::ptrdiff_t>(x + ahead, room));
    const auto left = hn::BitCast(d16, hn::LoadU(d8, below + x - 1));
    const auto right = hn::BitCast(d16, hn::LoadU(d8, below + x + 1));
    const auto middle = hn::BitCast(d16, hn::LoadU(d8, further + x));
    const auto even = (left & low) + (right & low) + hn::ShiftLeft<1>(middle & low);
    const auto odd = hn::ShiftRight<8>(left) + hn::ShiftRight<8>(right) + hn::ShiftLeft<1>(hn::ShiftRight<8>(middle));
    const auto cells = hn::Min(divide(even), low) | hn::ShiftLeft<8>(hn::Min(divide(odd), low));
    hn::StoreU(hn::BitCast(d8, cells), d8, out + x);
  }
}

bool vector_cells(uint8_t* out, const uint8_t* below, const uint8_t* further, int width, std::ptrdiff_t room,
                  const ClassicDivision& by) {
  const hn::ScalableTag<uint16_t> d16;
  const hn::ScalableTag<int32_t> d32;
  const hn::ScalableTag<float> df;
  if (width - 2 < 2 * static_cast<int>(hn::Lanes(d16))) return false;
  if (by.proven) {
    const auto bias = hn::Set(d16, by.bias);
    const auto multiplier = hn::Set(d16, by.multiplier);
    inner_cells(out, below, further, width, room, [&, shift = by.shift](auto sums) HWY_ATTR {
      return hn::ShiftRightSame(hn::MulHigh(hn::ShiftLeft<6>(sums) + bias, multiplier), shift);
    });
    return true;
  }
  const auto divisor = hn::Set(df, by.divisor);
  inner_cells(out, below, further, width, room, [&](auto sums) HWY_ATTR {
    const auto pairs = hn::BitCast(d32, sums);
    const auto first = hn::ConvertTo(d32, hn::ConvertTo(df, pairs & hn::Set(d32, 0xFFFF)) / divisor);
    const auto second = hn::ConvertTo(d32, hn::ConvertTo(df, hn::ShiftRight<16>(pairs)) / divisor);
    return hn::BitCast(d16, first | hn::ShiftLeft<16>(second));
  });
  return true;
}
#else
bool vector_cells(uint8_t*, const uint8_t*, const uint8_t*, int, std::ptrdiff_t, const ClassicDivision&) {
  return false;
}
#endif

void classic_step(GreyImage& heat, const ClassicDivision& division) {
  const int w = heat.width;
  const int h = heat.height;
  for (int y = 0; y < h; ++y) {
    uint8_t* out = heat.row(y);
    const uint8_t* below = heat.row((y + 1) % h);
    const uint8_t* further = heat.row((y + 2) % h);
    const auto cell = [&](int left, int x, int right) {
      out[x] = division.table[below[left] + below[right] + 2 * further[x]];
    };
    if (!vector_cells(out, below, further, w, heat.row(h) - further, division)) {
      for (int x = 1; x < w - 1; ++x) cell(x - 1, x, x + 1);
    }
    cell(w - 1, 0, 1);
    cell(w - 2, w - 1, 0);
  }
}

}  // namespace fw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fw {

HWY_EXPORT(classic_step);

void classic_step_simd(GreyImage& heat, const ClassicDivision& division) {
  HWY_DYNAMIC_DISPATCH(classic_step)(heat, division);
}

}  // namespace fw
#endif
