// GIF, through giflib.
#include <gif_lib.h>

#include <memory>

#include "authoring/images/picture_format.h"
#include "core/base/error.h"

namespace fw {
namespace {

/// Walks the blocks, which tells how many pictures there are before any is decoded.
PictureHeader read_gif_header(std::string_view bytes) {
  size_t at = 6;
  const auto next = [&]() -> size_t {
    if (at >= bytes.size()) fail("the GIF is cut short");
    return static_cast<uint8_t>(bytes[at++]);
  };
  const auto skip_color_table = [&](size_t flags) { at += (flags & 0x80U) != 0 ? size_t{6} << (flags & 7U) : 0; };
  PictureHeader header{.pictures = 0};
  for (const int axis : {0, 1}) {
    header.size[axis] = static_cast<int>(next());
    header.size[axis] += static_cast<int>(next() << 8);
  }
  skip_color_table(next());
  at += 2;
  // Some programs leave out the byte that ends the file.
  while (at != bytes.size()) {
    const size_t block = next();
    if (block == ';') break;
    if (block == ',') {
      at += 8;
      skip_color_table(next());
      ++header.pictures;
    }
    next();  // An extension's label, or the code size of a picture.
    for (size_t length = next(); length > 0; length = next()) at += length;
  }
  return header;
}

void check_gif_read(int status) {
  if (status == GIF_ERROR) fail("the GIF is damaged or cut short");
}

Image read_gif_part(GifFileType* gif, int clear_index) {
  check_gif_read(DGifGetImageDesc(gif));
  const GifImageDesc& place = gif->Image;
  const ColorMapObject* colors = place.ColorMap != nullptr ? place.ColorMap : gif->SColorMap;
  check_image_size(place.Width, place.Height);
  if (colors == nullptr || place.Width == 0 || place.Height == 0)
    fail("the GIF is damaged: a picture has no colours or no pixels");
  GreyImage indices(place.Width, place.Height);
  // The first row and the step of each pass.
  const std::vector<ivec2> passes =
      place.Interlace ? std::vector<ivec2>{{0, 8}, {4, 8}, {2, 4}, {1, 2}} : std::vector<ivec2>{{0, 1}};
  for (const ivec2 pass : passes) {
    for (int y = pass.x; y < indices.height; y += pass.y)
      check_gif_read(DGifGetLine(gif, indices.row(y), indices.width));
  }
  return map_pixels(indices, [&](uint8_t index) {
    if (index == clear_index || index >= colors->ColorCount) return Rgba{};
    return Rgba{colors->Colors[index].Red, colors->Colors[index].Green, colors->Colors[index].Blue, 255};
  });
}

void read_gif_extension(GifFileType* gif, GraphicsControlBlock& control) {
  int code = 0;
  GifByteType* data = nullptr;
  check_gif_read(DGifGetExtension(gif, &code, &data));
  if (code == GRAPHICS_EXT_FUNC_CODE && data != nullptr) DGifExtensionToGCB(data[0], data + 1, &control);
  while (data != nullptr) check_gif_read(DGifGetExtensionNext(gif, &data));
}

Animation decode_gif(std::string_view bytes, const PictureHeader& header) {
  using enum AnimationCanvas::Disposal;
  constexpr GraphicsControlBlock kNoControl{DISPOSAL_UNSPECIFIED, false, 0, NO_TRANSPARENT_COLOR};
  const auto take = [](GifFileType* file, GifByteType* out, int wanted) {
    std::string_view& rest = *static_cast<std::string_view*>(file->UserData);
    const size_t size = rest.copy(reinterpret_cast<char*>(out), wanted);
    rest.remove_prefix(size);
    return static_cast<int>(size);
  };
  const std::unique_ptr<GifFileType, void (*)(GifFileType*)> gif(
      DGifOpen(&bytes, take, nullptr), [](GifFileType* file) { DGifCloseFile(file, nullptr); });
  check_gif_read(gif ? GIF_OK : GIF_ERROR);
  AnimationCanvas canvas(header.size);
  GraphicsControlBlock control = kNoControl;
  while (static_cast<int>(canvas.animation.pictures.size()) < header.pictures) {
    GifRecordType record = UNDEFINED_RECORD_TYPE;
    check_gif_read(DGifGetRecordType(gif.get(), &record));
    if (record != IMAGE_DESC_RECORD_TYPE) {
      read_gif_extension(gif.get(), control);
      continue;
    }
    const Image part = to_srgb(read_gif_part(gif.get(), control.TransparentColor), header.encoding);
    // Browsers show a picture of under two hundredths of a second for ten.
    canvas.show(part, {gif->Image.Left, gif->Image.Top}, true,
                control.DisposalMode == DISPOSE_BACKGROUND ? kClear
                : control.DisposalMode == DISPOSE_PREVIOUS ? kRestore
                                                           : kKeep,
                (control.DelayTime < 2 ? 10 : control.DelayTime) / 100.0);
    control = kNoControl;
  }
  return std::move(canvas.animation);
}

}  // namespace

const PictureFormat kGifFormat{
    [](std::string_view bytes) { return bytes.starts_with("GIF8"); }, read_gif_header,
    [](std::string_view bytes, const PictureHeader& header) { return kStbFormat.decode(bytes, header); }, decode_gif};

}  // namespace fw
