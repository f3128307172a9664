#include "core/sprites/spawn_schedule.h"

#include "core/base/hash.h"

namespace fw {
namespace {

constexpr int64_t kForEver = int64_t{1} << 60;
/// Luck repeats after this many steps, nearly five hours at 60 Hz, so that counting births costs no more further on.
constexpr int64_t kLuckPeriod = int64_t{1} << 20;
/// No pool holds more.
constexpr double kMostBirths = 4e6;

double steady_rate(const SpawnSettings& spawn, const Drive& drive) {
  return std::min(static_cast<double>(spawn.per_step) * drive.births, kMostBirths);
}
int burst_size(const SpawnSettings& spawn, const Drive& drive) {
  return static_cast<int>(std::min(std::ceil(spawn.burst * static_cast<double>(drive.bursts)), kMostBirths));
}

}  // namespace

BirthSchedule::BirthSchedule(const SpriteSettings& s, const Controls& controls, Clock clock, uint32_t key)
    : clock_(clock),
      key_(key),
      start_(clock.steps(s.start)),
      duration_(s.duration > 0 ? std::max<int64_t>(clock.steps(s.duration), 1) : kForEver),
      parts_(clock.loops() ? clock.loop_steps : 1'000'000),
      burst_every_(s.spawn.burst_every > 0
                       ? std::max<int64_t>(clock.steps(s.spawn.burst_every / controls.values[Control::kSpeed]), 1)
                       : kForEver) {
  const float settled = std::max(controls.settled_at(), last_key(s.spawn.keyframes));
  const Drive last = drive_at(s, controls, settled);
  asked_ = steady_rate(s.spawn, last);
  const double exact = asked_ * static_cast<double>(parts_);
  const int64_t rate = std::max<int64_t>(nearest(exact), exact > 0 ? 1 : 0);
  whole_ = rate / parts_;
  part_ = rate % parts_;
  chance_ = s.spawn.chance / 100 * last.births;
  burst_ = burst_size(s.spawn, last);
  list_keyed_steps(
      s, controls,
      std::min({clock.steps(settled) - start_, duration_, clock.loops() ? clock.loop_steps - start_ : kForEver}));
}

void BirthSchedule::list_keyed_steps(const SpriteSettings& s, const Controls& controls, int64_t count) {
  double due = 0;
  for (int64_t before = 0; before < count; ++before) {
    const int64_t local = start_ + before + 1;
    const Drive drive = drive_at(s, controls, clock_.seconds(local));
    const double rate = steady_rate(s.spawn, drive);
    Births& births = keyed_.emplace_back();
    births.steady = static_cast<int>(std::ceil(due + rate) - std::ceil(due));
    if (births.steady > 0) {
      births.interval = 1 / rate;
      births.first = (std::ceil(due) - due) * births.interval;
    }
    due = fraction(due + rate);
    births.by_chance = draw_by_chance(local, s.spawn.chance / 100 * drive.births);
    births.burst = before % burst_every_ == 0 ? burst_size(s.spawn, drive) : 0;
  }
}

/// Birth j falls at time j / rate, so the count through a time is that time's product with the rate, rounded up.
int64_t BirthSchedule::steady_through(int64_t steps) const {
  return steps * whole_ + (steps * part_ + parts_ - 1) / parts_;
}

int BirthSchedule::draw_by_chance(int64_t local_step, float chance) const {
  const auto certain = static_cast<int>(chance);
  return certain + (unit(hash(key_, local_step % kLuckPeriod)) < chance - static_cast<float>(certain) ? 1 : 0);
}

int64_t BirthSchedule::lucky_through(int64_t local_step) const {
  int64_t lucky = 0;
  for (int64_t i = 1; chance_ > 0 && i <= std::min(local_step, kLuckPeriod); ++i) {
    lucky += draw_by_chance(i, chance_) * ((local_step - i) / kLuckPeriod + 1);
  }
  return lucky;
}

Births BirthSchedule::at(int64_t step) const {
  const int64_t local = clock_.local(step);
  const int64_t before = local - start_ - 1;
  const int64_t settled = before - static_cast<int64_t>(keyed_.size());
  Births births;
  if (before < 0 || before >= duration_) return births;
  if (settled < 0) return keyed_[before];
  births.steady = static_cast<int>(steady_through(settled + 1) - steady_through(settled));
  if (births.steady > 0) {
    births.interval = 1 / per_step();
    births.first = static_cast<double>(wrap(-settled * part_, parts_)) / static_cast<double>(parts_) * births.interval;
  }
  births.by_chance = draw_by_chance(local, chance_);
  births.burst = before % burst_every_ == 0 ? burst_ : 0;
  return births;
}

int64_t BirthSchedule::born_in_first(int64_t steps) const {
  const int64_t active = std::clamp<int64_t>(steps - start_, 0, duration_);
  const int64_t keyed = std::min(active, static_cast<int64_t>(keyed_.size()));
  const auto bursts_in = [&](int64_t count) { return (count + burst_every_ - 1) / burst_every_; };
  int64_t born = steady_through(active - keyed) + (bursts_in(active) - bursts_in(keyed)) * burst_ +
                 lucky_through(start_ + active) - lucky_through(start_ + keyed);
  for (int64_t i = 0; i < keyed; ++i) born += keyed_[i].total();
  return born;
}

int64_t BirthSchedule::born_through(int64_t step) const {
  if (!clock_.loops()) return born_in_first(step);
  return step / clock_.loop_steps * born_in_first(clock_.loop_steps) + born_in_first(step % clock_.loop_steps);
}

}  // namespace fw
