#include "authoring/presets/file_assets.h"

#include "authoring/clips/clip_file.h"
#include "authoring/footage/video_player.h"
#include "authoring/images/lettering.h"
#include "authoring/images/picture.h"
#include "authoring/images/png_encode.h"
#include "authoring/images/sheet_decode.h"
#include "authoring/io/shipped.h"
#include "authoring/meshes/mesh_import.h"
#include "core/assets/png_decode.h"
#include "core/base/text.h"
#include "core/threads/workers.h"

namespace fw {
namespace {

std::optional<std::string> read_builtin(AssetKind kind, std::string_view name) {
  if (kind == AssetKind::kSidecar) return std::optional<std::string>(find_shipped(kSidecars, name));
  const ShippedKind shipped = kind == AssetKind::kMesh ? kMeshes : kClips;
  const std::optional<std::string_view> bytes = find_shipped(shipped, name);
  if (!bytes) fail("nothing of that name is built in; there are: {}", join(shipped_names(shipped)));
  return kind == AssetKind::kMesh ? encode_mesh(import_glb(*bytes)) : std::string(*bytes);
}

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

std::optional<std::string> read_from_disk(AssetKind kind, fs::path path) {
  if (kind == AssetKind::kSidecar) path = find_sidecar(path).value_or("");
  if (!is_there(path)) return std::nullopt;
  if (kind == AssetKind::kMesh) return encode_mesh(import_mesh(path));
  std::string bytes = read_file(path);
  if (kind == AssetKind::kSidecar) return bytes;
  return kind == AssetKind::kData ? data_png(std::move(bytes)) : plain_png(std::move(bytes));
}

Image draw_in_font(const Lettering& letters, const fs::path& folder) {
  if (letters.font.empty()) return draw_lettering(letters.text);
  if (letters.font.starts_with(kPackedPrefix))
    fail("a pack holds a picture of its text, and not the font; choose the font's file again");
  return naming(letters.font, [&] {
    if (!is_there(folder / letters.font)) fail("the file was not found");
    return draw_lettering(letters.text, read_file(folder / letters.font));
  });
}

}  // namespace

AssetHost file_host(const fs::path& folder) {
  const auto read = [folder](AssetKind kind, const std::string& name) -> std::optional<std::string> {
    if (kind == AssetKind::kText)
      return encode_png(draw_in_font(Lettering::named(name), folder), Compression::kQuickToRead);
    if (name.starts_with(kBuiltinPrefix)) return read_builtin(kind, name.substr(kBuiltinPrefix.size()));
    return read_from_disk(kind, folder / name);
  };
  const auto open_video = [folder](const std::string& name, const Progress& progress) {
    return is_moving_picture(folder / name) ? play_video(folder / name, progress) : nullptr;
  };
  const auto measure = [folder](const std::string& name) -> std::optional<ivec2> {
    if (name.starts_with(kBuiltinPrefix)) {
      const std::optional<std::string_view> png = find_shipped(kClips, name.substr(kBuiltinPrefix.size()));
      return png ? std::optional(png_size(*png)) : std::nullopt;
    }
    if (!is_file(folder / name) || is_moving_picture(folder / name)) return std::nullopt;
    return picture_size(read_file(folder / name));
  };
  const auto plate = [folder](const std::string& name, const Progress& progress) {
    return open_plate(folder / name, progress);
  };
  return {read, open_video, measure, plate, on_new_threads, decode_own_png};
}

}  // namespace fw
