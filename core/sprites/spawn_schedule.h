// How many sprites a layer bears in each step: a function of the step alone.
#pragma once

#include <vector>

#include "core/base/clock.h"
#include "core/sprites/drive.h"

namespace fw {

/// One step's births, in the order of their indices: steady ones, then those by chance, then a burst.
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

/// Steps within the reach of keyframes are listed, and those after it follow from the last rates.
class BirthSchedule {
 public:
  BirthSchedule() = default;
  BirthSchedule(const SpriteSettings& settings, const Controls& controls, Clock clock, uint32_t key);

  Births at(int64_t step) const;
  /// All births in steps 1 to `step`.
  int64_t born_through(int64_t step) const;
  /// The steady rate after the last keyframe, as asked for and as snapped to the loop.
  double asked_per_step() const { return asked_; }
  double per_step() const {
    return static_cast<double>(whole_) + static_cast<double>(part_) / static_cast<double>(parts_);
  }

 private:
  void list_keyed_steps(const SpriteSettings& settings, const Controls& controls, int64_t count);
  int64_t steady_through(int64_t steps) const;
  int64_t born_in_first(int64_t steps) const;
  int draw_by_chance(int64_t local_step, float chance) const;
  int64_t lucky_through(int64_t local_step) const;

  Clock clock_;
  uint32_t key_ = 0;
  int64_t start_ = 0;
  int64_t duration_ = 0;
  std::vector<Births> keyed_;
  double asked_ = 0;
  // The steady rate is whole_ + part_ / parts_, so that counting never accumulates rounding.
  int64_t whole_ = 0;
  int64_t part_ = 0;
  int64_t parts_ = 1;
  float chance_ = 0;
  int burst_ = 0;
  int64_t burst_every_ = 1;
};

}  // namespace fw
