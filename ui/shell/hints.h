// A few hints for the first run, one at a time, at the foot of the viewport.
#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/basics.h"

namespace fw {

/// Returns the room that is left above it.
Box draw_hint(Workspace& space, Box room);

}  // namespace fw
