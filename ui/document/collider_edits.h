// Edits of the list of colliders. Their tracks follow them.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// Its name, or else its shape.
std::string collider_title(const Preset& preset, size_t index);

/// Raises an ambient light that is still the default, so that solids can be seen where no fire lights them.
void brighten_surroundings(Preset& preset);

/// One of a size that suits the camera, beside what that looks at.
ColliderSettings new_collider(const Preset& preset, ColliderShape shape);
/// Gives it a name of its own. If no layer collides yet, all are made to, and it returns true.
bool append_collider(Preset& preset, ColliderSettings collider);
void duplicate_collider(Preset& preset, size_t index);
void delete_collider(Preset& preset, size_t index);

}  // namespace fw
