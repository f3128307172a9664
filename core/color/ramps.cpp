#include "core/color/ramps.h"

#include <glm/exponential.hpp>

#include "core/base/text.h"

namespace fw {
namespace {

/// Colours spread evenly, clear at the cold end and solid from `solid_at` on.
Gradient spread(std::initializer_list<uint32_t> colors, float solid_at = 0.2F) {
  Gradient gradient;
  for (const uint32_t color : colors) {
    const double at = static_cast<double>(gradient.colors.size()) / static_cast<double>(colors.size() - 1);
    gradient.colors.push_back({snap_position(at), rgb(color)});
  }
  gradient.alphas = {{0, 0}, {solid_at, 1}, {1, 1}};
  if (solid_at == 0) gradient.alphas.erase(gradient.alphas.begin());
  return gradient;
}

Gradient banded(Gradient gradient) {
  const auto bands = static_cast<double>(gradient.colors.size() + 1);
  double band = 1;
  for (Stop<Rgb>& stop : gradient.colors) stop.at = snap_position(band++ / bands);
  gradient.alphas = {{0, 0}, {gradient.colors.front().at, 1}};
  gradient.interpolation = Interpolation::kConstant;
  return gradient;
}

}  // namespace

const std::vector<Ramp>& ramps() {
  static const std::vector<Ramp> library{
      {"classic", classic_gradient()},
      {"flame", spread({0x8A1A00, 0xE8500A, 0xFF8C1E, 0xFFC04A, 0xFFE9A0, 0xFFFFFF}, 0.1F)},
      {"black-body", black_body_gradient({1000, 3200})},
      {"doom", spread({0x0A0605, 0x5E1606, 0xB53A08, 0xDE5C0A, 0xD4861A, 0xC2A52C, 0xD6CE70, 0xFFFFFF}, 0.04F)},
      {"ember", spread({0x300400, 0x8C1404, 0xD83A08, 0xFF7A1C, 0xFFC060})},
      {"blue", spread({0x0A1490, 0x1040E8, 0x2882FF, 0x62C4FF, 0xBDEEFF, 0xFFFFFF}, 0.1F)},
      {"green", spread({0x044A18, 0x0C9A28, 0x38D838, 0x96F862, 0xDCFFB4, 0xFFFFFF}, 0.1F)},
      {"violet", spread({0x300878, 0x7418D8, 0xB840FF, 0xF07CFF, 0xFFC8F4, 0xFFFFFF}, 0.1F)},
      {"ghost", spread({0x06384A, 0x0E7C8C, 0x30BEB8, 0x88EEDA, 0xF0FFF8}, 0.25F)},
      {"water", spread({0x03183A, 0x06407C, 0x0E78B4, 0x3CB8DC, 0xA4ECF6, 0xFFFFFF}, 0)},
      {"pixel", banded(spread({0x8E1F1A, 0xD8431C, 0xF7871F, 0xFFCB3D, 0xFFF6C2}))},
      {"grey", spread({0x000000, 0xFFFFFF}, 0)},
  };
  return library;
}

const Gradient* find_ramp(std::string_view name) {
  for (const Ramp& ramp : ramps()) {
    if (same_name(ramp.name, name)) return &ramp.gradient;
  }
  return nullptr;
}

Gradient black_body_gradient(Range kelvin) {
  constexpr int kSpans = 8;
  Gradient gradient{{}, {{0, 0}, {0.15F, 1}, {1, 1}}};
  for (int i = 0; i <= kSpans; ++i) {
    const float at = static_cast<float>(i) / kSpans;
    const vec3 light = black_body(within(kelvin, at)) * 0.06F * std::exp(at * 5.6F);
    gradient.colors.push_back({at, to_rgb(linear_to_srgb(1.0F - glm::exp(-light)))});
  }
  return gradient;
}

}  // namespace fw
