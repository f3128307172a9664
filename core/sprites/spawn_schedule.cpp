#include "core/sprites/spawn_schedule.h"

#include "core/base/hash.h"

namespace fw {
namespace {

constexpr int64_t kForEver = int64_t{1} << 60;
/// Chance repeats after this many steps, nearly five hours at 60 Hz, so that counting births costs no more further on.
constexpr int64_t kChancePeriod = int64_t{1} << 20;
/// No pool holds more.
constexpr double kMostBirths = 4e6;

/// The three amounts at that time, and nothing else.
SpawnSettings amounts_at(const SpawnInputs& inputs, float seconds) {
  const auto at = [&](std::string_view row, float without_keys) {
    const Track* track = find_track(inputs.tracks, row);
    return track != nullptr ? track->at(seconds).x : without_keys;
  };
  return {at("spawn/per_step", inputs.spawn.per_step), at("spawn/chance", inputs.spawn.chance),
          nearest_int(at("spawn/burst", static_cast<float>(inputs.spawn.burst)))};
}

double steady_rate(const SpawnSettings& spawn, const Drive& drive) {
  return std::min(static_cast<double>(spawn.per_step) * drive.births, kMostBirths);
}
int burst_size(const SpawnSettings& spawn, const Drive& drive) {
  return static_cast<int>(std::min(std::ceil(spawn.burst * static_cast<double>(drive.bursts)), kMostBirths));
}

/// The steady births of a step that adds `rate` to `due`.
int steady_births(double due, double rate) { return static_cast<int>(std::ceil(due + rate) - std::ceil(due)); }

}  // namespace

SpawnInputs::SpawnInputs(const SpriteSettings& settings, Tracks tracks, const Controls& all, Clock clock, uint32_t key)
    : role(settings.role),
      spawn(settings.spawn),
      tracks(std::move(tracks)),
      start(settings.start),
      duration(settings.duration),
      controls{{}, all.keys},
      clock(clock),
      key(key) {
  const SpawnSettings last = amounts_at(*this, last_key(this->tracks));
  std::tie(spawn.per_step, spawn.chance, spawn.burst) = std::tie(last.per_step, last.chance, last.burst);
  for (const Control control : {Control::kIntensity, Control::kSpeed}) controls.values[control] = all.values[control];
  if (role == Role::kSmoke) controls.values[Control::kSmoke] = all.values[Control::kSmoke];
  if (role == Role::kSpark) controls.values[Control::kSparks] = all.values[Control::kSparks];
}

SpawnSchedule::SpawnSchedule(SpawnInputs inputs) : inputs_(std::move(inputs)) {
  const Clock clock = inputs_.clock;
  const SpawnSettings& spawn = inputs_.spawn;
  const Controls& controls = inputs_.controls;
  start_ = clock.steps(inputs_.start);
  duration_ = inputs_.duration > 0 ? std::max<int64_t>(clock.steps(inputs_.duration), 1) : kForEver;
  parts_ = clock.loops() ? clock.loop_steps : 1'000'000;
  burst_every_ = spawn.burst_every > 0
                     ? std::max<int64_t>(clock.steps(spawn.burst_every / controls.values[Control::kSpeed]), 1)
                     : kForEver;
  const float settled = std::max({controls.settled_at(), last_key(spawn.keyframes), last_key(inputs_.tracks)});
  keyed_steps_ = std::max<int64_t>(
      std::min({clock.steps(settled) - start_, duration_, clock.loops() ? clock.loop_steps - start_ : kForEver}), 0);

  const Drive last = drive_at(inputs_.role, spawn, controls, settled);
  asked_ = steady_rate(spawn, last);
  const double exact = asked_ * static_cast<double>(parts_);
  const int64_t rate = std::max<int64_t>(nearest(exact), exact > 0 ? 1 : 0);
  whole_ = rate / parts_;
  part_ = rate % parts_;
  chance_ = spawn.chance / 100 * last.births;
  burst_ = burst_size(spawn, last);
}

int64_t SpawnSchedule::burst_period() const { return burst_every_ == kForEver ? 0 : burst_every_; }

SpawnRates SpawnSchedule::rates_at_age(int64_t age) const {
  const int64_t local = start_ + age + 1;
  if (age >= keyed_steps_) return {age, per_step(), draw_by_chance(local, chance_), burst_};
  const float seconds = inputs_.clock.seconds(local);
  const SpawnSettings spawn = amounts_at(inputs_, seconds);
  const Drive drive = drive_at(inputs_.role, inputs_.spawn, inputs_.controls, seconds);
  return {age, steady_rate(spawn, drive), draw_by_chance(local, spawn.chance / 100 * drive.births),
          burst_size(spawn, drive)};
}

std::optional<SpawnRates> SpawnSchedule::rates_at(int64_t step) const {
  const int64_t age = age_at(step);
  if (age < 0 || age >= duration_) return std::nullopt;
  return rates_at_age(age);
}

double SpawnSchedule::due_at_age(int64_t age) {
  if (age < summed_steps_) {
    summed_steps_ = 0;
    due_ = 0;
  }
  for (; summed_steps_ < age; ++summed_steps_) due_ = fraction(due_ + rates_at_age(summed_steps_).steady);
  return due_;
}

double SpawnSchedule::wait_at(int64_t step) {
  const int64_t age = age_at(step);
  if (age < 0) return 0;
  if (age >= keyed_steps_)
    return static_cast<double>(wrap((keyed_steps_ - age) * part_, parts_)) / static_cast<double>(parts_);
  const double due = due_at_age(age);
  return std::ceil(due) - due;
}

/// Birth j falls at time j / rate, so the count through a time is that time's product with the rate, rounded up.
int64_t SpawnSchedule::steady_through(int64_t steps) const {
  return steps * whole_ + (steps * part_ + parts_ - 1) / parts_;
}

int SpawnSchedule::draw_by_chance(int64_t local_step, float chance) const {
  const auto certain = static_cast<int>(chance);
  return certain + (unit(hash(inputs_.key, local_step % kChancePeriod)) < chance - static_cast<float>(certain) ? 1 : 0);
}

int64_t SpawnSchedule::by_chance_through(int64_t local_step) const {
  int64_t births = 0;
  for (int64_t i = 1; chance_ > 0 && i <= std::min(local_step, kChancePeriod); ++i) {
    births += draw_by_chance(i, chance_) * ((local_step - i) / kChancePeriod + 1);
  }
  return births;
}

Births SpawnSchedule::at(int64_t step) {
  const std::optional<SpawnRates> rates = rates_at(step);
  if (!rates) return {};
  const int64_t settled = rates->age - keyed_steps_;
  Births births{settled < 0 ? steady_births(due_at_age(rates->age), rates->steady)
                            : static_cast<int>(steady_through(settled + 1) - steady_through(settled)),
                rates->by_chance, rates->age % burst_every_ == 0 ? rates->burst : 0};
  if (births.steady > 0) {
    births.interval = 1 / rates->steady;
    births.first = wait_at(step) * births.interval;
  }
  return births;
}

int64_t SpawnSchedule::born_in_first(int64_t steps) const {
  const int64_t active = std::clamp<int64_t>(steps - start_, 0, duration_);
  const int64_t keyed = std::min(active, keyed_steps_);
  const auto bursts_in = [&](int64_t count) { return (count + burst_every_ - 1) / burst_every_; };
  int64_t born = steady_through(active - keyed) + (bursts_in(active) - bursts_in(keyed)) * burst_ +
                 by_chance_through(start_ + active) - by_chance_through(start_ + keyed);
  double due = 0;
  for (int64_t age = 0; age < keyed; ++age) {
    const SpawnRates rates = rates_at_age(age);
    born += steady_births(due, rates.steady) + rates.by_chance + (age % burst_every_ == 0 ? rates.burst : 0);
    due = fraction(due + rates.steady);
  }
  return born;
}

int64_t SpawnSchedule::born_through(int64_t step) const {
  if (!inputs_.clock.loops()) return born_in_first(step);
  return step / inputs_.clock.loop_steps * born_in_first(inputs_.clock.loop_steps) +
         born_in_first(step % inputs_.clock.loop_steps);
}

}  // namespace fw
