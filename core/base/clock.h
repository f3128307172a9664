// A preset's time: fixed steps, and the loop in which everything periodic must complete whole cycles.
#pragma once

#include "core/base/math.h"

namespace fw {

/// Which of two equal implementations runs. The plain one is the reference that tests and benchmarks compare with.
enum class Path : uint8_t { kSimd, kPlain };

struct Clock {
  int steps_per_second = 60;
  int loop_steps = 0;  ///< 0 if the effect does not loop.

  bool loops() const { return loop_steps > 0; }
  float dt() const { return 1.0F / static_cast<float>(steps_per_second); }
  int64_t steps(double seconds) const { return nearest(seconds * steps_per_second); }

  /// The step as births and fuel see it: in a loop it runs from 1 to the loop's length, again and again.
  int64_t local(int64_t step) const { return loops() ? wrap<int64_t>(step - 1, loop_steps) + 1 : step; }

  /// The same in seconds, which is the time of keyframes, at `moment` from 0 to 1 of that step.
  float seconds(int64_t step, float moment = 1) const {
    return step > 0 ? static_cast<float>((static_cast<double>(local(step) - 1) + moment) / steps_per_second) : 0;
  }

  /// The frequency nearest to `hertz` that completes whole cycles in the loop, and at least one.
  double snap(double hertz) const {
    if (!loops() || hertz == 0) return hertz;
    return static_cast<double>(cycles(hertz)) * steps_per_second / loop_steps;
  }

  /// How far, from 0 to 1, something of that frequency is through its cycle at `step`.
  double phase(int64_t step, double hertz) const {
    if (!loops()) return fraction(static_cast<double>(step) * hertz / steps_per_second);
    return static_cast<double>(wrap<int64_t>(step % loop_steps * cycles(hertz), loop_steps)) / loop_steps;
  }

  bool operator==(const Clock&) const = default;

 private:
  int64_t cycles(double hertz) const {
    if (hertz == 0) return 0;
    const int64_t count = std::max<int64_t>(nearest(std::abs(hertz) * loop_steps / steps_per_second), 1);
    return hertz < 0 ? -count : count;
  }
};

}  // namespace fw
