// How many sprites a layer spawns in each step: a function of the step alone.
#pragma once

#include <optional>
#include <vector>

#include "core/base/clock.h"
#include "core/preset/tracks.h"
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

/// All that a layer's births depend on.
struct SpawnInputs {
  SpawnInputs() = default;
  /// `tracks` are those of the spawn settings.
  SpawnInputs(const SpriteSettings& settings, Tracks tracks, const Controls& controls, Clock clock, uint32_t key);

  Role role = Role::kFire;
  SpawnSettings spawn;  ///< As it is after the last keyframe.
  Tracks tracks;
  float start = 0;
  float duration = 0;
  Controls controls;  ///< Those that have no say in births are neutral.
  Clock clock;
  uint32_t key = 0;

  bool operator==(const SpawnInputs&) const = default;
};

/// What one step asks for, whatever came before it.
struct SpawnRates {
  int64_t age = 0;  ///< The steps since the layer began to spawn, in this round of a loop.
  double steady = 0;
  int by_chance = 0;
  int burst = 0;  ///< If one is due.
};

/// Steps within the reach of keyframes are summed, and those after it follow from the last rates.
class SpawnSchedule {
 public:
  SpawnSchedule() = default;
  /// It takes the same short time however late the keyframes lie.
  explicit SpawnSchedule(SpawnInputs inputs);

  /// Among keyframes, these two are quickest in the order of the steps.
  Births at(int64_t step);
  /// The fraction of a birth that must build up, as `step` begins, before the next steady one.
  double wait_at(int64_t step);

  /// Nothing outside the time in which the layer spawns.
  std::optional<SpawnRates> rates_at(int64_t step) const;

  /// All births in steps 1 to `step`.
  int64_t born_through(int64_t step) const;

  const SpawnInputs& inputs() const { return inputs_; }
  /// In steps; 0 if there is one burst at most.
  int64_t burst_period() const;

  /// The steady rate after the last keyframe, as asked for and as snapped to the loop.
  double asked_per_step() const { return asked_; }
  double per_step() const {
    return static_cast<double>(whole_) + static_cast<double>(part_) / static_cast<double>(parts_);
  }

 private:
  int64_t age_at(int64_t step) const { return inputs_.clock.local(step) - start_ - 1; }
  SpawnRates rates_at_age(int64_t age) const;
  double due_at_age(int64_t age);
  int64_t steady_through(int64_t steps) const;
  int64_t born_in_first(int64_t steps) const;
  int draw_by_chance(int64_t local_step, float chance) const;
  int64_t by_chance_through(int64_t local_step) const;

  SpawnInputs inputs_;
  int64_t start_ = 0;
  int64_t duration_ = 0;
  int64_t keyed_steps_ = 0;
  // How far the keyed rates have been summed, and the fraction of that sum.
  int64_t summed_steps_ = 0;
  double due_ = 0;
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
