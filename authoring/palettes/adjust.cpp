#include "authoring/palettes/adjust.h"

namespace fw {
namespace {

Gradient banded(const Gradient& smooth, int bands) {
  Gradient gradient{{}, {}, Interpolation::kConstant};
  for (int i = 0; i < std::max(bands, 2); ++i) {
    // The first and last bands keep the ramp's ends, so a clear cold end stays clear.
    const vec4 color = sample(smooth, bands > 1 ? static_cast<float>(i) / static_cast<float>(bands - 1) : 0.5F);
    const float at = snap_position(static_cast<double>(i) / bands);
    gradient.colors.push_back({at, to_rgb(color)});
    gradient.alphas.push_back({at, snap_position(color.a)});
  }
  return gradient;
}

}  // namespace

Table describe(PaletteShift& s) {
  Table t;
  t.number("hue", "Hue", s.hue, "°", {-180, 180}, {-360, 360}, "Turns every colour round the hue circle.");
  t.number("temperature", "Temperature", s.temperature, "", {-1, 1}, {-1, 1},
           "As if the flame were cooler and redder, or hotter and bluer.");
  t.number("bands", "Bands", s.bands, "", {0, 16}, {0, 256}, "Makes the ramp that many flat colours.").zero("smooth");
  return t;
}

Rgb shifted(Rgb color, const PaletteShift& shift) {
  if (shift.hue == 0 && shift.temperature == 0) return color;
  const vec3 before = linear_light(color);
  const vec3 lab = linear_to_oklab(before);
  const float c = cos_turns(shift.hue / 360.0);
  const float s = sin_turns(shift.hue / 360.0);
  vec3 light = glm::max(oklab_to_linear({lab.x, lab.y * c - lab.z * s, lab.y * s + lab.z * c}), 0.0F);
  // Equal steps of mireds look like equal steps of colour.
  light *= black_body(1e6F / (300 - 190 * shift.temperature)) / black_body(1e6F / 300);
  return to_rgb(linear_to_srgb(light * (max_of(before) / std::max(max_of(light), 1e-6F))));
}

Gradient shifted(Gradient gradient, const PaletteShift& shift) {
  for (Stop<Rgb>& stop : gradient.colors) stop.value = shifted(stop.value, shift);
  return shift.bands > 0 && !gradient.none() ? banded(gradient, shift.bands) : gradient;
}

Gradient ramp_from_picture(const Image& picture) {
  constexpr int kLevels = 12;
  std::array<glm::dvec4, kLevels> sums{};
  for (const Rgba pixel : picture.pixels) {
    const vec4 c = to_floats(pixel);
    const double chroma = max_of(vec3(c)) + max_of(-vec3(c));
    const int level = nearest_int(glm::dot(vec3(c), vec3(0.35F, 0.45F, 0.2F)) * (kLevels - 1));
    sums[level] += glm::dvec4(c.r, c.g, c.b, 1) * (c.a * (0.002 + chroma * chroma));
  }
  std::vector<Rgba> colors;
  for (const glm::dvec4& sum : sums) {
    if (sum.a > 0) colors.push_back(to_bytes(vec4(sum / sum.a)));
  }
  Gradient ramp = colors.empty() ? solid_gradient({}) : gradient_through(colors);
  ramp.alphas = {{0, 0}, {0.15F, 1}, {1, 1}};
  return ramp;
}

}  // namespace fw
