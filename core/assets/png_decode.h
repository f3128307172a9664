// The one picture format that the runtime reads.
#pragma once

#include <string_view>

#include "core/base/image.h"

namespace fw {

bool is_png(std::string_view bytes);

/// From the header alone. Refuses a size past the limits.
ivec2 png_size(std::string_view bytes);

/// Any PNG, as 8-bit RGBA.
Image decode_png(std::string_view bytes);

}  // namespace fw
