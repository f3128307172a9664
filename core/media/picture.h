// Still pictures and GIFs.
#pragma once

#include <string_view>

#include "core/base/image.h"

namespace fw {

/// True for PNG, JPEG, BMP and TGA, by the name's extension.
bool is_picture_name(std::string_view name);

Image decode_picture(std::string_view bytes);

struct GifFrames {
  std::vector<Image> frames;  ///< Composed, and repeated where need be so that they are evenly timed.
  float fps = 10;
};

GifFrames decode_gif(std::string_view bytes);

}  // namespace fw
