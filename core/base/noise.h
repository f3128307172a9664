// Smooth lattice noise that repeats.
#pragma once

#include <array>
#include <climits>

#include "core/base/math.h"

namespace fw {

/// Value noise from -1 to 1, with one lattice point per unit, repeating every `period` units. It keeps the corners of
/// the last cell, so it is quickest for points that follow each other closely.
class ValueNoise {
 public:
  ValueNoise() = default;
  ValueNoise(uint32_t key, ivec3 period) : key_(key), period_(period) {}
  float at(vec3 point);

 private:
  void enter(ivec3 cell);

  uint32_t key_ = 0;
  ivec3 period_{1};
  ivec3 cell_{INT_MAX};
  std::array<float, 8> corners_{};
  std::array<uint32_t, 4> rows_{};  ///< The keys of its edges along X.
  int x_ = 0;                       ///< Of its upper corners, within the period.
};

/// Up to five `octaves` of value noise, each twice as fine and half as strong as the one before.
class FractalNoise {
 public:
  FractalNoise(uint32_t key, ivec3 period, int octaves);
  float at(vec3 point);

 private:
  std::array<ValueNoise, 5> octaves_;
  int count_;
};

inline float value_noise(uint32_t key, vec3 point, ivec3 period) { return ValueNoise(key, period).at(point); }

inline float fractal_noise(uint32_t key, vec3 point, ivec3 period, int octaves) {
  return FractalNoise(key, period, octaves).at(point);
}

}  // namespace fw
