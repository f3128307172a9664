#include "core/color/color.h"

#include <fmt/core.h>

#include <charconv>
#include <glm/exponential.hpp>
#include <glm/gtc/color_space.hpp>
#include <glm/matrix.hpp>

namespace fw {
namespace {

// Oklab's two matrices (Ottosson, 2020), written by rows and so applied as `vector * matrix`.
const mat3 kLinearToCones(0.4122214708F, 0.5363325363F, 0.0514459929F,  //
                          0.2119034982F, 0.6806995451F, 0.1073969566F,  //
                          0.0883024619F, 0.2817188376F, 0.6299787005F);
const mat3 kConesToLab(0.2104542553F, 0.7936177850F, -0.0040720468F,  //
                       1.9779984951F, -2.4285922050F, 0.4505937099F,  //
                       0.0259040371F, 0.7827717662F, -0.8086757660F);
const mat3 kXyzToLinear(3.2406F, -1.5372F, -0.4986F,  //
                        -0.9689F, 1.8758F, 0.0415F,   //
                        0.0557F, -0.2040F, 1.0570F);

/// The CIE 1931 observer, by the multi-lobe fit of Wyman, Sloan and Shirley (2013).
vec3 observer(float nanometres) {
  const auto lobe = [=](float peak, float below, float above) {
    const float t = (nanometres - peak) / (nanometres < peak ? below : above);
    return std::exp(-0.5F * t * t);
  };
  return {
      1.056F * lobe(599.8F, 37.9F, 31.0F) + 0.362F * lobe(442.0F, 16.0F, 26.7F) - 0.065F * lobe(501.1F, 20.4F, 26.2F),
      0.821F * lobe(568.8F, 46.9F, 40.5F) + 0.286F * lobe(530.9F, 16.3F, 31.1F),
      1.217F * lobe(437.0F, 11.8F, 36.0F) + 0.681F * lobe(459.0F, 26.0F, 13.8F)};
}

}  // namespace

vec3 srgb_to_linear(vec3 encoded) { return glm::convertSRGBToLinear(encoded); }
vec3 linear_to_srgb(vec3 linear) { return glm::convertLinearToSRGB(linear, 2.4F); }

vec3 linear_to_oklab(vec3 linear) { return glm::pow(linear * kLinearToCones, vec3(1.0F / 3)) * kConesToLab; }

vec3 oklab_to_linear(vec3 lab) {
  static const mat3 lab_to_cones = glm::inverse(kConesToLab);
  static const mat3 cones_to_linear = glm::inverse(kLinearToCones);
  const vec3 cones = lab * lab_to_cones;
  return (cones * cones * cones) * cones_to_linear;
}

vec3 black_body(float kelvin) {
  constexpr float kSecondRadiationConstant = 14387.77F;  // micrometre kelvins
  vec3 xyz(0);
  for (int nanometres = 380; nanometres <= 780; nanometres += 5) {
    const float microns = static_cast<float>(nanometres) / 1000;
    const float radiance = 1 / (std::pow(microns, 5.0F) * std::expm1(kSecondRadiationConstant / (microns * kelvin)));
    xyz += observer(static_cast<float>(nanometres)) * radiance;
  }
  const vec3 linear = glm::max(xyz * kXyzToLinear, 0.0F);
  return linear / max_of(linear);
}

std::optional<Rgb> parse_color(std::string_view text) {
  if (text.starts_with('#')) text.remove_prefix(1);
  uint32_t value = 0;
  const char* end = text.data() + text.size();
  if (std::from_chars(text.data(), end, value, 16).ptr != end) return std::nullopt;
  if (text.size() == 3) return rgb(((value & 0xF00U) << 8 | (value & 0xF0U) << 4 | (value & 0xFU)) * 0x11U);
  return text.size() == 6 ? std::optional(rgb(value)) : std::nullopt;
}

std::string format_color(Rgb color) { return fmt::format("#{:02X}{:02X}{:02X}", color.r, color.g, color.b); }

}  // namespace fw
