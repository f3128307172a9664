// The runtime's host on a desktop: it finds assets on disk or in the program, and converts them on the way in.
#pragma once

#include "authoring/io/files.h"
#include "core/assets/load_assets.h"

namespace fw {

/// Relative names are relative to `folder`.
AssetHost file_host(const fs::path& folder);
}  // namespace fw
