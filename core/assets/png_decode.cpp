#include "core/assets/png_decode.h"

#include <cstring>
#include <memory>

#include "core/base/error.h"

// A private copy with PNG alone, so that the runtime stays small and cannot clash with its host's stb.
#define STB_IMAGE_STATIC
#define STBI_ONLY_PNG
#define STBI_NO_STDIO
#define STBI_NO_LINEAR
#ifndef __clang_analyzer__
#define STB_IMAGE_IMPLEMENTATION
#endif
#include <stb_image.h>

namespace fw {

bool is_png(std::string_view bytes) { return bytes.starts_with("\x89PNG\r\n\x1A\n"); }

Image decode_png(std::string_view bytes) {
  if (!is_png(bytes)) fail("this is not a PNG picture");
  const auto* data = reinterpret_cast<const stbi_uc*>(bytes.data());
  const auto length = static_cast<int>(bytes.size());
  int width = 0;
  int height = 0;
  if (stbi_info_from_memory(data, length, &width, &height, nullptr) != 0) check_image_size(width, height);
  const std::unique_ptr<stbi_uc, void (*)(void*)> pixels(
      stbi_load_from_memory(data, length, &width, &height, nullptr, 4), stbi_image_free);
  if (!pixels) fail("the PNG is damaged, cut short or too large ({})", stbi_failure_reason());
  Image image(width, height);
  std::memcpy(static_cast<void*>(image.pixels.data()), pixels.get(), image.pixels.size() * sizeof(Rgba));
  return image;
}

}  // namespace fw
