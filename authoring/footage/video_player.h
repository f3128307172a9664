// A video or an animated picture, played straight into a layer's texture.
#pragma once

#include "authoring/footage/footage.h"
#include "core/assets/asset_host.h"

namespace fw {

/// Frames are at most 512 pixels a side, keyed from black unless they have alpha, and faded at their edges.
std::shared_ptr<const Video> play_video(const fs::path& path, const Progress& progress = {});

}  // namespace fw
