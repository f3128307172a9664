// What layers take from other layers: their births, and their shape.
#pragma once

#include <optional>

#include "core/preset/preset.h"

namespace fw {

/// No pool holds more, and no step bears more.
inline constexpr double kMaxBirths = 4e6;

/// The sprite layer that this one is born from; nothing if it names none, or none that there is.
std::optional<size_t> parent_of(const Preset& preset, size_t layer);
/// The layer, its parent, and so on to the first of its line. It stops before it would come round again.
std::vector<size_t> line_of(const Preset& preset, size_t layer);
/// Refuses, by name, layers that are born from each other in a circle, and a chain that would bear too many.
void check_descent(const Preset& preset);

/// The layer whose shape this one has: itself, unless it shares another's. Null if that is not there.
const Layer* shape_owner(const Preset& preset, const Layer& layer);
/// A layer's emitter as it plays, with the shape that it shares.
EmitterSettings playing_emitter(const Preset& preset, const Layer& layer);

}  // namespace fw
