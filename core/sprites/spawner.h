// A layer's births while its rate is changed from step to step, by a host's fade or a dragged slider.
#pragma once

#include "core/sprites/spawn_schedule.h"

namespace fw {

/// A schedule takes the phase of its births from the step times the rate, so each new rate has another phase, and a
/// steady fade can keep stepping past every birth. While changes follow each other, the phase is therefore carried from
/// step to step. Once they have stopped for a while, the schedule takes over again, and the fire becomes the one that a
/// seek gives.
class Spawner {
 public:
  /// `step` is the last one that was run.
  void retune(SpawnInputs inputs, int64_t step);
  /// Back to the schedule at once, for a jump in time.
  void forget_changes() { change_.reset(); }

  /// Call it once for each step, in order.
  Births next(int64_t step);

  const SpawnSchedule& schedule() const { return schedule_; }

 private:
  struct Change {
    int64_t step = 0;       ///< Of the latest one.
    bool repeated = false;  ///< A single change keeps to the schedule.
    double wait = 0;        ///< The births that must build up before the next steady one.
    int64_t since_burst = 0;
  };

  int64_t steps_to_settle(const SpawnRates& rates) const;

  SpawnSchedule schedule_;
  std::optional<Change> change_;
};

}  // namespace fw
