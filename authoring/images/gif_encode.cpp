#include "authoring/images/gif_encode.h"

#include <gif_lib.h>
#include <array>
#include <memory>

#include "core/base/error.h"

namespace fw {
namespace {

void check(int status) {
  if (status == GIF_ERROR) fail("the GIF could not be encoded");
}

void put_endless_loop(GifFileType* gif) {
  constexpr std::array<GifByteType, 3> kForEver{1, 0, 0};
  check(EGifPutExtensionLeader(gif, APPLICATION_EXT_FUNC_CODE));
  check(EGifPutExtensionBlock(gif, 11, "NETSCAPE2.0"));
  check(EGifPutExtensionBlock(gif, kForEver.size(), kForEver.data()));
  check(EGifPutExtensionTrailer(gif));
}

void put_frame(GifFileType* gif, GreyImage frame, int hundredths, int clear) {
  const GraphicsControlBlock control{clear == NO_TRANSPARENT_COLOR ? DISPOSE_DO_NOT : DISPOSE_BACKGROUND, false,
                                     hundredths, clear};
  std::array<GifByteType, 4> bytes{};
  EGifGCBToExtension(&control, bytes.data());
  check(EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, bytes.size(), bytes.data()));
  check(EGifPutImageDesc(gif, 0, 0, frame.width, frame.height, false, nullptr));
  for (int y = 0; y < frame.height; ++y) check(EGifPutLine(gif, frame.row(y), frame.width));
}

}  // namespace

std::string encode_gif(const std::vector<GreyImage>& frames, std::span<const Rgba> colors, float fps, bool loops) {
  std::array<GifColorType, 256> table{};
  int clear = NO_TRANSPARENT_COLOR;
  for (size_t i = 0; i < colors.size(); ++i) {
    table[i] = {colors[i].r, colors[i].g, colors[i].b};
    if (colors[i].a == 0) clear = static_cast<int>(i);
  }
  const int bits = std::max(GifBitSize(static_cast<int>(colors.size())), 2);
  const ColorMapObject map{1 << bits, bits, false, table.data()};

  std::string bytes;
  const auto append = [](GifFileType* file, const GifByteType* data, int size) {
    static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(data), size);
    return size;
  };
  std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(EGifOpen(&bytes, append, nullptr),
                                                           [](GifFileType* file) { EGifCloseFile(file, nullptr); });
  EGifSetGifVersion(gif.get(), true);
  check(EGifPutScreenDesc(gif.get(), frames[0].width, frames[0].height, 8, std::max(clear, 0), &map));
  if (loops) put_endless_loop(gif.get());
  const auto start_of = [&](size_t frame) { return nearest_int(static_cast<double>(frame) * 100 / fps); };
  for (size_t i = 0, next = 1; i < frames.size(); i = next++) {
    while (next < frames.size() && (start_of(next) - start_of(i) < 2 || start_of(frames.size()) - start_of(next) < 2))
      ++next;
    put_frame(gif.get(), frames[i], std::max(start_of(next) - start_of(i), 2), clear);
  }
  gif.reset();
  return bytes;
}

}  // namespace fw
