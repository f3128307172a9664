// GIMP's .ggr: segments, each with two colours, a midpoint, a blending curve and a way round the hue circle.
#include <glm/gtx/color_space.hpp>

#include "authoring/palettes/formats.h"
#include "core/base/text.h"

namespace fw {
namespace {

enum Blend : uint8_t { kLinear, kCurved, kSine, kSphereRising, kSphereFalling, kStep };
enum Coloring : uint8_t { kRgb, kHueAnticlockwise, kHueClockwise };

struct GradientSegment {
  double left;
  double middle;
  double right;
  std::array<vec4, 2> ends;
  int blend;
  int coloring;
};

GradientSegment read_segment(const Line& line) {
  const std::vector<std::string> words = words_of(line);
  const auto number = [&](size_t i, double low, double high) {
    return number_in(
        line, words, i, low, high,
        "three positions and two RGBA colours from 0 to 1, a blend from 0 to 5 and a colouring from 0 to 2");
  };
  GradientSegment segment{number(0, -0.001, 1.001),           number(1, -0.001, 1.001),
                          number(2, -0.001, 1.001),           {},
                          static_cast<int>(number(11, 0, 5)), static_cast<int>(number(12, 0, 2))};
  for (size_t end = 0; end < 2; ++end) {
    for (int c = 0; c < 4; ++c) segment.ends[end][c] = saturate(static_cast<float>(number(3 + 4 * end + c, -1, 100)));
    // An end may stand for the painter's foreground or background, solid or clear. GIMP starts with black and white.
    const int source = words.size() > 13 ? static_cast<int>(number(13 + end, 0, 4)) : 0;
    if (source > 0) segment.ends[end] = vec4(vec3(source > 2 ? 1 : 0), source % 2);
  }
  return segment;
}

double blend_share(const GradientSegment& s, double at) {
  constexpr double kTiny = 1e-10;
  const double length = s.right - s.left;
  const double middle = length < kTiny ? 0.5 : std::clamp((s.middle - s.left) / length, kTiny, 1 - kTiny);
  const double t = length < kTiny ? 0.5 : std::clamp((at - s.left) / length, 0.0, 1.0);
  const double linear = t <= middle ? t / middle / 2 : 0.5 + (t - middle) / (1 - middle) / 2;
  switch (s.blend) {
    case kCurved: return std::pow(t, std::log(0.5) / std::log(middle));
    case kSine: return (1 - cos_turns(linear / 2)) / 2;
    case kSphereRising: return std::sqrt(std::max(linear * (2 - linear), 0.0));
    case kSphereFalling: return 1 - std::sqrt(std::max(1 - linear * linear, 0.0));
    case kStep: return t >= middle ? 1 : 0;
    default: return linear;
  }
}

/// Hue in degrees; 0 for a grey.
vec3 hsv_of(vec3 color) {
  const vec3 hsv = glm::hsvColor(color);
  return {hsv.y > 0 ? hsv.x : 0, hsv.y, hsv.z};
}

vec4 color_at(const GradientSegment& s, double at) {
  const auto share = static_cast<float>(blend_share(s, at));
  const vec4 mixed = glm::mix(s.ends[0], s.ends[1], share);
  if (s.coloring == kRgb) return mixed;
  const vec3 from = hsv_of(s.ends[0]);
  vec3 to = hsv_of(s.ends[1]);
  if (s.coloring == kHueAnticlockwise && to.x <= from.x) to.x += 360;
  if (s.coloring == kHueClockwise && to.x >= from.x) to.x -= 360;
  vec3 hsv = glm::mix(from, to, share);
  hsv.x = std::fmod(hsv.x + 360, 360.0F);
  return {glm::rgbColor(hsv), mixed.a};
}

}  // namespace

Colors read_gimp_gradient(const Lines& lines) {
  const size_t first = lines.size() > 1 && lowercase(lines[1].text).starts_with("name:") ? 3 : 2;
  if (lines.size() < first) fail("the file is cut short: it ends before the number of segments");
  const Line& counted = lines[first - 1];
  const auto count =
      static_cast<size_t>(number_in(counted, words_of(counted), 0, 1, 4096, "the number of segments, from 1 to 4096"));
  if (lines.size() - first < count)
    fail("it announces {} segments and holds {}; it may have been cut short", count, lines.size() - first);
  std::vector<GradientSegment> segments;
  for (const Line& line : std::span(lines).subspan(first, count)) segments.push_back(read_segment(line));

  Colors colors;
  auto segment = segments.begin();
  for (int i = 0; i < 256; ++i) {
    while (segment + 1 != segments.end() && i / 255.0 >= segment->right) ++segment;
    colors.push_back(to_bytes(color_at(*segment, i / 255.0)));
  }
  return colors;
}

}  // namespace fw
