// What `picture.h` needs of each format, and what their readers share.
#pragma once

#include "authoring/images/picture.h"

namespace fw {

struct PictureHeader {
  ivec2 size{0};
  Orientation orientation = Orientation::kUpright;
  ColorEncoding encoding;
  int pictures = 1;
  Warnings notes;
};

struct PictureFormat {
  bool (*holds)(std::string_view bytes);
  PictureHeader (*read_header)(std::string_view bytes);
  /// Through the header's encoding, but not yet upright. Its size is within the limits.
  Image (*decode)(std::string_view bytes, const PictureHeader& header);
  /// The same for every picture, of which there are several. Null for a format that has only one.
  Animation (*decode_all)(std::string_view bytes, const PictureHeader& header);
};

extern const PictureFormat kPngFormat;
extern const PictureFormat kGifFormat;
extern const PictureFormat kWebpFormat;
extern const PictureFormat kTiffFormat;
extern const PictureFormat kExrFormat;
/// JPEG, BMP and TGA. It holds whatever the others do not.
extern const PictureFormat kStbFormat;

/// The numbers of any picture that stb reads. Saved presets depend on its very bytes, since an emitter's are state.
Image decode_with_stb(std::string_view bytes);
/// Through `encoding`, from all the bits of a picture that has 16.
Image decode_deep_with_stb(std::string_view bytes, const ColorEncoding& encoding);

Orientation orientation_of(unsigned tag);
/// From a block of EXIF, with or without its "Exif" in front.
Orientation exif_orientation(std::string_view exif);

/// Lays the parts of a GIF or an APNG over each other.
class AnimationCanvas {
 public:
  /// What becomes of a part's area once it has been shown.
  enum class Disposal : uint8_t { kKeep, kClear, kRestore };

  explicit AnimationCanvas(ivec2 size) : canvas_(size) {}
  /// What reaches outside is left out. Unless it `blends`, a part replaces what is under it, clear pixels too.
  void show(const Image& part, ivec2 corner, bool blends, Disposal disposal, double seconds);

  Animation animation;

 private:
  Image canvas_;
};

}  // namespace fw
