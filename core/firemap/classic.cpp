#include "core/firemap/classic.h"

namespace fw {
namespace {

uint8_t divide(int sum, float divisor) {
  return static_cast<uint8_t>(std::min(static_cast<int>(static_cast<float>(sum) / divisor), 255));
}

bool matches_everywhere(const ClassicDivision& d) {
  for (int sum = kMaxClassicSum; sum >= 0; --sum) {
    const uint32_t fast = ((sum * 64U + d.bias) * d.multiplier) >> (16 + d.shift);
    if (std::min(fast, 255U) != d.table[sum]) return false;
  }
  return true;
}

}  // namespace

ClassicDivision::ClassicDivision(float oxygen) : divisor(4.0F + oxygen) {
  for (int sum = 0; sum <= kMaxClassicSum; ++sum) table[sum] = divide(sum, divisor);
  const auto ideal = [&](int bits) { return static_cast<int>(static_cast<double>(1024 << bits) / divisor); };
  while (shift < 15 && ideal(shift + 1) < 65534) ++shift;
  for (int candidate = ideal(shift) - 1; candidate <= ideal(shift) + 2; ++candidate) {
    multiplier = static_cast<uint16_t>(candidate);
    for (bias = 0; bias < 8; ++bias) {
      proven = matches_everywhere(*this);
      if (proven) return;
    }
  }
}

void classic_step_plain(GreyImage& heat, float divisor) {
  const int w = heat.width;
  const int h = heat.height;

  for (int y = 0; y < h; ++y) {
    for (int x = 0; x < w; ++x) {
      const int sum =
          heat.at((x + w - 1) % w, (y + 1) % h) + heat.at((x + 1) % w, (y + 1) % h) + 2 * heat.at(x, (y + 2) % h);
      heat.at(x, y) = divide(sum, divisor);
    }
  }
}

}  // namespace fw
