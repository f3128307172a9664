#include "core/color/curve.h"

namespace fw {
namespace {

float slope(const Curve& curve, size_t from) {
  const float run = curve[from + 1].at - curve[from].at;
  return run > 0 ? (curve[from + 1].value - curve[from].value) / run : 0;
}

/// The harmonic mean of the neighbouring slopes keeps each span monotone (Fritsch and Butland, 1984).
float tangent(const Curve& curve, size_t index) {
  if (index == 0) return slope(curve, 0);
  if (index + 1 == curve.size()) return slope(curve, index - 1);
  const float before = slope(curve, index - 1);
  const float after = slope(curve, index);
  return before * after > 0 ? 2 * before * after / (before + after) : 0;
}

}  // namespace

float sample(const Curve& curve, float t) {
  if (t <= curve.front().at) return curve.front().value;
  if (t >= curve.back().at) return curve.back().value;
  size_t i = 0;
  while (curve[i + 1].at <= t) ++i;
  const float run = curve[i + 1].at - curve[i].at;
  const float s = (t - curve[i].at) / run;
  return lerp(curve[i].value, curve[i + 1].value, s * s * (3 - 2 * s)) +
         run * s * (1 - s) * ((1 - s) * tangent(curve, i) - s * tangent(curve, i + 1));
}

}  // namespace fw
