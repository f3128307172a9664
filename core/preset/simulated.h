// The part of a preset on which the state depends.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// The preset without what only changes how it is drawn.
Preset simulated_part(Preset preset);

/// The same, with only that layer and those that it depends on, in any way.
Preset simulated_part(const Preset& preset, size_t layer);

}  // namespace fw
