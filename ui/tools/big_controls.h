// The eight controls that act on the whole fire, above the inspector's form.
#pragma once

#include "ui/shell/workspace.h"

namespace fw {

void draw_big_controls(Workspace& space);

}  // namespace fw
