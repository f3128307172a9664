#include "core/sprites/births.h"

#include "core/base/hash.h"

namespace fw {
namespace {

constexpr int64_t kForEver = int64_t{1} << 60;

}  // namespace

BirthSchedule::BirthSchedule(const SpriteSettings& s, Clock clock, uint32_t key)
    : clock_(clock),
      key_(key),
      start_(clock.steps(s.start)),
      duration_(s.duration > 0 ? std::max<int64_t>(clock.steps(s.duration), 1) : kForEver),
      parts_(clock.loops() ? clock.loop_steps : 1'000'000),
      chance_(s.spawn.chance / 100),
      burst_(s.spawn.burst),
      burst_every_(s.spawn.burst_every > 0 ? std::max<int64_t>(clock.steps(s.spawn.burst_every), 1) : kForEver) {
  const double exact = static_cast<double>(s.spawn.per_step) * static_cast<double>(parts_);
  const int64_t rate = std::max<int64_t>(nearest(exact), exact > 0 ? 1 : 0);
  whole_ = rate / parts_;
  part_ = rate % parts_;
}

/// Birth j falls at time j / rate, so the count through a time is that time's product with the rate, rounded up.
int64_t BirthSchedule::steady_through(int64_t active_steps) const {
  return active_steps * whole_ + (active_steps * part_ + parts_ - 1) / parts_;
}

bool BirthSchedule::lucky(int64_t local_step) const { return unit(hash(key_, local_step)) < chance_; }

Births BirthSchedule::at(int64_t step) const {
  const int64_t local = clock_.local(step);
  const int64_t before = local - start_ - 1;
  Births births;
  if (before < 0 || before >= duration_) return births;
  births.steady = static_cast<int>(steady_through(before + 1) - steady_through(before));
  if (births.steady > 0) {
    births.interval = 1 / per_step();
    births.first = static_cast<double>(wrap(-before * part_, parts_)) / static_cast<double>(parts_) * births.interval;
  }
  births.by_chance = lucky(local) ? 1 : 0;
  births.burst = before % burst_every_ == 0 ? burst_ : 0;
  return births;
}

int64_t BirthSchedule::born_in_first(int64_t steps) const {
  const int64_t active = std::clamp<int64_t>(steps - start_, 0, duration_);
  int64_t born = steady_through(active) + (active + burst_every_ - 1) / burst_every_ * burst_;
  for (int64_t i = 1; chance_ > 0 && i <= active; ++i) born += lucky(start_ + i) ? 1 : 0;
  return born;
}

int64_t BirthSchedule::born_through(int64_t step) const {
  if (!clock_.loops()) return born_in_first(step);
  return step / clock_.loop_steps * born_in_first(clock_.loop_steps) + born_in_first(step % clock_.loop_steps);
}

}  // namespace fw
