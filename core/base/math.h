// Arithmetic that gives the same bits on every platform: nothing here calls libm's approximations.
#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <cstdint>
#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/mat4x4.hpp>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>

namespace fw {

using glm::ivec2;
using glm::ivec3;
using glm::ivec4;
using glm::mat3;
using glm::mat4;
using glm::vec2;
using glm::vec3;
using glm::vec4;

/// The least and the greatest of a value that varies.
using Range = vec2;

inline constexpr float kTau = 6.28318530717958647692F;

constexpr float lerp(float from, float to, float share) { return from + (to - from) * share; }
constexpr float saturate(float x) { return std::clamp(x, 0.0F, 1.0F); }
inline float within(Range range, float share) { return lerp(range.x, range.y, share); }
inline float max_of(vec3 v) { return std::max({v.x, v.y, v.z}); }

constexpr float smoothstep(float from, float to, float x) {
  const float t = saturate((x - from) / (to - from));
  return t * t * (3.0F - 2.0F * t);
}

/// The remainder that is never negative.
template <typename T>
constexpr T wrap(T value, T period) {
  const T rest = value % period;
  return rest < 0 ? rest + period : rest;
}

inline double fraction(double x) { return x - std::floor(x); }
inline int64_t nearest(double x) { return static_cast<int64_t>(std::floor(x + 0.5)); }
inline int nearest_int(double x) { return static_cast<int>(nearest(x)); }

/// The sine of an angle of at most half a turn either way, by its Taylor series; good to a float's precision.
inline float sin_half_turn(double turns) {
  const double x = std::max(std::min(turns, 0.5 - turns), -0.5 - turns) * 6.283185307179586;
  const double q = x * x;
  return static_cast<float>(
      x * (1 + q * (-1.0 / 6 + q * (1.0 / 120 + q * (-1.0 / 5040 + q * (1.0 / 362880 - q * (1.0 / 39916800)))))));
}

inline float sin_turns(double turns) { return sin_half_turn(turns - std::floor(turns + 0.5)); }
inline float cos_turns(double turns) { return sin_turns(turns + 0.25); }

inline vec3 direction_or(vec3 v, vec3 fallback) {
  const float square = glm::dot(v, v);
  return square > 1e-20F ? v / std::sqrt(square) : fallback;
}

inline vec3 transform_point(const mat4& m, vec3 p) { return vec3(m * vec4(p, 1.0F)); }

inline mat4 stretched(mat4 frame, vec3 scale) {
  for (int axis = 0; axis < 3; ++axis) frame[axis] *= scale[axis];
  return frame;
}

/// An axis-aligned box that starts empty and grows.
struct Bounds {
  vec3 low{1e30F};
  vec3 high{-1e30F};

  bool empty() const { return low.x > high.x; }
  vec3 center() const { return (low + high) * 0.5F; }
  vec3 size() const { return high - low; }
  void add(vec3 point) {
    low = glm::min(low, point);
    high = glm::max(high, point);
  }
  void add(const Bounds& other) {
    low = glm::min(low, other.low);
    high = glm::max(high, other.high);
  }
  /// The three bits of a corner's index say on which axes it is high.
  std::array<vec3, 8> corners() const {
    std::array<vec3, 8> all{};
    for (int i = 0; i < 8; ++i) all[i] = glm::mix(low, high, vec3(i & 1, (i >> 1) & 1, i >> 2));
    return all;
  }
  Bounds grown(float margin) const { return {low - margin, high + margin}; }
  /// Without branches, so that a loop over it becomes vector code.
  bool meets(const Bounds& other) const {
    const auto on = [&](int axis) {
      return static_cast<int>(low[axis] <= other.high[axis]) & static_cast<int>(other.low[axis] <= high[axis]);
    };
    return (on(0) & on(1) & on(2)) != 0;
  }
};

}  // namespace fw
