#include "core/emitters/spline.h"

namespace fw {
namespace {

constexpr size_t kSamplesPerSpan = 64;

}  // namespace

// At each point it leads halfway between the two chords, at a pace that suits the span's own length, so it makes no
// loop however unevenly the points lie.
Spline::Spline(const std::vector<vec3>& points) {
  std::vector<vec3> knots = points;
  knots.erase(std::unique(knots.begin(), knots.end()), knots.end());
  if (!knots.empty()) first_ = knots[0];
  const auto chord = [&](size_t i) { return direction_or(knots[i + 1] - knots[i], vec3(0)); };
  const auto lead = [&](size_t i) {
    return direction_or((i > 0 ? chord(i - 1) : vec3(0)) + (i + 1 < knots.size() ? chord(i) : vec3(0)), vec3(0));
  };
  lengths_.push_back(0);
  for (size_t i = 0; i + 1 < knots.size(); ++i) {
    const vec3 way = knots[i + 1] - knots[i];
    const vec3 out = lead(i) * glm::length(way);
    const vec3 in = lead(i + 1) * glm::length(way);
    const Span span{knots[i], out, way * 3.0F - out * 2.0F - in, out + in - way * 2.0F};
    spans_.push_back(span);
    for (size_t k = 0; k < kSamplesPerSpan; ++k) {
      const float t = (static_cast<float>(k) + 0.5F) / kSamplesPerSpan;
      lengths_.push_back(lengths_.back() + glm::length(span.slope(t)) / kSamplesPerSpan);
    }
  }
}

std::pair<const Spline::Span*, float> Spline::locate(float share) const {
  const float length = saturate(share) * lengths_.back();
  const size_t sample = std::upper_bound(lengths_.begin() + 1, lengths_.end() - 1, length) - lengths_.begin() - 1;
  const float within = (length - lengths_[sample]) / std::max(lengths_[sample + 1] - lengths_[sample], 1e-20F);
  return {&spans_[sample / kSamplesPerSpan],
          (static_cast<float>(sample % kSamplesPerSpan) + saturate(within)) / kSamplesPerSpan};
}

vec3 Spline::at(float share) const {
  if (spans_.empty()) return first_;
  const auto [span, t] = locate(share);
  return span->at(t);
}

vec3 Spline::heading(float share) const {
  if (spans_.empty()) return {0, 0, 1};
  const auto [span, t] = locate(share);
  return direction_or(span->slope(t), direction_or(span->at(1) - span->start, {0, 0, 1}));
}

}  // namespace fw
