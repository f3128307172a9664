// The eight controls that act on the whole fire, above the inspector's form.
#pragma once

#include "core/preset/preset.h"

namespace fw {

void draw_big_controls(Preset& preset);

}  // namespace fw
