// One step of flight for a run of sprites.
#pragma once

#include <array>
#include "core/base/clock.h"
#include "core/preset/sprite_settings.h"
#include "core/sprites/pool.h"

namespace fw {

/// A plane wave that pushes at right angles to its direction. A sum of them is the curl of a smooth potential.
struct Wave {
  vec3 cycles_per_metre{0};
  vec3 push{0};
  float phase = 0;
};

struct Forces {
  float dt = 0;
  float pace = 1;  ///< A whole step lasts this many times `dt`.
  vec3 push{0};
  float drag = 0;
  float pull = 0;
  float swirl = 0;
  vec3 center{0};
  bool turbulent = false;
  std::array<Wave, 8> waves;
};

Forces forces_at(const MotionSettings& motion, float pace, vec3 scene_wind, vec3 center, Clock clock, int64_t step,
                 uint32_t key);

/// Shapes a parabola into a sine to within 0.1%.
inline constexpr float kSineBend = 0.225F;

vec3 turbulence(const Forces& forces, vec3 position);

enum class Flight : uint8_t {
  kWholeStep,   ///< Sprites fly one step and grow one step older.
  kSinceBirth,  ///< Newborn sprites fly the share of a step that their age already holds.
};

/// Both move the slots from `first` to `end`, and return a slot before which all lie that would die in one more
/// step of the same pace: 0 if none would.
size_t fly_plain(Pool& pool, size_t first, size_t end, const Forces& forces, Flight flight);
size_t fly_simd(Pool& pool, size_t first, size_t end, const Forces& forces, Flight flight);

}  // namespace fw
