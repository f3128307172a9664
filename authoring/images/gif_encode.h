// Indexed frames as a GIF.
#pragma once

#include <span>
#include <string>

#include "core/base/image.h"

namespace fw {

/// A colour of alpha 0 is clear. A GIF counts hundredths of a second, and browsers slow down a frame of under two, so
/// above 50 frames a second some are left out. The whole keeps its length.
std::string encode_gif(const std::vector<GreyImage>& frames, std::span<const Rgba> colors, float fps, bool loops);

}  // namespace fw
