#include "authoring/images/png_encode.h"

#include <png.h>

#include "core/base/error.h"

namespace fw {
namespace {

std::string encode(const void* pixels, ivec2 size, png_uint_32 format, Compression compression,
                   std::span<const Rgba> colors = {}) {
  png_image png{};
  png.colormap_entries = colors.size();
  png.version = PNG_IMAGE_VERSION;
  png.width = size.x;
  png.height = size.y;
  png.format = format;
  png.flags = compression == Compression::kFast ? PNG_IMAGE_FLAG_FAST : 0;
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);  // NOLINT(bugprone-implicit-widening-of-multiplication-result)
  std::string bytes(length, '\0');
  if (png_image_write_to_memory(&png, bytes.data(), &length, 0, pixels, 0, colors.data()) == 0) {
    fail("the PNG could not be encoded: {}", png.message);
  }
  bytes.resize(length);
  return bytes;
}

}  // namespace

std::string encode_png(const Image& image, Compression compression) {
  return encode(image.pixels.data(), image.size(), PNG_FORMAT_RGBA, compression);
}

std::string encode_png(const GreyImage& image) {
  return encode(image.pixels.data(), image.size(), PNG_FORMAT_GRAY, Compression::kSmall);
}

std::string encode_png(const GreyImage& indices, std::span<const Rgba> colors) {
  return encode(indices.pixels.data(), indices.size(), PNG_FORMAT_RGBA_COLORMAP, Compression::kSmall, colors);
}

std::string encode_png_16(const Raster<glm::u16vec3>& image) {
  return encode(image.pixels.data(), image.size(), PNG_FORMAT_LINEAR_RGB, Compression::kSmall);
}

}  // namespace fw
