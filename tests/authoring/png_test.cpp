#include <png.h>

#include "authoring/images/png_encode.h"
#include "authoring/images/sheet_decode.h"
#include "authoring/io/shipped.h"
#include "core/assets/png_decode.h"
#include "core/base/hash.h"
#include "tests/support.h"

namespace fw::test {
namespace {

/// Unlike stb, libpng checks every checksum.
Image read_by_libpng(const std::string& bytes) {
  png_image png{};
  png.version = PNG_IMAGE_VERSION;
  EXPECT_TRUE(png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()));
  png.format = PNG_FORMAT_RGBA;
  Image image(ivec2(png.width, png.height));
  EXPECT_TRUE(png_image_finish_read(&png, nullptr, image.pixels.data(), 0, nullptr));
  EXPECT_EQ(png.warning_or_error, 0) << png.message;
  return image;
}

Image noise_with_gaps(ivec2 size) {
  Image image(size);
  for (size_t i = 0; i < image.pixels.size(); ++i) {
    const auto byte = [i](int channel) { return static_cast<uint8_t>(hash(1, i, channel)); };
    if (i / 50 % 3 != 0) image.pixels[i] = {byte(0), byte(1), byte(2), byte(3)};
  }
  return image;
}

TEST(OwnPng, KeepsEveryPixelInOneBandOrInSeveral) {
  for (const ivec2 size : {ivec2(1, 1), ivec2(1, 300), ivec2(301, 1), ivec2(37, 41), ivec2(1100, 1000)}) {
    const Image image = noise_with_gaps(size);
    const GreyImage grey = map_pixels(image, [](Rgba c) { return c.r; });
    const Image grey_in_color = map_pixels(grey, [](uint8_t level) { return Rgba{level, level, level, 255}; });
    for (const Compression compression : {Compression::kSmall, Compression::kFast, Compression::kQuickToRead}) {
      for (const auto& [png, wanted] : {std::pair(encode_png(image, compression), image),
                                        std::pair(encode_png(grey, compression), grey_in_color)}) {
        EXPECT_TRUE(read_by_libpng(png) == wanted) << size.x;
        EXPECT_TRUE(decode_own_png(png) == wanted) << size.x;
      }
    }
  }
}

TEST(OwnPng, IsWhatEveryShippedSheetIs) {
  int sheets = 0;
  for (const auto& [name, bytes] : shipped_files()) {
    if (!name.starts_with("clips/") || !name.ends_with(".png")) continue;
    EXPECT_TRUE(decode_own_png(bytes) == decode_png(bytes)) << name;
    ++sheets;
  }
  EXPECT_GT(sheets, 40);
}

TEST(OwnPng, OfAnotherKindOrCutShortIsRefused) {
  const std::string png = encode_png(noise_with_gaps({40, 40}));
  EXPECT_THROW(decode_own_png(png.substr(0, png.size() / 2)), Error);
  EXPECT_THROW(decode_own_png(encode_png(DeepImage(4, 4))), Error);
}

}  // namespace
}  // namespace fw::test
