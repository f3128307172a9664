// Gathers what can be hit from a preset, its assets and its running layers.
#pragma once

#include "core/effect/running_layer.h"

namespace fw {

Channels tracks_of_collider(const Preset& preset, size_t index);

/// A mesh that is missing becomes a problem, and nothing meets it.
std::vector<Collider> set_up_colliders(const Preset& preset, const AssetSet& assets, ShapeCache& shapes,
                                       Warnings& problems);
/// The layers must be configured.
std::vector<CollidingBody> set_up_bodies(const std::vector<RunningLayer>& layers, ShapeCache& shapes);

}  // namespace fw
