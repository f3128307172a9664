#include "app/commands.h"
#include "app/console.h"
#include "core/combustion/simulate.h"
#include "core/footage/import.h"
#include "core/media/clip_file.h"
#include "core/media/documents.h"

namespace fw {
namespace {

void save_and_tell(const Sheet& sheet, const std::string& output, const Progress& progress) {
  report(progress, 1);
  save_clip(sheet, output);
  const ClipInfo& info = sheet.info;
  fmt::print("{}: {} frames of {}x{} in a grid of {}x{}, {:.4g} fps, {}\n", output, info.frame_count,
             sheet.image.width / info.columns, sheet.image.height / info.rows, info.columns, info.rows, info.fps,
             info.loop ? "a loop" : "a one-shot");
}

}  // namespace

void run(const ImportCommand& command) {
  check_clip_path(command.output, command.source);
  const Progress progress = console_progress("Importing");
  Warnings warnings;
  const Sheet sheet = import_clip(command.source, command.settings, warnings, progress);
  print_warnings(warnings);
  save_and_tell(sheet, command.output, progress);
}

void run(const SimulateCommand& command) {
  Warnings warnings;
  const Recipe recipe = load_recipe(command.recipe.name, warnings, command.recipe.settings);
  print_warnings(warnings);
  check_clip_path(command.output);
  const Progress progress = console_progress("Simulating");
  save_and_tell(simulate_clip(recipe, progress), command.output, progress);
}

}  // namespace fw
