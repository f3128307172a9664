
#include "app/commands.h"
#include "app/console.h"
#include "core/base/text.h"
#include "ui/export/exporter.h"

namespace fw {

void run(const MatchCommand& command) {
  if (extension_of(command.output) != ".json")
    fail("{}: match writes a preset, so the name must end in .json", command.output);
  const PresetFile file = load_source(command.preset);
  const Progress progress = console_progress("Matching");
  const Reference reference = load_reference(command.reference, stage(progress, 0, 0.2));
  const Match match =
      naming(command.preset.name, [&] { return run_match(reference, file.preset, stage(progress, 0.2, 1)); });
  report(progress, 1);
  save_preset(match.preset, command.output);
  fmt::print("distance before: {:.3f}\ndistance after: {:.3f}\n", match.distance_before, match.distance_after);
}

}  // namespace fw
