#include "core/media/picture.h"

#include <stb_image.h>

#include <array>
#include <cstring>
#include <memory>
#include <numeric>

#include "core/assets/png_decode.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace fw {
namespace {

template <typename T>
using StbPointer = std::unique_ptr<T, void (*)(void*)>;

const stbi_uc* data_of(std::string_view bytes) { return reinterpret_cast<const stbi_uc*>(bytes.data()); }

Image copy_of(const stbi_uc* pixels, ivec2 size) {
  Image image(size);
  std::memcpy(static_cast<void*>(image.pixels.data()), pixels, image.pixels.size() * sizeof(Rgba));
  return image;
}

ivec2 checked_size(std::string_view bytes) {
  ivec2 size(0);
  if (stbi_info_from_memory(data_of(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr) == 0) {
    fail("the file holds no picture that can be read; allowed: PNG, JPEG, GIF, BMP or TGA");
  }
  check_image_size(size.x, size.y);
  return size;
}

/// Walks the blocks of a GIF, since stb neither notices that one is cut short nor limits what it allocates.
int count_gif_frames(std::string_view bytes) {
  size_t at = 10;
  const auto next = [&]() -> size_t {
    if (at >= bytes.size()) fail("the GIF is cut short");
    return static_cast<uint8_t>(bytes[at++]);
  };
  const auto skip_color_table = [&](size_t flags) { at += (flags & 0x80U) != 0 ? size_t{6} << (flags & 7U) : 0; };
  skip_color_table(next());
  at += 2;
  int frames = 0;
  for (size_t block = next(); block != ';'; block = next()) {
    if (block == ',') {
      at += 8;
      skip_color_table(next());
      ++frames;
    }
    next();  // An extension's label, or the code size of a frame.
    for (size_t length = next(); length > 0; length = next()) at += length;
  }
  return frames;
}

}  // namespace

bool is_picture_name(std::string_view name) {
  constexpr std::array kExtensions{".png", ".jpg", ".jpeg", ".bmp", ".tga"};
  return std::find(kExtensions.begin(), kExtensions.end(), extension_of(name)) != kExtensions.end();
}

Image decode_picture(std::string_view bytes) {
  if (is_png(bytes)) return decode_png(bytes);
  ivec2 size = checked_size(bytes);
  const StbPointer<stbi_uc> pixels(
      stbi_load_from_memory(data_of(bytes), static_cast<int>(bytes.size()), &size.x, &size.y, nullptr, 4),
      stbi_image_free);
  if (!pixels) fail("the picture is damaged or cut short ({})", stbi_failure_reason());
  return copy_of(pixels.get(), size);
}

GifFrames decode_gif(std::string_view bytes) {
  constexpr int64_t kMostPixels = 100'000'000;
  ivec2 size = checked_size(bytes);
  if (int64_t{count_gif_frames(bytes)} * size.x * size.y > kMostPixels) {
    fail("the GIF holds more than {} million pixels in all; convert it to a video, which is streamed",
         kMostPixels / 1'000'000);
  }
  int* delays = nullptr;
  int count = 0;
  const StbPointer<stbi_uc> pixels(stbi_load_gif_from_memory(data_of(bytes), static_cast<int>(bytes.size()), &delays,
                                                             &size.x, &size.y, &count, nullptr, 4),
                                   stbi_image_free);
  if (!pixels || count == 0) fail("the GIF is damaged or holds no picture");
  const StbPointer<int> owned_delays(delays, stbi_image_free);
  // Browsers show a frame of under 20 ms for 100 ms.
  std::replace_if(
      delays, delays + count, [](int milliseconds) { return milliseconds < 20; }, 100);
  GifFrames gif{{}, static_cast<float>(1000.0 * count / std::accumulate(delays, delays + count, 0.0))};
  double shown_until = 0;
  for (int i = 0; i < count; ++i) {
    shown_until += delays[i] / 1000.0 * gif.fps;
    while (static_cast<double>(gif.frames.size()) + 0.5 < shown_until) {
      gif.frames.push_back(copy_of(pixels.get() + sizeof(Rgba) * i * size.x * size.y, size));
    }
  }
  return gif;
}

}  // namespace fw
