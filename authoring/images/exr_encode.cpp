#include "authoring/images/exr_encode.h"

#include <ImfHeader.h>
#include <ImfRgbaFile.h>
#include <ImfStdIO.h>

namespace fw {

std::string encode_exr(const FloatImage& light) {
  Raster<Imf::Rgba> halves(light.size(), Imf::Rgba(0, 0, 0, 0));
  std::ranges::transform(light.pixels, halves.pixels.begin(), [](vec4 c) { return Imf::Rgba(c.r, c.g, c.b, c.a); });
  Imf::StdOSStream stream;
  {
    // The file's table of rows is written as it closes.
    Imf::RgbaOutputFile file(stream, Imf::Header(light.width, light.height));
    file.setFrameBuffer(halves.pixels.data(), 1, light.width);
    file.writePixels(light.height);
  }
  return stream.str();
}

}  // namespace fw
