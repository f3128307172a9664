#include "authoring/export/pack.h"

#include <nlohmann/json.hpp>
#include <set>

#include "authoring/footage/import.h"
#include "authoring/images/png_encode.h"
#include "authoring/meshes/mesh_import.h"
#include "authoring/presets/file_assets.h"
#include "core/base/text.h"
#include "core/effect/effect.h"
#include "core/preset/preset_json.h"

namespace fw {
namespace {

/// Loads everything that the preset plays, through `read`. Throws what could not be loaded.
void load_all(const Preset& preset, AssetHost host) {
  const Effect effect(preset, std::make_shared<Assets>(std::move(host)), Path::kSimd, Effect::Start::kCold);
  if (!effect.problems().empty()) throw Error(join(effect.problems(), "\n"));
}

/// Any other JSON that happens to lie beside a sheet is none of the pack's business.
std::optional<std::string> read_asset(const AssetHost& disk, AssetKind kind, const std::string& name) {
  std::optional<std::string> bytes = disk.read(kind, name);
  return kind == AssetKind::kSidecar && bytes && !is_sidecar(parse_json(*bytes)) ? std::nullopt : bytes;
}

class UnopenedVideo : public Video {
  const Image& frame_at(double /*unused*/) override { return blank_; }
  Image blank_;
};

/// Each folder becomes a number, so that files keep their neighbours and their own names.
class PackNames {
 public:
  std::string of(const std::string& name) {
    if (!names_file(name)) return name;
    const fs::path path(name);
    const size_t number = folders_.try_emplace(path.parent_path(), first_number + folders_.size()).first->second;
    return fmt::format("{}{}/{}", kPackedPrefix, number, path.filename().string());
  }

  size_t first_number = 1;

 private:
  std::map<fs::path, size_t> folders_;
};

void convert_videos(const Preset& preset, PackedAssets& found, Warnings& warnings, const Progress& progress) {
  for (const Layer& layer : preset.layers) {
    if (layer.sprites() == nullptr) continue;
    const ClipSettings& clip = layer.sprites()->look.clip;
    if (!clip.map.empty() || !names_file(clip.file) || !is_moving_picture(clip.file) ||
        found.contains({AssetKind::kPicture, clip.file}))
      continue;
    const Sheet sheet =
        import_clip(clip.file, {.loop = LoopChoice::kLoop, .crop = Automatic::kNone}, warnings, progress);
    found[{AssetKind::kPicture, clip.file}] = encode_png(sheet.image);
    found[{AssetKind::kSidecar, clip.file}] = write_sidecar(sheet.info, "", sheet.image.size());
    warnings.push_back(
        fmt::format("{}: the video became a looping clip of {} frames", clip.file, sheet.info.frame_count));
  }
}

}  // namespace

std::vector<fs::path> files_to_pack(const Preset& preset) {
  const AssetHost disk = file_host("");
  std::set<fs::path> files;
  const auto read = [&](AssetKind kind, const std::string& name) {
    std::optional<std::string> bytes = read_asset(disk, kind, name);
    if (bytes && kind != AssetKind::kText && names_file(name))
      files.insert(kind == AssetKind::kSidecar ? with_extension(name, ".json") : name);
    if (bytes && kind == AssetKind::kMesh && names_file(name)) {
      for (const fs::path& buffer : mesh_files(name)) files.insert(buffer);
    }
    return bytes;
  };
  const auto note_video = [&](const std::string& name) -> std::shared_ptr<Video> {
    if (!names_file(name) || !is_moving_picture(name)) return nullptr;
    files.insert(name);
    return std::make_shared<UnopenedVideo>();
  };
  load_all(preset, {read, note_video, disk.measure});
  return {files.begin(), files.end()};
}

std::vector<fs::path> files_outside(const std::vector<fs::path>& files, const fs::path& folder) {
  std::vector<fs::path> outside;
  for (const fs::path& file : files) {
    const fs::path within = fs::relative(file, folder);
    if (within.empty() || *within.begin() == "..") outside.push_back(file);
  }
  return outside;
}

bool is_pack_file(const fs::path& path) {
  const Json json = parse_json(read_file(path, kMaxJsonBytes));
  check_format(json, kPresetFormat);
  return json.contains("assets");
}

std::string write_pack(Preset preset, Warnings& warnings, const Progress& progress) {
  const PackedAssets earlier = preset.packed ? *preset.packed : PackedAssets();
  PackedAssets found;
  convert_videos(preset, found, warnings, progress);
  const AssetHost disk = file_host("");
  const auto read = [&](AssetKind kind, const std::string& name) -> std::optional<std::string> {
    report(progress, 1);
    const std::pair key(stored_kind(kind), name);
    if (found.contains(key)) return found[key];
    std::optional<std::string> bytes = read_asset(disk, kind, name);
    if (bytes) found[key] = *bytes;
    return bytes;
  };
  load_all(preset, {read, {}});

  // A pack that is packed again keeps what it had, under numbers that the new folders must not take.
  PackNames names;
  for (const auto& [key, bytes] : earlier) {
    if (key.second.starts_with(kPackedPrefix))
      names.first_number =
          std::max<size_t>(names.first_number, std::strtoul(&key.second[kPackedPrefix.size()], nullptr, 10) + 1);
  }
  auto packed = std::make_shared<PackedAssets>(earlier);
  for (auto& [key, bytes] : found)
    (*packed)[{key.first, key.first == AssetKind::kText ? key.second : names.of(key.second)}] = std::move(bytes);
  for_each_asset_name(preset, [&](std::string& name) { name = names.of(name); });
  preset.packed = packed;
  std::string text = write_preset(preset);
  if (text.size() > kMaxJsonBytes)
    fail("the pack would take {} MB, which is past the limit of {} MB; use smaller clips or meshes", text.size() >> 20,
         kMaxJsonBytes >> 20);
  return text;
}

}  // namespace fw
