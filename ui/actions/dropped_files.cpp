#include "ui/actions/dropped_files.h"

#include <nlohmann/json.hpp>

#include "authoring/clips/clip_file.h"
#include "authoring/images/picture.h"
#include "authoring/meshes/mesh_import.h"
#include "authoring/palettes/palette_file.h"
#include "core/base/text.h"
#include "core/preset/json_text.h"
#include "ui/actions/asset_actions.h"
#include "ui/actions/file_actions.h"

namespace fw {
namespace {

void use_json(Workspace& space, Panels& panels, const fs::path& path) {
  const std::string text = naming(path.string(), [&] { return read_file(path, kMaxJsonBytes); });
  if (is_recipe_file(path.string())) return panels.combustion.open(space, path.string());
  if (!is_sidecar(parse_json(text))) return open_preset(space, path.string());
  const fs::path sheet = naming(path.string(), [&] { return sheet_of(path); });
  // A layer finds only the sidecar of its sheet's own name.
  if (space.mode == Mode::kImport || sheet.stem() != path.stem()) return panels.import.open(space, path);
  use_as_clip(space, sheet);
}

void use_picture(Workspace& space, const fs::path& path) {
  const Image image = naming(path.string(), [&] { return decode_picture(read_file(path)); });
  const bool strip =
      std::min(image.width, image.height) <= 4 || (image.width >= 4 * image.height && shows_swatches(image));
  if (space.layer() != nullptr && (space.sprites() == nullptr || strip)) return use_as_palette(space, path);
  if (space.layer() != nullptr || space.preset().layers.empty()) return use_as_clip(space, path);
  Backdrop& backdrop = space.preset().scene.backdrop;
  backdrop.kind = BackdropKind::kImage;
  backdrop.image = asset_name(path);
  space.assets->clear();
  space.follow_edits(true);
  space.tell("The picture is the backdrop. To use it as a clip or a palette, select a layer and drop it again.");
}

}  // namespace

void use_dropped_file(Workspace& space, Panels& panels, const fs::path& path) {
  const std::string name = path.string();
  if (extension_of(name) == ".json") return use_json(space, panels, path);
  const bool footage = is_picture_name(name) || is_video_or_gif_name(name) || fs::is_directory(path);
  if (footage && space.mode == Mode::kScene && space.tool == Tool::kReference)
    return panels.reference.open(space, path);
  if (space.mode == Mode::kExport && (is_palette_name(name) || is_picture_name(name)))
    return panels.exports.use_palette(path);
  if (is_palette_name(name)) return use_as_palette(space, path);
  if (is_mesh_name(name)) return open_burning_mesh(space, path);
  if (is_picture_name(name) && space.mode != Mode::kImport && !is_moving_picture(path)) return use_picture(space, path);
  if (footage) return panels.import.open(space, path);
  fail("{}: this is not a preset, a recipe, a palette, a picture, footage or a mesh", name);
}

}  // namespace fw
