#include "authoring/images/picture_format.h"

#include <libexif/exif-data.h>

#include <memory>

namespace fw {

Orientation orientation_of(unsigned tag) {
  return tag >= 1 && tag <= 8 ? static_cast<Orientation>(tag) : Orientation::kUpright;
}

Orientation exif_orientation(std::string_view exif) {
  constexpr std::string_view kMark("Exif\0\0", 6);
  const std::string block = std::string(exif.starts_with(kMark) ? "" : kMark).append(exif);
  const std::unique_ptr<ExifData, void (*)(ExifData*)> data(
      exif_data_new_from_data(reinterpret_cast<const unsigned char*>(block.data()),
                              static_cast<unsigned>(block.size())),
      exif_data_unref);
  const ExifEntry* entry = data ? exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION) : nullptr;
  if (entry == nullptr || entry->format != EXIF_FORMAT_SHORT || entry->size < 2) return Orientation::kUpright;
  return orientation_of(exif_get_short(entry->data, exif_data_get_byte_order(data.get())));
}

void AnimationCanvas::show(const Image& part, ivec2 corner, bool blends, Disposal disposal, double seconds) {
  Image& shown = animation.pictures.emplace_back(canvas_);
  animation.seconds.push_back(seconds);
  const ivec2 end = glm::min(corner + part.size(), canvas_.size());
  for (int y = corner.y; y < end.y; ++y) {
    for (int x = corner.x; x < end.x; ++x) {
      const Rgba over = part.at(x - corner.x, y - corner.y);
      Rgba& pixel = shown.at(x, y);
      if (!blends || over.a == 255) {
        pixel = over;
      } else if (over.a > 0) {
        pixel = to_bytes(
            unpremultiply(premultiply(to_floats(over)) + premultiply(to_floats(pixel)) * (1 - to_floats(over).a)));
      }
      if (disposal != Disposal::kRestore) canvas_.at(x, y) = disposal == Disposal::kKeep ? pixel : Rgba{};
    }
  }
}

}  // namespace fw
