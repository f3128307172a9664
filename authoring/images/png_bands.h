// Deflates a large sheet on all cores, which libpng cannot.
#pragma once

#include <string>

#include "authoring/images/png_filters.h"
#include "core/base/image.h"

namespace fw {

/// The data of a PNG's IDAT, with runs as its only repeats. The filter is `kAbove` or `kPaeth`. The bytes do not depend
/// on the number of cores.
std::string deflate_in_bands(const uint8_t* pixels, ivec2 size, int channels, PngFilter filter);

}  // namespace fw
