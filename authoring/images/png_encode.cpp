#include "authoring/images/png_encode.h"

#include <png.h>
#include <zlib.h>

#include <bit>

#include "authoring/images/png_bands.h"
#include "authoring/images/png_chunks.h"
#include "core/base/error.h"

namespace fw {
namespace {

std::string encode(const void* pixels, ivec2 size, png_uint_32 format, std::span<const Rgba> colors = {}) {
  png_image png{};
  png.colormap_entries = colors.size();
  png.version = PNG_IMAGE_VERSION;
  png.width = size.x;
  png.height = size.y;
  png.format = format;
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);  // NOLINT(bugprone-implicit-widening-of-multiplication-result)
  std::string bytes(length, '\0');
  if (png_image_write_to_memory(&png, bytes.data(), &length, 0, pixels, 0, colors.data()) == 0) {
    fail("the PNG could not be encoded: {}", png.message);
  }
  bytes.resize(length);
  return bytes;
}

/// libpng's short interface has no choice of filter, and would take 16 bits for linear, premultiplied light.
template <typename Pixel>
std::string encode_srgb(const Raster<Pixel>& image, int bits, int color_type, Compression compression) {
  std::string bytes;
  std::vector<png_bytep> rows(image.height);
  for (int y = 0; y < image.height; ++y) rows[y] = reinterpret_cast<png_bytep>(const_cast<Pixel*>(image.row(y)));
  png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
  png_infop info = png_create_info_struct(png);
  if (info == nullptr || setjmp(png_jmpbuf(png)) != 0) {
    png_destroy_write_struct(&png, &info);
    throw std::bad_alloc();
  }
  const auto append = [](png_structp writer, png_bytep data, size_t size) {
    static_cast<std::string*>(png_get_io_ptr(writer))->append(reinterpret_cast<const char*>(data), size);
  };
  png_set_write_fn(png, &bytes, append, [](png_structp /*unused*/) {});
  png_set_IHDR(png, info, image.width, image.height, bits, color_type, PNG_INTERLACE_NONE, 0, 0);
  png_set_sRGB(png, info, PNG_sRGB_INTENT_PERCEPTUAL);
  if (compression != Compression::kSmall) {
    png_set_filter(png, 0, PNG_FILTER_PAETH);
    png_set_compression_strategy(png, Z_RLE);
  }
  png_set_rows(png, info, rows.data());
  png_write_png(png, info, std::endian::native == std::endian::little ? PNG_TRANSFORM_SWAP_ENDIAN : 0, nullptr);
  png_destroy_write_struct(&png, &info);
  return bytes;
}

template <typename Pixel>
std::string encode_bytes(const Raster<Pixel>& image, char color_type, Compression compression) {
  if (compression == Compression::kSmall || image.empty()) return encode_srgb(image, 8, color_type, compression);
  std::string header;
  for (const int side : {image.width, image.height}) {
    for (const int shift : {24, 16, 8, 0}) header += static_cast<char>(side >> shift);
  }
  header += {8, color_type, 0, 0, 0};
  const std::string pixels =
      deflate_in_bands(reinterpret_cast<const uint8_t*>(image.pixels.data()), image.size(), sizeof(Pixel),
                       compression == Compression::kFast ? PngFilter::kPaeth : PngFilter::kAbove);
  const char intent = PNG_sRGB_INTENT_PERCEPTUAL;
  return png_of_chunks({{"IHDR", header}, {"sRGB", {&intent, 1}}, {"IDAT", pixels}, {"IEND", ""}});
}

}  // namespace

std::string encode_png(const Image& image, Compression compression) {
  return encode_bytes(image, PNG_COLOR_TYPE_RGBA, compression);
}

std::string encode_png(const GreyImage& image, Compression compression) {
  return encode_bytes(image, PNG_COLOR_TYPE_GRAY, compression);
}

std::string encode_png(const GreyImage& indices, std::span<const Rgba> colors) {
  return encode(indices.pixels.data(), indices.size(), PNG_FORMAT_RGBA_COLORMAP, colors);
}

std::string encode_png(const DeepImage& image) {
  return encode_srgb(image, 16, PNG_COLOR_TYPE_RGBA, Compression::kFast);
}

std::string encode_png_16(const Raster<glm::u16vec3>& image) {
  return encode(image.pixels.data(), image.size(), PNG_FORMAT_LINEAR_RGB);
}

}  // namespace fw
