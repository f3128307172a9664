#include "authoring/looks/morph.h"

#include "core/base/error.h"
#include "core/color/ramps.h"

namespace fw {
namespace {

constexpr int kSpans = 16;

float stop_at(int index) { return static_cast<float>(index) / kSpans; }

Gradient mixed(const Gradient& from, const Gradient& to, float share) {
  // A clip's own colours are nearest to this ramp.
  const Gradient& a = from.none() ? *find_ramp("flame") : from;
  const Gradient& b = to.none() ? *find_ramp("flame") : to;
  Gradient gradient;
  for (int i = 0; i <= kSpans; ++i) {
    const vec4 first = sample(a, stop_at(i));
    const vec4 second = sample(b, stop_at(i));
    const vec3 lab = glm::mix(linear_to_oklab(srgb_to_linear(first)), linear_to_oklab(srgb_to_linear(second)), share);
    gradient.colors.push_back({stop_at(i), to_rgb(linear_to_srgb(glm::max(oklab_to_linear(lab), 0.0F)))});
    gradient.alphas.push_back({stop_at(i), snap_position(lerp(first.a, second.a, share))});
  }
  return gradient;
}

Curve mixed(const Curve& from, const Curve& to, float share) {
  Curve curve;
  for (int i = 0; i <= kSpans; ++i)
    curve.push_back({stop_at(i), lerp(sample(from, stop_at(i)), sample(to, stop_at(i)), share)});
  return curve;
}

/// Moves `own` that share of the way to `other`. Whole numbers, which count cells, frames and seeds, stay.
void blend(const Param& own, const Param& other, float share) {
  const auto partner = [&]<typename T>(const T& /*unused*/) { return std::get<T>(other.value); };
  std::visit(
      Overloaded{[&](Numbers<float> numbers) {
                   for (int i = 0; i < numbers.count; ++i) {
                     const float a = numbers.data[i];
                     const float b = partner(numbers).data[i];
                     const bool by_ratio = own.logarithmic && a > 0 && b > 0;
                     // A 0 that stands for something else, such as "for ever", has no values near it.
                     if (!own.zero_means.empty() && (a == 0 || b == 0)) continue;
                     numbers.data[i] = std::clamp(by_ratio ? a * std::pow(b / a, share) : lerp(a, b, share),
                                                  std::min(a, b), std::max(a, b));
                   }
                   if (own.style == Style::kRange) numbers.data[1] = std::max(numbers.data[0], numbers.data[1]);
                 },
                 [&](Rgb* color) { *color = to_rgb(glm::mix(to_floats(*color), to_floats(*partner(color)), share)); },
                 [&](Curve* curve) { *curve = mixed(*curve, *partner(curve), share); },
                 [&](Gradient* gradient) { *gradient = mixed(*gradient, *partner(gradient), share); },
                 [](const auto& /*unused*/) {}},
      own.value);
}

void blend(const Table& own, const Table& other, float share) {
  for (size_t i = 0; i < own.rows().size(); ++i) {
    if (!same_value(own.rows()[i], other.rows()[i])) blend(own.rows()[i], other.rows()[i], share);
  }
}

void fade(Layer& layer, float factor) {
  const Table table = describe(layer);
  const Param& opacity = *table.find("opacity");
  const auto scale = [&] { set_key_value(opacity, key_value(opacity) * factor); };
  scale();
  change_keys(layer.tracks, opacity, scale);
}

}  // namespace

Preset morphed(const Preset& from, const Preset& to, float share) {
  // The nearer one gives all that cannot blend.
  Preset result = share < 0.5F ? from : to;
  Preset other = share < 0.5F ? to : from;
  share = saturate(std::min(share, 1 - share));
  if (share == 0) return result;
  blend(describe(result), describe(other), share);
  for (Layer& layer : result.layers) {
    auto partner = std::ranges::find_if(other.layers,
                                        [&](const Layer& l) { return l.same_kind(layer) && l.stream == layer.stream; });
    if (partner == other.layers.end())
      partner = std::ranges::find_if(other.layers,
                                     [&](const Layer& l) { return l.same_kind(layer) && l.name == layer.name; });
    if (partner == other.layers.end()) {
      fade(layer, 1 - share);
      continue;
    }
    blend(describe(layer), describe(*partner), share);
    other.layers.erase(partner);
  }
  for (Layer& layer : other.layers) {
    fade(layer, share);
    result.layers.push_back(layer);
    try {
      check_totals(result);
    } catch (const Error&) {
      result.layers.pop_back();  // Two presets together may pass a limit, or close a circle of births.
    }
  }
  return result;
}

}  // namespace fw
