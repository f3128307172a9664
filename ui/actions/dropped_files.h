// What a file that is dropped on the window is taken for.
#pragma once

#include "ui/shell/studio.h"

namespace fw {

void use_dropped_file(Workspace& space, Panels& panels, const fs::path& path);

}  // namespace fw
