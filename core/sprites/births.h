// How many sprites a layer bears in each step: a function of the step alone.
#pragma once

#include "core/base/clock.h"
#include "core/preset/sprite_settings.h"

namespace fw {

/// One step's births, in the order of their indices: steady ones, then one by chance, then a burst.
struct Births {
  int steady = 0;
  int by_chance = 0;
  int burst = 0;
  double first = 0;     ///< When in the step, from 0 to 1, the first steady birth falls.
  double interval = 0;  ///< The steps between steady births.

  int total() const { return steady + by_chance + burst; }

  /// When in the step a birth falls, from 0 up to but not including 1.
  float moment(int index) const {
    return index < steady ? std::min(static_cast<float>(first + index * interval), 0.999999F) : 0.0F;
  }
};

class BirthSchedule {
 public:
  BirthSchedule() = default;
  BirthSchedule(const SpriteSettings& settings, Clock clock, uint32_t key);

  Births at(int64_t step) const;

  /// All births in steps 1 to `step`.
  int64_t born_through(int64_t step) const;

  /// The steady rate, after snapping to the loop.
  double per_step() const {
    return static_cast<double>(whole_) + static_cast<double>(part_) / static_cast<double>(parts_);
  }

 private:
  int64_t steady_through(int64_t active_steps) const;
  int64_t born_in_first(int64_t steps) const;
  bool lucky(int64_t local_step) const;

  Clock clock_;
  uint32_t key_ = 0;
  int64_t start_ = 0;
  int64_t duration_ = 0;
  // The steady rate is whole_ + part_ / parts_, so that counting never accumulates rounding.
  int64_t whole_ = 0;
  int64_t part_ = 0;
  int64_t parts_ = 1;
  float chance_ = 0;
  int burst_ = 0;
  int64_t burst_every_ = 1;
};

}  // namespace fw
