// The fine noise that gas carries.
#pragma once

#include "core/base/image.h"

namespace fw {

inline constexpr int kCurlSide = 64;

/// A repeating block, as kCurlSide slices one below the other. Its colour is a swirl without divergence, and its alpha
/// plain noise; each is 128 at its mean.
const Image& curl_block();

}  // namespace fw
