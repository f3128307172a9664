#include "core/assets/load_assets.h"

#include "core/assets/drawn_images.h"
#include "core/assets/png_decode.h"
#include "core/assets/sheet_layout.h"

namespace fw {
namespace {

[[noreturn]] void refuse_total_pixels() {
  fail("the preset's pictures and clips pass the limit of {} million pixels in all", kMaxTotalPixels / 1'000'000);
}

SheetGrid grid_of(const AssetRequest& request) {
  return {{request.grid.first, request.grid.second}, request.margin, request.spacing};
}

class AssetReader {
 public:
  /// `pixels` are those of the assets that are loaded already.
  AssetReader(const AssetHost& host, const Pack& pack, int64_t pixels) : host_(host), pack_(pack), pixels_(pixels) {}

  /// By headers alone; 0 where they do not say.
  int64_t pixels_of(const AssetRequest& request) const {
    if (request.type != AssetRequest::Type::kClip && request.type != AssetRequest::Type::kPicture) return 0;
    try {
      const int64_t own = picture_pixels(request.name);
      if (own == 0 || request.type == AssetRequest::Type::kPicture) return own;
      const SheetLayout layout(find(AssetKind::kSidecar, request.name), {grid_of(request).cells});
      const ClipInfo& info = layout.info();
      int64_t all = own + (layout.atlas() ? layout.atlas()->pixels() : 0);
      for (const SheetPass& pass : kSheetPasses)
        all += (info.*pass.name).empty() ? 0 : picture_pixels(name_beside(request.name, info.*pass.name));
      return all;
    } catch (const Error&) {
      return 0;  // Loading it will name the cause.
    }
  }

  LoadedAsset load(const AssetRequest& request, const Progress& progress) {
    asset_ = {.pack = pack_};
    const std::string file =
        request.type == AssetRequest::Type::kLettering ? Lettering::named(request.name).font : request.name;
    if (!file.empty()) asset_.sources = {file};
    try {
      naming(request.title(), [&] { decode(request, progress); });
    } catch (const Error& error) {
      asset_.error = error.what();
      asset_.pixels = 0;
    }
    pixels_ += asset_.pixels;
    return asset_;
  }

 private:
  void decode(const AssetRequest& request, const Progress& progress) {
    switch (request.type) {
      case AssetRequest::Type::kClip:
        if (std::shared_ptr<const Video> video =
                host_.open_video ? host_.open_video(request.name, progress) : nullptr) {
          asset_.content = std::move(video);
        } else {
          asset_.content = std::make_shared<const Clip>(cut_sheet(sheet(request), host_.parallel));
        }
        break;
      case AssetRequest::Type::kPicture: asset_.content = std::make_shared<const Image>(picture(request.name)); break;
      case AssetRequest::Type::kPlate:
        if (host_.open_plate) asset_.content = std::make_shared<const Plate>(host_.open_plate(request.name, progress));
        break;
      case AssetRequest::Type::kLettering:
        asset_.content = std::make_shared<const Image>(decode_png(bytes(AssetKind::kText, request.name)));
        break;
      case AssetRequest::Type::kMesh: {
        Mesh mesh = decode_mesh(bytes(AssetKind::kMesh, request.name));
        if (request.in_metres) convert_to_metres(mesh);
        asset_.content = std::make_shared<const Mesh>(std::move(mesh));
      }
    }
  }

  std::optional<std::string> find(AssetKind kind, const std::string& name) const {
    if (pack_ && pack_->contains({stored_kind(kind), name})) return pack_->at({stored_kind(kind), name});
    if (kind != AssetKind::kText && name.starts_with(kPackedPrefix)) return std::nullopt;
    return host_.read(kind, name);
  }

  std::string bytes(AssetKind kind, const std::string& name) const {
    std::optional<std::string> found = find(kind, name);
    if (!found) fail("the file was not found");
    return std::move(*found);
  }

  int64_t picture_pixels(const std::string& name) const {
    const bool packed = pack_ && pack_->contains({AssetKind::kPicture, name});
    const ivec2 size = packed          ? png_size(pack_->at({AssetKind::kPicture, name}))
                       : host_.measure ? host_.measure(name).value_or(ivec2(0))
                                       : ivec2(0);
    return int64_t{size.x} * size.y;
  }

  /// For a host that cannot measure a picture before it is asked for.
  void count_pixels(int64_t pixels) {
    asset_.pixels += pixels;
    if (pixels_ + asset_.pixels > kMaxTotalPixels) refuse_total_pixels();
  }

  Image picture(const std::string& name, AssetKind kind = AssetKind::kPicture) {
    if (std::optional<Image> drawn = drawn_image(name)) return std::move(*drawn);
    asset_.sources.insert(name);
    const std::string png = bytes(kind, name);
    const ivec2 size = png_size(png);
    count_pixels(int64_t{size.x} * size.y);
    const bool packed = pack_ && pack_->contains({stored_kind(kind), name});
    const bool quick = host_.decode_built_in != nullptr && name.starts_with(kBuiltinPrefix) && !packed;
    return quick ? host_.decode_built_in(png) : decode_png(png);
  }

  Sheet sheet(const AssetRequest& request) {
    Image whole = picture(request.name);
    const SheetLayout layout(find(AssetKind::kSidecar, request.name), grid_of(request));
    if (layout.atlas()) count_pixels(layout.atlas()->pixels());
    Sheet arranged = layout.arrange(std::move(whole));
    ClipInfo& info = arranged.info;
    if (request.frames > 0) {
      info.frame_count = request.frames;
      info.takes = 1;
    }
    for (const SheetPass& pass : kSheetPasses) {
      if (const std::string& name = info.*pass.name; !name.empty())
        arranged.*pass.image = naming(name, [&] { return picture(name_beside(request.name, name), AssetKind::kData); });
    }
    if (info.motion_green_up) {
      for (Rgba& motion : arranged.motion.pixels) motion.g = static_cast<uint8_t>(std::min(256 - motion.g, 255));
    }
    return arranged;
  }

  const AssetHost& host_;
  const Pack& pack_;
  int64_t pixels_;
  LoadedAsset asset_;  ///< The one that is being loaded.
};

/// Moves the shipped clips from `missing` to `entries`. They have been measured and need no progress, so they load
/// side by side, the largest first.
void load_shipped_clips(const AssetReader& reader, const Parallel& parallel, AssetRequests& missing,
                        AssetSet::Entries& entries) {
  const auto shipped = std::stable_partition(missing.begin(), missing.end(), [](const AssetRequest& request) {
    return request.type != AssetRequest::Type::kClip || !request.name.starts_with(kBuiltinPrefix);
  });
  std::map<std::string, int64_t> pixels;
  std::for_each(shipped, missing.end(), [&](const AssetRequest& clip) { pixels[clip.name] = reader.pixels_of(clip); });
  std::sort(shipped, missing.end(),
            [&](const AssetRequest& a, const AssetRequest& b) { return pixels[a.name] > pixels[b.name]; });
  std::vector<LoadedAsset> loaded(missing.end() - shipped);
  parallel_for(parallel, 0, loaded.size(), 1, [&](size_t first, size_t end) {
    for (size_t i = first; i < end; ++i) loaded[i] = AssetReader(reader).load(shipped[static_cast<int>(i)], {});
  });
  for (size_t i = loaded.size(); i-- > 0; missing.pop_back()) entries[missing.back()] = std::move(loaded[i]);
}

int64_t pixels_in(const AssetSet::Entries& entries) {
  int64_t pixels = 0;
  for (const auto& entry : entries) pixels += entry.second.pixels;
  return pixels;
}

}  // namespace

std::string name_beside(const std::string& sheet, const std::string& name) {
  return (sheet.starts_with(kBuiltinPrefix) ? std::string(kBuiltinPrefix) : sheet.substr(0, sheet.rfind('/') + 1)) +
         name;
}

AssetSet load_assets(const AssetRequests& requests, const AssetHost& host, const Pack& pack, const AssetSet& known,
                     const Progress& progress) {
  AssetRequests missing = known.missing(requests, pack);
  AssetSet::Entries entries = known.only(requests).entries();
  for (const AssetRequest& request : missing) entries.erase(request);

  int64_t pixels = pixels_in(entries);
  const AssetReader before(host, pack, pixels);
  for (const AssetRequest& request : missing) pixels += before.pixels_of(request);
  if (pixels > kMaxTotalPixels) refuse_total_pixels();
  if (kIsNative && host.parallel) load_shipped_clips(before, host.parallel, missing, entries);

  AssetReader reader(host, pack, pixels_in(entries));
  const auto count = static_cast<double>(missing.size());
  for (size_t i = 0; i < missing.size(); ++i) {
    const auto done = static_cast<double>(i);
    report(progress, done / count);
    entries[missing[i]] = reader.load(missing[i], stage(progress, done / count, (done + 1) / count));
  }
  return AssetSet(std::move(entries));
}

}  // namespace fw
