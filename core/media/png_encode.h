// Pictures as PNG.
#pragma once

#include <string>

#include "core/base/image.h"

namespace fw {

enum class Compression : uint8_t { kSmall, kFast };

std::string encode_png(const Image& image, Compression compression = Compression::kSmall);
std::string encode_png(const GreyImage& image);

}  // namespace fw
