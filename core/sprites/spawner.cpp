#include "core/sprites/spawner.h"

#include <cmath>

namespace fw {
namespace {

/// Going back to the schedule gains or loses one birth at most, so it waits until one is a small part of the whole.
constexpr double kBirthsToSettle = 8;
constexpr double kMostStepsToSettle = 1e9;

}  // namespace

void Spawner::retune(SpawnInputs inputs, int64_t step) {
  if (inputs == schedule_.inputs()) return;
  if (change_) {
    change_->repeated = change_->repeated || change_->step != step;
    change_->step = step;
  } else if (step > 0) {
    const std::optional<SpawnRates> rates = schedule_.rates_at(step);
    const int64_t period = schedule_.burst_period();
    change_ = {step, false, schedule_.wait_at(step + 1), rates && period > 0 ? rates->age % period : 0};
  }
  schedule_ = SpawnSchedule(std::move(inputs));
}

int64_t Spawner::steps_to_settle(const SpawnRates& rates) const {
  const double for_steady = rates.steady > 0 ? std::min(kBirthsToSettle / rates.steady, kMostStepsToSettle) : 0;
  return std::max(
      {int64_t{schedule_.inputs().clock.steps_per_second}, nearest(for_steady), 2 * schedule_.burst_period()});
}

Births Spawner::next(int64_t step) {
  if (!change_) return schedule_.at(step);
  const std::optional<SpawnRates> rates = schedule_.rates_at(step);
  if (!rates) return {};
  if (rates->age == 0 || step - change_->step > steps_to_settle(*rates)) {
    change_.reset();
    return schedule_.at(step);
  }

  Change& change = *change_;
  ++change.since_burst;
  Births births;
  if (change.repeated) {
    const int64_t period = schedule_.burst_period();
    births.by_chance = rates->by_chance;
    births.burst = period > 0 && change.since_burst >= period ? rates->burst : 0;
    if (rates->steady > 0 && rates->steady > change.wait) {
      births.steady = static_cast<int>(std::ceil(rates->steady - change.wait));
      births.interval = 1 / rates->steady;
      births.first = std::max(change.wait, 0.0) * births.interval;
    }
  } else {
    births = schedule_.at(step);
  }
  change.wait += births.steady - rates->steady;
  if (births.burst > 0) change.since_burst = 0;
  return births;
}

}  // namespace fw
