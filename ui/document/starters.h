// Layers that start from more than a role's defaults: things that fly, and what is born from them.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// A fireball that flies once across the picture, and dies where it hits.
Layer new_shot(const Preset& preset);
/// Glowing stones that are thrown up and bounce.
Layer new_debris();

/// Trails, bursts and marks for that sprite layer to bear, in proportion to its sprites.
std::vector<Layer> children_for(const Layer& parent);

/// A layer that had none moves to where its parent is, and gets a burst to bear. An empty name takes the parent away.
void set_parent(Preset& preset, size_t child, const std::string& parent);
/// After a layer has been given a parent: one that is born at hits needs the parent to collide.
void let_parent_collide(Preset& preset, size_t child);

}  // namespace fw
