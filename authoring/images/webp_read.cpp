// WebP, still and animated, through libwebp.
#include <webp/demux.h>

#include <cstring>
#include <memory>

#include "authoring/images/picture_format.h"
#include "core/base/error.h"

namespace fw {
namespace {

WebPData webp_data(std::string_view bytes) { return {reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size()}; }

PictureHeader read_webp_header(std::string_view bytes) {
  const WebPData data = webp_data(bytes);
  const std::unique_ptr<WebPDemuxer, void (*)(WebPDemuxer*)> file(WebPDemux(&data), WebPDemuxDelete);
  if (!file) fail("the WebP is damaged or cut short");
  const auto chunk = [&](const char* name) {
    WebPChunkIterator found{};
    WebPDemuxGetChunk(file.get(), name, 1, &found);
    const std::string_view content(reinterpret_cast<const char*>(found.chunk.bytes), found.chunk.size);
    WebPDemuxReleaseChunkIterator(&found);
    return content;
  };
  PictureHeader header{
      ivec2(WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_WIDTH), WebPDemuxGetI(file.get(), WEBP_FF_CANVAS_HEIGHT)),
      exif_orientation(chunk("EXIF"))};
  header.encoding.set_profile(chunk("ICCP"));
  header.pictures = static_cast<int>(WebPDemuxGetI(file.get(), WEBP_FF_FRAME_COUNT));
  return header;
}

Animation decode_webp(std::string_view bytes, const PictureHeader& header) {
  const WebPData data = webp_data(bytes);
  const std::unique_ptr<WebPAnimDecoder, void (*)(WebPAnimDecoder*)> decoder(WebPAnimDecoderNew(&data, nullptr),
                                                                             WebPAnimDecoderDelete);
  Animation animation;
  for (int i = 0, began = 0, ends = 0; i < header.pictures; ++i, began = ends) {
    uint8_t* pixels = nullptr;
    if (!decoder || WebPAnimDecoderGetNext(decoder.get(), &pixels, &ends) == 0)
      fail("the WebP is damaged or cut short");
    Image picture(header.size);
    std::memcpy(static_cast<void*>(picture.pixels.data()), pixels, picture.pixels.size() * sizeof(Rgba));
    animation.pictures.push_back(to_srgb(std::move(picture), header.encoding));
    // Browsers show a picture of 10 ms or less for 100.
    animation.seconds.push_back(ends - began > 10 ? (ends - began) / 1000.0 : 0.1);
  }
  return animation;
}

Image decode_first_webp(std::string_view bytes, const PictureHeader& header) {
  return std::move(decode_webp(bytes, {header.size, header.orientation, header.encoding, 1}).pictures[0]);
}

bool is_webp(std::string_view bytes) {
  return bytes.starts_with("RIFF") && bytes.size() > 12 && bytes.substr(8, 4) == "WEBP";
}

}  // namespace

const PictureFormat kWebpFormat{is_webp, read_webp_header, decode_first_webp, decode_webp};

}  // namespace fw
