// Colour spaces, the colour of hot matter, and colours as text.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "core/base/image.h"

namespace fw {

/// An sRGB colour as the artist picks it.
struct Rgb {
  uint8_t r = 0, g = 0, b = 0;
  bool operator==(const Rgb&) const = default;
};

constexpr Rgb rgb(uint32_t hex) {
  return {static_cast<uint8_t>(hex >> 16), static_cast<uint8_t>(hex >> 8), static_cast<uint8_t>(hex)};
}

inline vec3 to_floats(Rgb c) { return vec3(c.r, c.g, c.b) / 255.0F; }
inline Rgb to_rgb(vec3 c) { return {to_byte(c.r), to_byte(c.g), to_byte(c.b)}; }

vec3 srgb_to_linear(vec3 encoded);
vec3 linear_to_srgb(vec3 linear);
vec3 linear_to_oklab(vec3 linear);
vec3 oklab_to_linear(vec3 lab);

inline vec3 linear_light(Rgb c) { return srgb_to_linear(to_floats(c)); }
inline float luminance(vec3 linear) { return glm::dot(linear, vec3(0.2126F, 0.7152F, 0.0722F)); }

/// The linear sRGB colour of a black body, scaled so that its brightest channel is 1.
vec3 black_body(float kelvin);

/// Reads "#RRGGBB" or "#RGB" in either case; the "#" may be left out.
std::optional<Rgb> parse_color(std::string_view text);
std::string format_color(Rgb color);

}  // namespace fw
