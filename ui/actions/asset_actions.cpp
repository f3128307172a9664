#include "ui/actions/asset_actions.h"

#include <imgui.h>
#include "authoring/images/picture.h"
#include "authoring/io/shipped.h"
#include "authoring/meshes/mesh_import.h"
#include "authoring/palettes/adjust.h"
#include "authoring/palettes/palette_file.h"
#include "authoring/video/video.h"
#include "core/base/text.h"
#include "core/color/ramps.h"
#include "ui/document/clipboard.h"
#include "ui/document/layer_edits.h"

namespace fw {
namespace {

std::vector<std::string> builtin(std::vector<std::string> names) {
  for (std::string& name : names) name.insert(0, kBuiltinPrefix);
  return names;
}

std::vector<std::string> suggestions(Workspace& space, const Param& param) {
  std::vector<std::string> names;
  const SpriteLayer* running = space.running_sprites();
  const MeshShape* shape = running != nullptr ? running->system.emitter().mesh() : nullptr;
  if (param.style == Style::kMeshFile) return builtin(shipped_names(kMeshes));
  if (param.style == Style::kImageFile) return builtin({"noise", "glow"});
  if (param.style == Style::kClipFile) {
    names = shipped_names(kClips);
    names.insert(names.end(), {"glow", "spark"});
    return builtin(names);
  }
  for (const Layer& layer : space.preset().layers) {
    const bool suits = &layer != space.layer() && (layer.map() != nullptr) == (param.key == "clip/map");
    if (param.style == Style::kLayerName && suits) names.push_back(layer.name);
  }
  for (size_t i = 0; shape != nullptr && param.style == Style::kAnimation && i < shape->mesh()->animations.size();
       ++i) {
    names.push_back(shape->mesh()->animations[i].name);
  }
  for (size_t i = 0; shape != nullptr && param.style == Style::kBoneNames && i < shape->mesh()->joints.size(); ++i) {
    if (!shape->mesh()->joints[i].name.empty()) names.push_back(shape->mesh()->joints[i].name);
  }
  return names;
}

void choose(Workspace& space, const Param& param, const std::string& value) {
  if (param.style == Style::kClipFile) return set_clip(*space.sprites(), value);
  if (param.style == Style::kAnimation) {
    // Layers that burn on the same moving mesh keep in step.
    const EmitterSettings mine = space.sprites()->emitter;
    for (Layer& layer : space.preset().layers) {
      EmitterSettings* emitter = layer.sprites() != nullptr ? &layer.sprites()->emitter : nullptr;
      if (emitter != nullptr && emitter->file == mine.file && emitter->mesh.animation == mine.mesh.animation) {
        emitter->mesh.animation = value;
      }
    }
  }
  if (param.style == Style::kMeshFile) {
    // Those of the old mesh mean nothing in the new one.
    space.sprites()->emitter.mesh.animation.clear();
    space.sprites()->emitter.mesh.bones.clear();
    space.sprites()->emitter.mesh.in_metres = true;
  }
  *std::get<std::string*>(param.value) = value;
}

void browse(Workspace& space, const Param& param) {
  if (param.style == Style::kClipFile) {
    const auto accepts = [](std::string_view name) { return is_picture_name(name) || is_video_name(name); };
    return space.browser.open({"Choose a sheet, or a video to play directly", accepts,
                               [&space](const fs::path& path) { use_as_clip(space, path); }});
  }
  const bool mesh = param.style == Style::kMeshFile;
  const auto assign = [&space, mesh, key = std::string(param.key)](const fs::path& path) {
    space.assets->clear();
    // Loading it first keeps a bad file out of the preset.
    mesh ? void(space.assets->mesh(asset_name(path))) : void(space.assets->picture(asset_name(path)));
    const Table table = selected_table(space);
    if (const Param* target = table.find(key)) choose(space, *target, asset_name(path));
    space.follow_edits(true);
  };
  space.browser.open({mesh ? "Choose a mesh" : "Choose a picture", mesh ? is_mesh_name : is_picture_name, assign});
}

}  // namespace

void use_as_clip(Workspace& space, const fs::path& path) {
  ClipSettings clip{.file = asset_name(path)};
  space.assets->clear();
  if (space.assets->video(clip.file)) {
    space.tell("The layer plays the video directly. Importing it gives a cleaner clip that loops.");
  } else if (const auto whole = space.assets->clip(clip); whole->frames.size() == 1) {
    clip.grid = grid_from_name(path.stem().string(), whole->frames[0].size());
    space.tell(clip.grid.x > 0
                   ? fmt::format("Took a grid of {}×{} from the name. Check it under Clip.", clip.grid.x, clip.grid.y)
                   : "If this is a sheet, give its columns and rows under Clip.");
  }
  set_clip(space.ensure_sprites(), clip.file, clip.grid);
  const bool pixel_art = !space.assets->video(clip.file) && space.assets->clip(clip)->frames[0].height <= kPixelArtSide;
  space.sprites()->look.clip.filter = pixel_art ? Filter::kPixel : Filter::kSmooth;
  space.follow_edits(true);
  space.mode = Mode::kScene;
  space.tool = Tool::kClip;
}

void use_as_palette(Workspace& space, const fs::path& path) {
  Warnings warnings;
  const bool is_picture = is_picture_name(path.string());
  const Image picture = is_picture ? naming(path.string(), [&] { return decode_picture(read_file(path)); }) : Image();
  use_gradient(space, is_picture && !shows_swatches(picture) ? ramp_from_picture(picture)
                                                             : gradient_of(load_palette(path), warnings));
  space.tell(
      fmt::format("Took the palette from {}{}", path.filename().string(), warnings.empty() ? "" : "; " + warnings[0]));
}

void use_gradient(Workspace& space, const Gradient& gradient) {
  if (space.layer() == nullptr) fail("select the layer that should get the palette");
  *std::get<Gradient*>(selected_table(space).find(shown_gradient_key(space))->value) = gradient;
  space.tool = Tool::kPalette;
}

void paste(Workspace& space) {
  const char* text = ImGui::GetClipboardText();
  const Clipping clipping = read_clipping(text != nullptr ? text : "");
  if (clipping.palette) return use_gradient(space, *clipping.palette);
  const size_t index = space.layer() != nullptr ? *space.selected + 1 : space.preset().layers.size();
  paste_layers(space.preset(), *clipping.layers, index);
  space.selected = index;
  space.document.name_next_step("Paste");
}

Table selected_table(Workspace& space) {
  return space.layer() != nullptr ? describe(*space.layer()) : describe(space.preset());
}

std::string shown_gradient_key(Workspace& space) { return space.sprites() != nullptr ? space.gradient_key : "palette"; }

FormHooks selection_hooks(Workspace& space) {
  return {[&space](const Param& param) { return suggestions(space, param); },
          [&space](const Param& param) { browse(space, param); },
          [&space](const Param& param, const std::string& value) { choose(space, param, value); },
          [&space](const Param& param) {
            const bool curve = std::holds_alternative<Curve*>(param.value);
            space.tool = curve ? Tool::kCurves : Tool::kPalette;
            if (!curve) space.gradient_key = param.key;
          }};
}

}  // namespace fw
