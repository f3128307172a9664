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

/// Renderers name their layers in their own ways. The higher, the likelier that it is the picture of the fire.
int rank_of_layer(const std::string& layer) {
  const auto holds_any = [&](std::initializer_list<const char*> words) {
    return std::ranges::any_of(words, [&](const char* word) { return holds_words(layer, word); });
  };
  if (holds_any({"normal", "depth", "vector", "motion", "position", "albedo", "crypto", "denois", "mist"})) return 0;
  const bool beauty = holds_any({"combined", "beauty", "rgba", "image"}) || same_name(layer, "C");
  return 1 + (beauty ? 4 : 0) + (holds_any({"fire", "flame"}) ? 2 : 0) + (holds_any({"emi"}) ? 1 : 0);
}

/// Those with colour, the one to take first. The one without a name is the picture itself.
std::vector<std::string> color_layers(const Imf::ChannelList& channels) {
  if (channels.findChannel("R") != nullptr || channels.findChannel("Y") != nullptr) return {""};
  std::set<std::string> named;
  channels.layers(named);
  std::vector<std::string> layers(named.begin(), named.end());
  std::erase_if(layers, [&](const std::string& layer) { return channels.findChannel(layer + ".R") == nullptr; });
  if (layers.empty()) fail("the EXR has no channels of colour: none is called R or Y");
  std::ranges::stable_sort(layers, std::greater(), rank_of_layer);
  return layers;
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
    if (const std::vector<std::string> layers = color_layers(file.header().channels()); layers.size() > 1)
      header.notes.push_back(fmt::format("of the EXR's layers, {} is taken; left out: {}", layers[0],
                                         abridged({layers.begin() + 1, layers.end()})));
    return header;
  });
}

/// The picture is the display window. The pixels that are stored may fill less of it, or more.
Image decode_exr(std::string_view bytes, const PictureHeader& header) {
  return with_exr(bytes, [&](Imf::RgbaInputFile& file) {
    file.setLayerName(color_layers(file.header().channels())[0]);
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
