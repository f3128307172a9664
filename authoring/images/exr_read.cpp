// OpenEXR.
#include <ImfChannelList.h>
#include <ImfRgbaFile.h>
#include <ImfStandardAttributes.h>
#include <ImfStdIO.h>

#include <Iex.h>
#include <algorithm>

#include "authoring/images/picture_format.h"
#include "core/base/error.h"
#include "core/base/text.h"

namespace fw {
namespace {

/// The layer that holds the picture itself. Renderers name it in their own ways.
std::string beauty_layer(const Imf::ChannelList& channels) {
  if (channels.findChannel("R") != nullptr || channels.findChannel("Y") != nullptr) return "";
  std::set<std::string> layers;
  channels.layers(layers);
  std::erase_if(layers, [&](const std::string& layer) { return channels.findChannel(layer + ".R") == nullptr; });
  if (layers.empty()) fail("the EXR has no channels of colour");
  const auto beauty = std::ranges::find_if(layers, [](const std::string& layer) {
    return std::ranges::any_of(std::array{"combined", "beauty", "rgba", "image"},
                               [&](const char* word) { return holds_words(layer, word); });
  });
  return beauty != layers.end() ? *beauty : *layers.begin();
}

template <typename Use>
auto with_exr(std::string_view bytes, Use use) {
  try {
    // The library sets memory aside as it opens a file.
    Imf::Header::setMaxImageSize(2 * kMaxImageSide, 2 * kMaxImageSide);
    Imf::Header::setMaxTileSize(kMaxImageSide / 4, kMaxImageSide / 4);
    Imf::StdISStream stream;
    stream.str(std::string(bytes));
    Imf::RgbaInputFile file(stream);
    return use(file);
  } catch (const Iex::BaseExc& error) {
    fail("the EXR is damaged, cut short or too large ({})", error.what());
  }
}

ivec2 size_of(const Imath::Box2i& window) { return {window.size().x + 1, window.size().y + 1}; }

PictureHeader read_exr_header(std::string_view bytes) {
  return with_exr(bytes, [](const Imf::RgbaInputFile& file) {
    PictureHeader header{
        size_of(file.displayWindow()), Orientation::kUpright, {.transfer = Transfer::kLinear, .premultiplied = true}};
    if (Imf::hasChromaticities(file.header())) {
      const Imf::Chromaticities& c = Imf::chromaticities(file.header());
      header.encoding.set_primaries(
          {{{c.red.x, c.red.y}, {c.green.x, c.green.y}, {c.blue.x, c.blue.y}, {c.white.x, c.white.y}}});
    }
    return header;
  });
}

/// The picture is the display window. The pixels that are stored may fill less of it, or more.
Image decode_exr(std::string_view bytes, const PictureHeader& header) {
  return with_exr(bytes, [&](Imf::RgbaInputFile& file) {
    file.setLayerName(beauty_layer(file.header().channels()));
    const Imath::Box2i data = file.dataWindow();
    check_image_size(size_of(data).x, size_of(data).y);
    Raster<Imf::Rgba> stored(size_of(data), Imf::Rgba(0, 0, 0, 0));
    file.setFrameBuffer(Imf::ComputeBasePointer(stored.pixels.data(), data), 1, stored.width);
    file.readPixels(data.min.y, data.max.y);
    const Imath::V2i shift = file.displayWindow().min;
    const float cover_outside = (file.channels() & Imf::WRITE_A) != 0 ? 0 : 1;
    const auto read_row = [&](int y, std::span<vec4> row) {
      for (int x = 0; x < header.size.x; ++x) {
        const Imath::V2i at = shift + Imath::V2i(x, y);
        const Imf::Rgba c =
            data.intersects(at) ? stored.at(at.x - data.min.x, at.y - data.min.y) : Imf::Rgba(0, 0, 0, cover_outside);
        row[x] = vec4(c.r, c.g, c.b, c.a);
      }
    };
    return to_srgb(header.size, read_row, header.encoding);
  });
}

}  // namespace

const PictureFormat kExrFormat{[](std::string_view bytes) { return bytes.starts_with("v/1\x01"); }, read_exr_header,
                               decode_exr, nullptr};

}  // namespace fw
