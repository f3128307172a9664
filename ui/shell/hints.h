// A few hints for the first run, one at a time, at the foot of the viewport.
#pragma once

#include "ui/widgets/basics.h"

namespace fw {

/// `seen` counts those that the artist is past. Returns the room that is left above it.
Box draw_hint(int& seen, Box room);

}  // namespace fw
