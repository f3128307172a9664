#include "core/media/file_assets.h"

#include "core/assets/png_decode.h"
#include "core/base/text.h"
#include "core/media/lettering.h"
#include "core/media/mesh_import.h"
#include "core/media/picture.h"
#include "core/media/png_encode.h"
#include "core/media/shipped.h"
#include "core/media/video.h"
#include "core/media/video_player.h"

namespace fw {
namespace {

std::optional<std::string> read_builtin(AssetKind kind, std::string_view name) {
  if (kind == AssetKind::kSidecar) return std::optional<std::string>(find_shipped(kSidecars, name));
  const Shelf shelf = kind == AssetKind::kMesh ? kMeshes : kClips;
  const std::optional<std::string_view> bytes = find_shipped(shelf, name);
  if (!bytes) fail("nothing of that name is built in; there are: {}", join(shipped_names(shelf)));
  return kind == AssetKind::kMesh ? encode_mesh(import_glb(*bytes)) : std::string(*bytes);
}

bool is_there(const fs::path& path) {
  std::error_code ignored;
  return fs::exists(path, ignored);
}

std::optional<std::string> read_from_disk(AssetKind kind, fs::path path) {
  if (kind == AssetKind::kSidecar) path.replace_extension(".json");
  if (!is_there(path)) return std::nullopt;
  if (kind == AssetKind::kMesh) return encode_mesh(import_mesh(path));
  std::string bytes = read_file(path);
  if (kind == AssetKind::kSidecar || is_png(bytes)) return bytes;
  return encode_png(decode_picture(bytes), Compression::kFast);
}

}  // namespace

AssetHost file_host(const fs::path& folder) {
  const auto read = [folder](AssetKind kind, const std::string& name) -> std::optional<std::string> {
    if (kind == AssetKind::kText) return encode_png(draw_lettering(name), Compression::kFast);
    if (name.starts_with(kBuiltinPrefix)) return read_builtin(kind, name.substr(kBuiltinPrefix.size()));
    return read_from_disk(kind, folder / name);
  };
  const auto open_video = [folder](const std::string& name) {
    return is_video_or_gif_name(name) && is_there(folder / name) ? play_video(folder / name) : nullptr;
  };
  return {read, open_video};
}

}  // namespace fw
