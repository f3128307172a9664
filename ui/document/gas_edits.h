// New gas layers, boxes that fit them, and the sprites that take their place.
#pragma once

#include "core/effect/effect.h"

namespace fw {

/// A steady fire, and an explosion, in proportion to the picture.
Layer new_gas_layer(const Preset& preset);
Layer new_gas_burst(const Preset& preset);
/// Gas that burns on that layer's shape, with a power that suits the size of `emitter`, which is its running one.
Layer gas_on_shape(const Layer& owner, const Emitter& emitter);
/// Flame and smoke behind each of that layer's sprites.
Layer gas_trail(const Layer& carrier);

/// Makes the layer's box hold its fuel, wherever that goes, and what a coarse trial shows of its flames and smoke.
/// Throws if it gives no fuel.
void fit_gas_box(Preset& preset, size_t layer, const AssetSet& assets);

/// What the artist should know of the gas as it burns now; empty if all is well.
std::string box_advice(const GasLayer& layer);

/// Gives the clip to the sprite layer that was made from that gas, or to a new one that stands in its place, and hides
/// the gas. Returns that layer.
size_t play_gas_clip(Preset& preset, size_t gas, const std::string& file, const ClipInfo& info);

}  // namespace fw
