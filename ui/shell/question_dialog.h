// Errors and questions, one at a time.
#pragma once

#include "ui/shell/workspace.h"

namespace fw {

void draw_question(Workspace& space);

}  // namespace fw
