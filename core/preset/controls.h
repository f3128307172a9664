// The big controls, which act on top of every layer, and the keyframes that move them.
#pragma once

#include <array>

#include "core/preset/param.h"

namespace fw {

enum class Control : uint8_t { kSize, kIntensity, kHeat, kWildness, kSpeed, kSmoke, kSparks, kWind };
inline constexpr size_t kControlCount = 8;
inline constexpr std::array<const char*, kControlCount> kControlNames{"size",  "intensity", "heat",   "wildness",
                                                                      "speed", "smoke",     "sparks", "wind"};

/// As it starts, it changes nothing.
struct ControlValues {
  std::array<float, kControlCount> all{1, 1, 0, 1, 1, 1, 1, 0};

  float operator[](Control control) const { return all[static_cast<size_t>(control)]; }
  float& operator[](Control control) { return all[static_cast<size_t>(control)]; }
  bool operator==(const ControlValues&) const = default;
};

/// Keyframes are points of seconds and value, in order. Values run straight between them and hold beyond them.
float keyed_value(const Points& keys, float seconds, float without_keys);
inline float last_key(const Points& keys) { return keys.empty() ? 0 : keys.back().x; }

struct Controls {
  ControlValues values;
  /// They multiply a value that is neutral at 1, and add to one that is neutral at 0.
  std::array<Points, kControlCount> keys;

  ControlValues at(float seconds) const;
  /// The time from which nothing moves any more.
  float settled_at() const;
  float slowest_speed() const;
  bool operator==(const Controls&) const = default;
};

/// The nearest value that the control may have.
float limit_control(Control control, float value);
void describe(Controls& controls, Table& table);

}  // namespace fw
