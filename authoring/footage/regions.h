// Regions of a picture, as masks of 0 and 1.
#pragma once

#include "core/base/image.h"

namespace fw {

/// Of the connected areas whose score passes `floor` and somewhere reaches `peak`: the strongest, and any that rival
/// it.
GreyImage strongest_regions(const Raster<float>& score, float floor, float peak);

/// Adds each pixel that has the region above it and on both sides, as the steady core of a flame has.
void fill_hollows(GreyImage& region);

/// Follows `bright` pixels down from the region's lowest row, as long as they stay as narrow as the region. That takes
/// in the steady base of a flame and stops short of the wax below it.
void extend_down(GreyImage& region, const GreyImage& bright);

/// In pixels, roughly; 0 inside.
Raster<float> distance_to(const GreyImage& region);

/// The distance to the nearest pixel outside.
Raster<float> depth_in(const GreyImage& region);

/// Numbers the connected areas of `seeds` from 1, and grows them at one pace until they fill `room`. 0 elsewhere.
Raster<int> grow_blobs(const GreyImage& seeds, const GreyImage& room);

}  // namespace fw
