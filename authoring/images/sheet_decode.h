// Decodes the sheets that ship with the program, which is most of what a preset takes to open.
#pragma once

#include <string_view>

#include "core/base/image.h"

namespace fw {

/// The pixels that `decode_png` gives, sooner and with fewer copies. It takes only what `encode_png` writes of
/// bytes: RGBA or grey, and not interlaced.
Image decode_own_png(std::string_view png);

}  // namespace fw
