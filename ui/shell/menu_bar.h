// The menus, and the shortcuts that they show.
#pragma once

#include "ui/shell/studio.h"

namespace fw {

/// Returns the bar's height.
float draw_menu_bar(Workspace& space, Panels& panels);

}  // namespace fw
