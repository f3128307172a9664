#include "authoring/images/exr_encode.h"

#include <IexBaseExc.h>
#include <ImfChannelList.h>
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

bool is_own_exr(std::string_view bytes) {
  try {
    Imf::StdISStream stream;
    stream.str(std::string(bytes));
    const Imf::RgbaInputFile file(stream);
    const Imf::Header plain;
    for (auto attribute = file.header().begin(); attribute != file.header().end(); ++attribute) {
      if (plain.find(attribute.name()) == plain.end() && attribute.name() != std::string_view("type")) return false;
    }
    return file.channels() == Imf::WRITE_RGBA && file.header().channels()["R"].type == Imf::HALF;
  } catch (const Iex::BaseExc&) {
    return false;
  }
}

}  // namespace fw
