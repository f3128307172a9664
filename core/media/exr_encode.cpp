#include "core/media/exr_encode.h"

#include <tinyexr.h>
#include <array>
#include <cstdlib>
#include <memory>

#include "core/base/error.h"

namespace fw {

std::string encode_exr(const FloatImage& light) {
  // A file lists its channels in the order of their names.
  constexpr std::array kNames{'A', 'B', 'G', 'R'};
  std::array<Raster<float>, 4> planes;
  std::array<unsigned char*, 4> pointers{};
  std::array<EXRChannelInfo, 4> channels{};
  for (int c = 0; c < 4; ++c) {
    planes[c] = map_pixels(light, [c](vec4 pixel) { return pixel[3 - c]; });
    pointers[c] = reinterpret_cast<unsigned char*>(planes[c].pixels.data());
    channels[c].name[0] = kNames[c];
  }
  std::array<int, 4> given{};
  std::array<int, 4> stored{};
  given.fill(TINYEXR_PIXELTYPE_FLOAT);
  stored.fill(TINYEXR_PIXELTYPE_HALF);

  EXRImage image;
  InitEXRImage(&image);
  image.images = pointers.data();
  image.width = light.width;
  image.height = light.height;
  EXRHeader header;
  InitEXRHeader(&header);
  header.num_channels = image.num_channels = 4;
  header.channels = channels.data();
  header.pixel_types = given.data();
  header.requested_pixel_types = stored.data();
  header.compression_type = TINYEXR_COMPRESSIONTYPE_ZIP;

  unsigned char* memory = nullptr;
  const size_t size = SaveEXRImageToMemory(&image, &header, &memory, nullptr);
  const std::unique_ptr<unsigned char, void (*)(void*)> owned(memory, std::free);
  if (size == 0) fail("the EXR could not be encoded");
  return {reinterpret_cast<const char*>(memory), size};
}

}  // namespace fw
