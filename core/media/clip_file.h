// A clip on disk: X.png, its sidecar X.json, and X.motion.png if it has motion vectors.
#pragma once

#include "core/assets/clip.h"
#include "core/media/files.h"

namespace fw {

/// Refuses, before any work is done, a place where the clip cannot be written, or where it would replace its own
/// `source` or JSON that is not a sidecar.
void check_clip_path(const fs::path& path, const fs::path& source = {});

void save_clip(const Sheet& sheet, const fs::path& path);

}  // namespace fw
