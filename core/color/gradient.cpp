#include "core/color/gradient.h"

namespace fw {
namespace {

template <typename Value, typename Mix>
auto interpolate(const std::vector<Stop<Value>>& stops, float t, bool constant, Mix mix) {
  const auto after = std::find_if(stops.begin(), stops.end(), [=](const auto& stop) { return stop.at > t; });
  if (after == stops.begin()) return mix(after->value, after->value, 0.0F);
  const auto before = after - 1;
  if (after == stops.end() || constant) return mix(before->value, before->value, 0.0F);
  return mix(before->value, after->value, (t - before->at) / (after->at - before->at));
}

vec3 mix_colors(Rgb a, Rgb b, float share, Interpolation space) {
  if (space == Interpolation::kLinear) return linear_to_srgb(glm::mix(linear_light(a), linear_light(b), share));
  if (space == Interpolation::kOklab) {
    const vec3 lab = glm::mix(linear_to_oklab(linear_light(a)), linear_to_oklab(linear_light(b)), share);
    return linear_to_srgb(oklab_to_linear(lab));
  }
  return glm::mix(to_floats(a), to_floats(b), share);
}

/// The indices to keep, so that straight lines between them round back to every one of `values`.
std::vector<size_t> corners(const std::vector<vec3>& values) {
  const auto straight = [&](size_t from, size_t to) {
    for (size_t i = from + 1; i < to; ++i) {
      const vec3 line =
          glm::mix(values[from], values[to], static_cast<float>(i - from) / static_cast<float>(to - from));
      if (max_of(glm::abs(line - values[i])) > 0.45F) return false;
    }
    return true;
  };
  std::vector<size_t> kept{0};
  while (kept.back() + 1 < values.size()) {
    size_t to = values.size() - 1;
    while (!straight(kept.back(), to)) --to;
    kept.push_back(to);
  }
  return kept;
}

template <typename Value>
void reverse_stops(std::vector<Stop<Value>>& stops) {
  std::reverse(stops.begin(), stops.end());
  for (Stop<Value>& stop : stops) stop.at = snap_position(1.0 - stop.at);
}

}  // namespace

vec4 sample(const Gradient& gradient, float t) {
  if (gradient.none()) return vec4(1);
  const bool constant = gradient.interpolation == Interpolation::kConstant;
  const vec3 color = interpolate(gradient.colors, t, constant, [&](Rgb a, Rgb b, float share) {
    return mix_colors(a, b, share, gradient.interpolation);
  });
  return {color, interpolate(gradient.alphas, t, constant, lerp)};
}

Palette to_palette(const Gradient& gradient) {
  const bool classic = gradient == classic_gradient();
  Palette palette;
  for (int i = 0; i < 256; ++i) {
    const auto byte = [](int value) { return static_cast<uint8_t>(std::min(value, 255)); };
    palette[i] = classic ? Rgba{255, byte(2 * i), byte(i / 3), byte(5 * i)}
                         : to_bytes(sample(gradient, snap_position(i / 255.0)));
  }
  return palette;
}

const Gradient& classic_gradient() {
  static const Gradient classic{{{0, rgb(0xFF0000)}, {0.5F, rgb(0xFFFF2A)}, {1, rgb(0xFFFF55)}},
                                {{0, 0}, {0.2F, 1}, {1, 1}}};
  return classic;
}

Gradient gradient_through(std::span<const Rgba> colors) {
  std::vector<vec3> tones;
  std::vector<vec3> alphas;
  for (size_t i = 0; i < std::max(colors.size(), kMinStops); ++i) {
    const Rgba c = colors[std::min(i, colors.size() - 1)];
    tones.emplace_back(c.r, c.g, c.b);
    alphas.emplace_back(c.a);
  }
  const auto at = [&](size_t i) {
    return snap_position(static_cast<double>(i) / static_cast<double>(tones.size() - 1));
  };
  Gradient gradient;
  for (const size_t i : corners(tones)) gradient.colors.push_back({at(i), to_rgb(tones[i] / 255.0F)});
  for (const size_t i : corners(alphas)) gradient.alphas.push_back({at(i), snap_position(alphas[i].x / 255.0)});
  return gradient;
}

Gradient solid_gradient(Rgb color) { return {{{0, color}, {1, color}}, {{0, 1}, {1, 1}}}; }

void reverse(Gradient& gradient) {
  reverse_stops(gradient.colors);
  reverse_stops(gradient.alphas);
}

float snap_position(double at) { return static_cast<float>(std::round(std::clamp(at, 0.0, 1.0) * 1e6) / 1e6); }

}  // namespace fw
