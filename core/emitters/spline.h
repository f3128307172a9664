// A smooth curve through points, measured along its length.
#pragma once

#include <vector>

#include "core/base/math.h"

namespace fw {

class Spline {
 public:
  Spline() = default;
  explicit Spline(const std::vector<vec3>& points);

  /// Both take a share of the whole length. Without points the curve lies at the origin and leads along +Z.
  vec3 at(float share) const;
  vec3 heading(float share) const;

 private:
  /// A cubic from one point to the next.
  struct Span {
    vec3 at(float t) const { return start + (a + (b + c * t) * t) * t; }
    vec3 slope(float t) const { return a + (b * 2.0F + c * (3 * t)) * t; }
    vec3 start, a, b, c;
  };
  std::pair<const Span*, float> locate(float share) const;

  vec3 first_{0};
  std::vector<Span> spans_;
  std::vector<float> lengths_;  ///< From the start to each of the even samples of each span.
};

}  // namespace fw
