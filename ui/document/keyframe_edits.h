// Edits of keyframes, which stay in order.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// Adds a key, or replaces the one at that time. Returns its index.
size_t put_key(Points& keys, vec2 key);
/// Moves a key, but not past its neighbours.
void move_key(Points& keys, size_t index, vec2 key);
/// The fire starts from nothing.
void add_ignition(Preset& preset);
/// It burns for a while after its last keyframe, and then goes out.
void add_dying_down(Preset& preset);

}  // namespace fw
