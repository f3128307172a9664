// Layers and palettes as the JSON text that goes between studios.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// A preset of that layer alone. Asset names stay absolute, so they hold wherever it is pasted.
std::string copy_layer(const Preset& preset, size_t index);
std::string copy_palette(Gradient gradient);

/// One of the two is filled.
struct Clipping {
  std::optional<Preset> layers;
  std::optional<Gradient> palette;
};

/// Takes a whole preset, one layer's object, or a gradient.
Clipping read_clipping(const std::string& text);
/// Inserts all its layers at `index`, or none.
void paste_layers(Preset& preset, const Preset& clipping, size_t index);

}  // namespace fw
