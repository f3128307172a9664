// The computed patterns of soil and of cracked crust.
#pragma once

#include "core/base/image.h"

namespace fw {

/// A tile of stony ground: slope along X and Z in red and green, lightness in blue, each 128 at its mean.
Image soil_tile();

inline constexpr int kCrustSide = 64;

/// A repeating block of 8x8x8 plates, as kCrustSide slices one below the other. body.frag names its channels.
Image crust_block();

}  // namespace fw
