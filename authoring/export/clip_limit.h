// Makes the clips in a pack smaller.
#pragma once

#include "core/base/error.h"
#include "core/preset/preset.h"

namespace fw {

/// 0 is no limit.
struct ClipLimit {
  int side = 0;  ///< Of any clip's frames.
  /// About what the clips of unclipped or six-way light may take together. They all shrink alike, to two fifths at
  /// most.
  size_t bytes = 0;
};

/// A sheet that is also used as a picture, or whose cells lie in an atlas or between gaps, stays as it is.
void shrink_clips(const Preset& preset, ClipLimit limit, PackedAssets& assets, const Progress& progress);

}  // namespace fw
