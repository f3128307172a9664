#include "ui/registry/dropped_file.h"
#include <nlohmann/json.hpp>

#include "authoring/clips/clip_file.h"
#include "authoring/footage/footage.h"
#include "authoring/images/picture.h"
#include "authoring/meshes/mesh_import.h"
#include "authoring/palettes/palette_file.h"
#include "authoring/presets/documents.h"
#include "core/base/text.h"
#include "core/preset/json_text.h"

namespace fw {

DroppedFile identify_file(const fs::path& path) {
  using Kind = DroppedFile::Kind;
  const std::string name = path.string();
  if (extension_of(name) == ".json") {
    const std::string text = naming(name, [&] { return read_file(path, kMaxJsonBytes); });
    return {is_sidecar(parse_json(text)) ? Kind::kSidecar : Kind::kPreset, path};
  }
  if (is_palette_name(name)) return {Kind::kPalette, path};
  if (is_mesh_name(name)) return {Kind::kMesh, path};
  if (is_picture_name(name) && !is_moving_picture(path)) return {Kind::kPicture, path};
  if (is_picture_name(name) || is_video_or_gif_name(name) || fs::is_directory(path)) return {Kind::kFootage, path};
  fail("{}: this is not a preset, a recipe, a palette, a picture, footage or a mesh", name);
}

}  // namespace fw
