// `clip import` and `clip simulate`: make a sheet from footage or from gas.
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "authoring/bake/gas_clip.h"
#include "authoring/clips/clip_file.h"
#include "authoring/clips/recipe_preset.h"
#include "authoring/footage/import.h"
#include "authoring/io/shipped.h"
#include "authoring/presets/documents.h"
#include "render/headless/offscreen.h"

namespace fw {
namespace {

void save_and_tell(const Sheet& sheet, const std::string& output, Drafts& drafts, const Progress& progress) {
  write_clip(drafts, output, sheet);
  drafts.move_in();
  report(progress, 1);
  const ClipInfo& info = sheet.info;
  fmt::print("{}: {} frames of {}x{} in a grid of {}x{}, {:.4g} fps, {}\n", output, info.frame_count,
             sheet.image.width / info.columns, sheet.image.height / info.rows, info.columns, info.rows, info.fps,
             info.loop ? "a loop" : "a one-shot");
}

/// A recipe, or else a preset. Where a shipped name is both, it is the recipe's.
PresetFile load_gas(const Source& source) {
  const bool is_preset = is_file(source.name)
                             ? is_preset_file(source.name)
                             : find_shipped(kGallery, source.name) && !find_shipped(kRecipes, source.name);
  if (is_preset) return load_source(source);
  Warnings warnings;
  const Recipe recipe = load_recipe(source.name, warnings, source.settings);
  print_warnings(warnings);
  return {migrated(recipe), source.name};
}

/// Without a name, the first.
size_t find_gas(const Preset& preset, const std::string& name) {
  const auto found = std::ranges::find_if(preset.layers, [&](const Layer& layer) {
    return layer.gas() != nullptr && (name.empty() || layer.name == name);
  });
  if (found == preset.layers.end()) fail("there is no gas layer{}", name.empty() ? "" : fmt::format(" \"{}\"", name));
  return found - preset.layers.begin();
}

}  // namespace

void run(const ImportCommand& command) {
  const Destination& output = command.output;
  const std::unique_ptr<Footage> footage =
      naming(command.source, [&] { return open_footage(command.source, command.settings.source); });
  Drafts drafts({sheet_outputs(output.path, passes_of(*footage, command.settings)), footage->files, {}, output.force});
  const Progress progress = console_progress("Importing");
  Warnings warnings;
  const Sheet sheet =
      naming(command.source, [&] { return import_clip(*footage, command.settings, warnings, progress); });
  print_warnings(warnings);
  save_and_tell(sheet, output.path, drafts, progress);
}

void run(const SimulateCommand& command) {
  const Destination& output = command.output;
  const PresetFile file = load_gas(command.recipe);
  const size_t layer = naming(command.recipe.name, [&] { return find_gas(file.preset, command.layer); });
  Drafts drafts(
      {sheet_outputs(output.path, passes_of(*file.preset.layers[layer].gas())), input_files(file), {}, output.force});
  const Progress progress = console_progress("Simulating");
  save_and_tell(bake_gas_clip(file.preset, layer, offscreen_renderer(), progress), output.path, drafts, progress);
}

}  // namespace fw
