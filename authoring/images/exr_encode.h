// Linear light as OpenEXR.
#pragma once

#include <string>

#include "core/base/image.h"

namespace fw {

/// Half floats, with alpha premultiplied as the format wants it.
std::string encode_exr(const FloatImage& light);

/// True if it has the header that `encode_exr` writes, and nothing more. Other programs add attributes of their own.
bool is_own_exr(std::string_view bytes);

}  // namespace fw
