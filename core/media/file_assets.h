// The runtime's host on a desktop: it finds assets on disk or in the program, and converts them on the way in.
#pragma once

#include "core/assets/assets.h"
#include "core/media/files.h"

namespace fw {

/// Relative names are relative to `folder`.
AssetHost file_host(const fs::path& folder);
inline std::shared_ptr<Assets> file_assets(const fs::path& folder) {
  return std::make_shared<Assets>(file_host(folder));
}

}  // namespace fw
