// Ways to make one ramp from another, or from a picture.
#pragma once

#include "core/color/gradient.h"
#include "core/preset/param.h"

namespace fw {

struct PaletteShift {
  float hue = 0;
  float temperature = 0;
  int bands = 0;

  bool operator==(const PaletteShift&) const = default;
};

Table describe(PaletteShift& shift);

Rgb shifted(Rgb color, const PaletteShift& shift);
Gradient shifted(Gradient gradient, const PaletteShift& shift);
/// The picture's colours from its darkest to its brightest. Colourful pixels count most, so a flame outweighs its
/// background.
Gradient ramp_from_picture(const Image& picture);

}  // namespace fw
