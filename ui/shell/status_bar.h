// Sprites, times and the latest message.
#pragma once

#include "ui/shell/workspace.h"

namespace fw {

void draw_status_bar(Workspace& space);

}  // namespace fw
