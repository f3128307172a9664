// Edits of the shapes that layers share, and of where they are lit.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// Makes the layer take the shape of the one of that name, and stand where that does. An empty name ends that, and
/// leaves it a copy.
void share_shape(Preset& preset, size_t layer, const std::string& owner);

/// Gives the layer's new text and font to the layers that had the same as it did `before`.
void spread_lettering(Preset& preset, size_t layer, const EmitterSettings& before);

/// Adds a point from which fire spreads over a layer's mesh, text or picture, or over a fire map's picture. With the
/// first one, the layers that burn on the same shape come to share it, the shape is drawn, the front gets a speed that
/// suits `size`, its diagonal in metres, and the effect starts cold. Returns the layer that holds the points.
size_t light_at(Preset& preset, size_t layer, vec3 point, float size);

}  // namespace fw
