// From frames to a sheet, with motion vectors if they are wanted.
#pragma once

#include "core/assets/clip.h"
#include "core/base/error.h"

namespace fw {

/// `frames` have straight alpha. The grid, the frame count and the motion scale of `info` are filled in here.
Sheet build_sheet(const std::vector<Image>& frames, ClipInfo info, bool motion_vectors, const Progress& progress = {});

}  // namespace fw
