// `match`: tunes a preset towards a reference.
#include "authoring/looks/match.h"
#include "app/commands/commands.h"
#include "app/commands/console.h"
#include "authoring/presets/file_assets.h"
#include "core/base/text.h"
#include "render/headless/offscreen.h"

namespace fw {

void run(const MatchCommand& command) {
  const std::string& output = command.output.path;
  if (extension_of(output) != ".json") fail("{}: match writes a preset, so the name must end in .json", output);
  const PresetFile file = load_source(command.preset);
  const std::unique_ptr<Footage> footage = naming(command.reference, [&] { return open_footage(command.reference); });
  WritePlan files = plan_save(file.preset, output);
  files.inputs.insert(files.inputs.end(), footage->files.begin(), footage->files.end());
  files.force = command.output.force;
  Drafts drafts(files);
  print_warnings(footage->notes);

  const Progress progress = console_progress("Matching");
  const Reference reference =
      naming(command.reference, [&] { return measure_reference(*footage, stage(progress, 0, 0.2)); });
  const Match match = naming(command.preset.name, [&] {
    return match_reference(reference, file.preset, file_host(""), offscreen_renderer(), stage(progress, 0.2, 1));
  });
  drafts.write(output, preset_text_at(match.preset, output));
  drafts.move_in();
  report(progress, 1);
  fmt::print("distance before: {:.3f}\ndistance after: {:.3f}\n", match.distance_before, match.distance_after);
}

}  // namespace fw
