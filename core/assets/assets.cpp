#include "core/assets/assets.h"

#include <utility>
#include "core/assets/drawn_images.h"
#include "core/assets/png_decode.h"
#include "core/assets/sheet_layout.h"
#include "core/base/error.h"

namespace fw {

namespace {

std::string key_of(const ClipSettings& s) {
  return fmt::format("clip {} {} {} {} {} {}", s.grid.x, s.grid.y, s.margin, s.spacing, s.frames, s.file);
}

std::string name_beside(const std::string& sheet, const std::string& name) {
  return (sheet.starts_with(kBuiltinPrefix) ? std::string(kBuiltinPrefix) : sheet.substr(0, sheet.rfind('/') + 1)) +
         name;
}

[[noreturn]] void refuse_total_pixels() {
  fail("the preset's pictures and clips pass the limit of {} million pixels in all", kMaxTotalPixels / 1'000'000);
}

}  // namespace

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
  if (pack_ && pack_->contains({stored_kind(kind), name})) return pack_->at({stored_kind(kind), name});
  if (kind != AssetKind::kText && name.starts_with(kPackedPrefix)) return std::nullopt;
  return host_.read(kind, name);
}

std::string Assets::bytes(AssetKind kind, const std::string& name) const {
  std::optional<std::string> found = find(kind, name);
  if (!found) fail("the file was not found");
  return std::move(*found);
}

int64_t Assets::pixels_of(const std::string& name) const {
  const bool packed = pack_ && pack_->contains({AssetKind::kPicture, name});
  const ivec2 size = packed          ? png_size(pack_->at({AssetKind::kPicture, name}))
                     : host_.measure ? host_.measure(name).value_or(ivec2(0))
                                     : ivec2(0);
  return int64_t{size.x} * size.y;
}

void Assets::check_total_pixels(const Preset& preset) {
  std::map<std::string, int64_t> pixels;
  const auto add = [&](const std::string& key, const auto& measure) {
    try {
      if (!pixels.contains(key)) pixels[key] = entries_.contains(key) ? entries_[key].pixels : measure();
    } catch (const Error&) {  // NOLINT(bugprone-empty-catch): loading it will name the cause.
    }
  };
  const auto add_picture = [&](const std::string& name) { add("picture " + name, [&] { return pixels_of(name); }); };
  if (preset.scene.backdrop.kind == BackdropKind::kImage) add_picture(preset.scene.backdrop.image);
  for (const Layer& layer : preset.layers) {
    if (layer.map() != nullptr && layer.map()->source.from == FuelSource::kImage)
      add_picture(layer.map()->source.image);
    const SpriteSettings* s = layer.sprites();
    if (s == nullptr) continue;
    if (s->emitter.shape == EmitterShape::kImage) add_picture(s->emitter.file);
    if (s->look.detail.amount > 0) add_picture(s->look.detail.file);
    const ClipSettings& clip = s->look.clip;
    if (!clip.map.empty()) continue;
    add(key_of(clip), [&]() -> int64_t {
      const int64_t own = pixels_of(clip.file);
      if (own == 0) return 0;
      const SheetLayout layout(find(AssetKind::kSidecar, clip.file), {clip.grid});
      const std::string& motion = layout.info().motion_image;
      return own + (layout.atlas() ? layout.atlas()->pixels() : 0) +
             (motion.empty() ? 0 : pixels_of(name_beside(clip.file, motion)));
    });
  }
  int64_t total = 0;
  for (const auto& item : pixels) total += item.second;
  if (total > kMaxTotalPixels) refuse_total_pixels();
}

/// For a host that cannot measure a picture before it is asked for.
void Assets::count_pixels(int64_t pixels) {
  int64_t total = loading_pixels_ += pixels;
  for (const auto& item : entries_) total += item.second.wanted ? item.second.pixels : 0;
  if (total > kMaxTotalPixels) refuse_total_pixels();
}

Image Assets::load_picture(const std::string& name, AssetKind kind) {
  if (std::optional<Image> drawn = drawn_image(name)) return std::move(*drawn);
  const std::string png = bytes(kind, name);
  const ivec2 size = png_size(png);
  count_pixels(int64_t{size.x} * size.y);
  return decode_png(png);
}

Sheet Assets::load_sheet(const ClipSettings& settings) {
  Image picture = load_picture(settings.file);
  const SheetLayout layout(find(AssetKind::kSidecar, settings.file),
                           {settings.grid, settings.margin, settings.spacing});
  if (layout.atlas()) count_pixels(layout.atlas()->pixels());
  Sheet sheet = layout.arrange(std::move(picture));
  ClipInfo& info = sheet.info;
  if (settings.frames > 0) info.frame_count = settings.frames;
  if (!info.motion_image.empty()) {
    sheet.motion = naming(info.motion_image, [&] {
      return load_picture(name_beside(settings.file, info.motion_image), AssetKind::kData);
    });
    if (info.motion_green_up) {
      for (Rgba& motion : sheet.motion.pixels) motion.g = static_cast<uint8_t>(std::min(256 - motion.g, 255));
    }
  }
  return sheet;
}

std::shared_ptr<const Clip> Assets::clip(const ClipSettings& settings) {
  return cached(key_of(settings), settings.file,
                [&] { return std::make_shared<Clip>(cut_sheet(load_sheet(settings))); });
}

std::shared_ptr<const Image> Assets::picture(const std::string& name) {
  return cached("picture " + name, name, [&] { return std::make_shared<Image>(load_picture(name)); });
}

std::shared_ptr<const Image> Assets::lettering(const std::string& text) {
  return cached("text " + text, "the text",
                [&] { return std::make_shared<Image>(decode_png(bytes(AssetKind::kText, text))); });
}

std::shared_ptr<const Mesh> Assets::mesh(const std::string& name, bool in_metres) {
  return cached(fmt::format("mesh {} {}", in_metres, name), name, [&] {
    auto loaded = std::make_shared<Mesh>(decode_mesh(bytes(AssetKind::kMesh, name)));
    if (in_metres) convert_to_metres(*loaded);
    return loaded;
  });
}

std::shared_ptr<Video> Assets::video(const std::string& name) {
  return cached("video " + name, name, [&] { return host_.open_video ? host_.open_video(name) : nullptr; });
}

void Assets::trim() {
  std::erase_if(entries_, [](const auto& item) { return !item.second.wanted && item.second.asset.use_count() <= 1; });
  for (auto& item : entries_) item.second.wanted = false;
}

}  // namespace fw
