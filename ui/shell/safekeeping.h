// What keeps the open work safe between saves: the autosave, its recovery, and reloading what changes on disk.
#pragma once

#include "ui/shell/workspace.h"

namespace fw {

/// Asks about each piece of work that a studio left behind when it crashed.
void offer_recovery(Workspace& space);
/// Call it every frame.
void keep_work_safe(Workspace& space);

}  // namespace fw
