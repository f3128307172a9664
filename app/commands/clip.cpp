// `clip import` and `clip simulate`: make a sheet from footage or from a recipe.
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "authoring/clips/clip_file.h"
#include "authoring/clips/simulate.h"
#include "authoring/footage/import.h"
#include "authoring/presets/documents.h"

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

}  // namespace

void run(const ImportCommand& command) {
  const Destination& output = command.output;
  const std::unique_ptr<Footage> footage =
      naming(command.source, [&] { return open_footage(command.source, command.settings.source); });
  Drafts drafts(
      {sheet_outputs(output.path, {.motion = command.settings.motion_vectors}), footage->files, {}, output.force});
  const Progress progress = console_progress("Importing");
  Warnings warnings;
  const Sheet sheet =
      naming(command.source, [&] { return import_clip(*footage, command.settings, warnings, progress); });
  print_warnings(warnings);
  save_and_tell(sheet, output.path, drafts, progress);
}

void run(const SimulateCommand& command) {
  const Destination& output = command.output;
  Warnings warnings;
  const Recipe recipe = load_recipe(command.recipe.name, warnings, command.recipe.settings);
  print_warnings(warnings);
  Drafts drafts(
      {sheet_outputs(output.path, {.motion = recipe.motion_vectors}), {command.recipe.name}, {}, output.force});
  const Progress progress = console_progress("Simulating");
  save_and_tell(simulate_clip(recipe, progress), output.path, drafts, progress);
}

}  // namespace fw
