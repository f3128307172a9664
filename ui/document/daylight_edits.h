// From night to day and back, in one step.
#pragma once

#include "core/effect/effect.h"

namespace fw {

/// It remembers what the last switch took away or brought, so that a look at the other half of the day loses nothing.
class DaylightSwitch {
 public:
  /// The last day, or a clear one. Unless the backdrop is a picture, it becomes the sky, over the ground if that
  /// leaves the fire of `effect` in sight.
  void make_day(Preset& preset, const Effect& effect);
  void make_night(Preset& preset);

 private:
  std::optional<vec2> last_day_;  ///< The strengths of the sun and the sky.
  bool brought_ground_ = false;
};

}  // namespace fw
