// A ramp of colour and alpha: a fire map's palette, or a sprite's colour over its life.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "core/color/color.h"

namespace fw {

enum class Interpolation : uint8_t { kSrgb, kLinear, kOklab, kConstant };
inline constexpr std::array kInterpolationNames{"srgb", "linear", "oklab", "constant"};

template <typename Value>
struct Stop {
  float at = 0;
  Value value{};
  bool operator==(const Stop&) const = default;
};

inline constexpr size_t kMinStops = 2;
inline constexpr size_t kMaxStops = 512;

/// Stops lie from 0 to 1, in order. A gradient without stops is "none", which only a sprite's palette may be.
struct Gradient {
  std::vector<Stop<Rgb>> colors;
  std::vector<Stop<float>> alphas;
  Interpolation interpolation = Interpolation::kSrgb;

  bool none() const { return colors.empty(); }
  bool operator==(const Gradient&) const = default;
};

using Palette = std::array<Rgba, 256>;

/// sRGB colour and straight alpha at `t`.
vec4 sample(const Gradient& gradient, float t);

/// Entry `i` is the gradient at i/255; the classic gradient gives the classic formula exactly.
Palette to_palette(const Gradient& gradient);

/// The stops that come closest to the classic palette, and that stand for it until one is edited.
const Gradient& classic_gradient();

/// Spreads `colors` evenly, leaving out each stop that its neighbours imply.
Gradient gradient_through(std::span<const Rgba> colors);

Gradient solid_gradient(Rgb color);

void reverse(Gradient& gradient);

/// Rounds a stop's position to a grid on which reversing is exact.
float snap_position(double at);

/// Adds a stop and returns its index.
template <typename Value>
size_t insert_stop(std::vector<Stop<Value>>& stops, Stop<Value> stop) {
  const auto after = std::find_if(stops.begin(), stops.end(), [&](const auto& other) { return other.at > stop.at; });
  const auto index = static_cast<size_t>(after - stops.begin());
  stops.insert(after, stop);
  return index;
}

/// Moves a stop, past others if need be, and returns its new index.
template <typename Value>
size_t move_stop(std::vector<Stop<Value>>& stops, size_t index, float at) {
  stops[index].at = snap_position(at);
  for (; index > 0 && stops[index - 1].at > stops[index].at; --index) std::swap(stops[index - 1], stops[index]);
  for (; index + 1 < stops.size() && stops[index + 1].at < stops[index].at; ++index) {
    std::swap(stops[index + 1], stops[index]);
  }
  return index;
}

/// Removes a stop unless too few would remain.
template <typename Value>
bool remove_stop(std::vector<Stop<Value>>& stops, size_t index) {
  if (stops.size() <= kMinStops) return false;
  stops.erase(stops.begin() + static_cast<std::ptrdiff_t>(index));
  return true;
}

}  // namespace fw
