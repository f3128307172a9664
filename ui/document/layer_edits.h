// Edits of the list of layers. Names and streams stay unique, and references between layers stay true.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// A file's defaults are those of the first release. These two have the better values that new work gets.
Layer new_sprite_layer(Role role);
Preset new_work();

/// In a scene of sprites a new map stands on a card; otherwise it fills the picture.
Layer new_map_layer(const Preset& preset);

/// Gives the layer a name and a stream of its own, so it serves for a duplicate too.
void insert_layer(Preset& preset, Layer layer, size_t index);

/// An empty name changes nothing.
void rename_layer(Preset& preset, size_t index, const std::string& name);

void move_layer(Preset& preset, size_t from, size_t to);
/// With all that is born from it.
void delete_layer(Preset& preset, size_t index);

struct LayerRow {
  size_t layer = 0;
  int depth = 0;
};
/// Each layer followed by those that are born from it, and otherwise in their order.
std::vector<LayerRow> layer_tree(const Preset& preset);

/// Gives a sprite layer another clip. `grid` is 0 if the clip's sidecar says it.
void set_clip(SpriteSettings& sprites, const std::string& file, ivec2 grid = ivec2(0));

/// The grid that a name such as "Flame_16x4.png" announces for a sheet of that size; 0 if none does.
ivec2 grid_from_name(const std::string& name, ivec2 sheet_size);

}  // namespace fw
