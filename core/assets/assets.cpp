#include "core/assets/assets.h"

#include <utility>
#include "core/assets/drawn_images.h"
#include "core/assets/png_decode.h"
#include "core/base/error.h"

namespace fw {

template <typename Load>
auto Assets::cached(const std::string& key, const std::string& name, Load load) -> decltype(load()) {
  if (name.empty()) fail("no file is chosen");
  if (!entries_.contains(key)) {
    Entry entry;
    try {
      loading_pixels_ = 0;
      entry.asset = naming(name, load);
      entry.pixels = loading_pixels_;
    } catch (const Error& error) {
      entry.error = error.what();
    }
    entries_[key] = entry;
  }
  Entry& entry = entries_[key];
  entry.wanted = true;
  if (!entry.error.empty()) throw Error(entry.error);
  return std::static_pointer_cast<typename decltype(load())::element_type>(entry.asset);
}

void Assets::use_pack(const std::shared_ptr<const PackedAssets>& pack) {
  if (std::exchange(pack_, pack) != pack) clear();
}

std::optional<std::string> Assets::find(AssetKind kind, const std::string& name) const {
  if (pack_ && pack_->contains({kind, name})) return pack_->at({kind, name});
  if (kind != AssetKind::kText && name.starts_with(kPackedPrefix)) return std::nullopt;
  return host_.read(kind, name);
}

std::string Assets::bytes(AssetKind kind, const std::string& name) const {
  std::optional<std::string> found = find(kind, name);
  if (!found) fail("the file was not found");
  return std::move(*found);
}

Image Assets::load_picture(const std::string& name) {
  if (std::optional<Image> drawn = drawn_image(name)) return std::move(*drawn);
  const std::string png = bytes(AssetKind::kPicture, name);
  const ivec2 size = png_size(png);
  int64_t total = loading_pixels_ += int64_t{size.x} * size.y;
  for (const auto& item : entries_) total += item.second.wanted ? item.second.pixels : 0;
  if (total > kMaxTotalPixels)
    fail("the preset's pictures and clips pass the limit of {} million pixels in all", kMaxTotalPixels / 1'000'000);
  return decode_png(png);
}

Sheet Assets::load_sheet(const ClipSettings& settings) {
  Sheet sheet{{}, load_picture(settings.file), {}};
  ClipInfo& info = sheet.info;
  if (const std::optional<std::string> text = find(AssetKind::kSidecar, settings.file)) {
    info = naming("its sidecar", [&] { return read_sidecar(*text); });
  }
  const ivec2 grid(settings.grid.x > 0 ? settings.grid.x : info.columns,
                   settings.grid.y > 0 ? settings.grid.y : info.rows);
  if (grid != ivec2(info.columns, info.rows)) {
    // What the sidecar says of its own cells does not hold for another grid.
    ClipInfo regridded;
    regridded.columns = grid.x;
    regridded.rows = grid.y;
    regridded.fps = info.fps;
    regridded.alpha = info.alpha;
    info = regridded;
  }
  if (settings.frames > 0) info.frame_count = settings.frames;
  if (!info.motion_image.empty()) {
    const std::string beside = settings.file.starts_with(kBuiltinPrefix)
                                   ? std::string(kBuiltinPrefix)
                                   : settings.file.substr(0, settings.file.rfind('/') + 1);
    sheet.motion = naming(info.motion_image, [&] { return load_picture(beside + info.motion_image); });
    if (info.motion_green_up) {
      for (Rgba& motion : sheet.motion.pixels) motion.g = static_cast<uint8_t>(std::min(256 - motion.g, 255));
    }
  }
  return sheet;
}

std::shared_ptr<const Clip> Assets::clip(const ClipSettings& settings) {
  const std::string key =
      fmt::format("clip {} {} {} {}", settings.grid.x, settings.grid.y, settings.frames, settings.file);
  return cached(key, settings.file, [&] { return std::make_shared<Clip>(cut_sheet(load_sheet(settings))); });
}

std::shared_ptr<const Image> Assets::picture(const std::string& name) {
  return cached("picture " + name, name, [&] { return std::make_shared<Image>(load_picture(name)); });
}

std::shared_ptr<const Image> Assets::lettering(const std::string& text) {
  return cached("text " + text, "the text",
                [&] { return std::make_shared<Image>(decode_png(bytes(AssetKind::kText, text))); });
}

std::shared_ptr<const Mesh> Assets::mesh(const std::string& name) {
  return cached("mesh " + name, name,
                [&] { return std::make_shared<Mesh>(decode_mesh(bytes(AssetKind::kMesh, name))); });
}

std::shared_ptr<Video> Assets::video(const std::string& name) {
  return cached("video " + name, name, [&] { return host_.open_video ? host_.open_video(name) : nullptr; });
}

void Assets::trim() {
  std::erase_if(entries_, [](const auto& item) { return !item.second.wanted && item.second.asset.use_count() <= 1; });
  for (auto& item : entries_) item.second.wanted = false;
}

}  // namespace fw
