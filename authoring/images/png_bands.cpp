#include "authoring/images/png_bands.h"

#include <zlib.h>

#include "core/threads/workers.h"

namespace fw {
namespace {

constexpr size_t kBytesInABand = 1 << 20;
constexpr std::string_view kZlibHeader = "\x78\x01";

struct Band {
  std::string deflated;
  uLong checksum = 0;
  size_t length = 0;
};

void filter_row(const uint8_t* row, const uint8_t* above, size_t length, size_t channels, PngFilter filter,
                uint8_t* out) {
  *out++ = static_cast<uint8_t>(filter);
  // With nothing to the left, Paeth guesses what is above.
  const size_t plain = filter == PngFilter::kPaeth ? channels : length;
  for (size_t i = 0; i < plain; ++i) out[i] = row[i] - above[i];
  for (size_t i = plain; i < length; ++i) out[i] = row[i] - paeth(row[i - channels], above[i], above[i - channels]);
}

/// A flush ends it on a whole byte, so that the next band can follow.
Band deflated(std::vector<uint8_t>& bytes, bool is_last) {
  constexpr int kMemoryLevel = 8;
  constexpr size_t kRoomToFlush = 16;
  z_stream stream{};
  if (deflateInit2(&stream, Z_BEST_SPEED, Z_DEFLATED, -MAX_WBITS, kMemoryLevel, Z_RLE) != Z_OK) throw std::bad_alloc();
  std::string out(deflateBound(&stream, bytes.size()) + kRoomToFlush, '\0');
  stream.next_in = bytes.data();
  stream.avail_in = bytes.size();
  stream.next_out = reinterpret_cast<Bytef*>(out.data());
  stream.avail_out = out.size();
  deflate(&stream, is_last ? Z_FINISH : Z_SYNC_FLUSH);
  deflateEnd(&stream);
  return {out.substr(0, stream.total_out), adler32_z(1, bytes.data(), bytes.size()), bytes.size()};
}

}  // namespace

std::string deflate_in_bands(const uint8_t* pixels, ivec2 size, int channels, PngFilter filter) {
  const size_t length = static_cast<size_t>(size.x) * channels;
  const int rows = static_cast<int>(kBytesInABand / (length + 1)) + 1;
  const std::vector<uint8_t> nothing(length);
  std::vector<Band> bands((size.y + rows - 1) / rows);
  on_new_threads(static_cast<int>(bands.size()), [&](int band) {
    const int first = band * rows;
    const int end = std::min(first + rows, size.y);
    std::vector<uint8_t> bytes((length + 1) * (end - first));
    for (int y = first; y < end; ++y) {
      const uint8_t* row = pixels + y * length;
      filter_row(row, y > 0 ? row - length : nothing.data(), length, channels, filter,
                 &bytes[(y - first) * (length + 1)]);
    }
    bands[band] = deflated(bytes, end == size.y);
  });

  std::string all(kZlibHeader);
  uLong checksum = 1;
  for (const Band& band : bands) {
    all += band.deflated;
    checksum = adler32_combine(checksum, band.checksum, static_cast<z_off_t>(band.length));
  }
  for (const int shift : {24, 16, 8, 0}) all += static_cast<char>(checksum >> shift);
  return all;
}

}  // namespace fw
