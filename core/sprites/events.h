// What happened to a layer's sprites in its last step, for the layers that are born from them.
#pragma once

#include "core/sprites/sprite_system.h"

namespace fw {

/// Oldest sprite first.
void list_events(const SpriteSystem& system, const Emitter& emitter, Trigger trigger, std::vector<Event>& events);

}  // namespace fw
