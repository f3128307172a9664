#include "core/firemap/gather.h"

namespace fw {
namespace {

int weighted_sum(const GreyImage& heat, const GatherRule& rule, int x, int y) {
  const auto outside = [&](int column) { return !rule.wrap_across && (column < 0 || column >= heat.width); };
  if (outside(x)) return 0;
  int sum = 0;
  for (int dy = -Kernel::kReach; dy <= Kernel::kReach; ++dy) {
    const int row = rule.source_row(y + dy, heat.height);
    for (int dx = -Kernel::kReach; dx <= Kernel::kReach; ++dx) {
      const int weight = rule.kernel.at(dx, dy);
      if (weight != 0 && row >= 0 && !outside(x + dx)) sum += weight * heat.at(wrap(x + dx, heat.width), row);
    }
  }
  return sum;
}

}  // namespace

void gather_step_plain(GreyImage& heat, const GatherRule& rule) {
  const GreyImage previous = heat;
  const int part = rule.wind & (kWindOne - 1);
  for (int y = 0; y < heat.height; ++y) {
    for (int x = 0; x < heat.width; ++x) {
      const uint32_t random = hash(rule.row_key(y), x);
      const auto byte = [=](int index) { return static_cast<int>((random >> (8 * index)) & 255U); };
      const int from = x - (rule.wind >> kWindBits) + ((byte(0) * (2 * rule.drift + 1)) >> 8) - rule.drift;
      const int sum =
          weighted_sum(previous, rule, from, y) * (kWindOne - part) + weighted_sum(previous, rule, from - 1, y) * part;

      const int cold = rule.cooling > 0 ? rule.cooling_row(y)[x] : 0;
      const int loss = (((byte(1) * rule.decay + cold * rule.cooling) >> 8) + byte(2)) >> 8;
      if (byte(3) >= rule.linger) heat.at(x, y) = static_cast<uint8_t>(std::clamp(rule.gathered(sum) - loss, 0, 255));
    }
  }
}

}  // namespace fw
