// The one way in for pictures, whether they become clips, backdrops, emitters, palettes or references. A format is told
// by its bytes, and what the file says of its orientation, its colour and its timing is believed.
#pragma once

#include <optional>

#include "authoring/images/color_encoding.h"
#include "core/base/error.h"

namespace fw {

inline constexpr const char* kPictureFormats = "PNG, JPEG, WebP, TIFF, EXR, BMP or TGA";
/// True for those, by the name's extension.
bool is_picture_name(std::string_view name);

/// From the header alone, as it is stored. Refuses a size past the limits.
ivec2 picture_size(std::string_view bytes);
/// What of the file is left out.
Warnings picture_notes(std::string_view bytes);

/// Upright, in sRGB, with straight alpha. Of an animation, one picture.
Image decode_picture(std::string_view bytes, const ColorOverrides& overrides = {});
/// As a PNG that the runtime, which heeds no tag, reads rightly. One that needs no change comes back as it is.
std::string plain_png(std::string bytes);
/// The same for numbers that are not colours, such as motion vectors.
std::string data_png(std::string bytes);

inline constexpr int64_t kMaxAnimationPixels = 100'000'000;

struct Animation {
  std::vector<Image> pictures;  ///< Composed, and as `decode_picture` gives them.
  std::vector<double> seconds;  ///< How long each is shown.
};

/// How many pictures a GIF, an APNG or a WebP holds; 1 for anything else.
int count_pictures(std::string_view bytes);
Animation decode_animation(std::string_view bytes, const ColorOverrides& overrides = {});

}  // namespace fw
