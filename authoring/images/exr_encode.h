// Linear light as OpenEXR.
#pragma once

#include <string>

#include "core/base/image.h"

namespace fw {

/// Half floats, with alpha premultiplied as the format wants it.
std::string encode_exr(const FloatImage& light);

}  // namespace fw
