// Play, pause, step, the timeline, speed and seed.
#pragma once

#include "ui/shell/workspace.h"

namespace fw {

void draw_transport(Workspace& space);

void new_seed(Workspace& space);

}  // namespace fw
