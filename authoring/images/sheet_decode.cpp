#include "authoring/images/sheet_decode.h"

#include <libdeflate.h>

#include <cstring>
#include <memory>

#include "authoring/images/png_chunks.h"
#include "authoring/images/png_filters.h"
#include "core/assets/png_decode.h"
#include "core/base/error.h"

namespace fw {
namespace {

/// Both rows have a pixel of zeros before them.
template <std::ptrdiff_t kChannels>
void unfilter(PngFilter filter, uint8_t* row, const uint8_t* above, std::ptrdiff_t bytes) {
  const auto add = [=](auto guess) {
    for (std::ptrdiff_t i = 0; i < bytes; ++i) row[i] += guess(row[i - kChannels], above[i], above[i - kChannels]);
  };
  if (filter == PngFilter::kLeft) add([](int left, int /*up*/, int /*corner*/) { return left; });
  if (filter == PngFilter::kAbove) add([](int /*left*/, int up, int /*corner*/) { return up; });
  if (filter == PngFilter::kMean) add([](int left, int up, int /*corner*/) { return (left + up) / 2; });
  if (filter == PngFilter::kPaeth) add(paeth);
}

/// The rows are inflated into the end of the picture's own memory, so that each is read before it is written over.
template <std::ptrdiff_t kChannels>
Image inflated(const std::string& deflated, ivec2 size) {
  const std::ptrdiff_t row_bytes = size.x * kChannels;
  const auto all_bytes = static_cast<size_t>((row_bytes + 1) * size.y);
  Image image(size.x, size.y + size.y / size.x + 1);
  auto* stored = reinterpret_cast<uint8_t*>(image.pixels.data() + image.pixels.size()) - all_bytes;
  const std::unique_ptr<libdeflate_decompressor, void (*)(libdeflate_decompressor*)> inflater(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!inflater || libdeflate_zlib_decompress(inflater.get(), deflated.data(), deflated.size(), stored, all_bytes,
                                              nullptr) != LIBDEFLATE_SUCCESS)
    fail("the PNG is damaged or cut short");

  std::vector<uint8_t> row(kChannels + row_bytes);
  std::vector<uint8_t> above = row;
  for (int y = 0; y < size.y; ++y, stored += row_bytes + 1, row.swap(above)) {
    std::copy_n(stored + 1, row_bytes, &row[kChannels]);
    unfilter<kChannels>(PngFilter{stored[0]}, &row[kChannels], &above[kChannels], row_bytes);
    if constexpr (kChannels == 1) {
      std::transform(row.begin() + 1, row.end(), image.row(y), [](uint8_t grey) {
        return Rgba{grey, grey, grey, 255};
      });
    } else {
      std::memcpy(static_cast<void*>(image.row(y)), &row[kChannels], row_bytes);
    }
  }
  image.height = size.y;
  image.pixels.resize(static_cast<size_t>(size.x) * size.y);
  return image;
}

}  // namespace

Image decode_own_png(std::string_view png) {
  constexpr size_t kFormAt = 24;
  constexpr std::string_view kGrey("\x08\x00\x00\x00\x00", 5);
  constexpr std::string_view kRgba("\x08\x06\x00\x00\x00", 5);
  const ivec2 size = png_size(png);
  const std::string_view form = png.substr(kFormAt, kGrey.size());
  if ((form != kGrey && form != kRgba) || size.x == 0) fail("the PNG is neither plain grey nor plain RGBA");
  std::string deflated;
  deflated.reserve(png.size());
  for (const PngChunk& chunk : png_chunks(png)) {
    if (chunk.type == "IDAT") deflated += chunk.data;
  }
  return form == kGrey ? inflated<1>(deflated, size) : inflated<4>(deflated, size);
}

}  // namespace fw
