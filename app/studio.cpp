#include "ui/shell/studio.h"

#include "app/commands/commands.h"
#include "app/window.h"
#include "core/base/text.h"
#include "ui/actions/file_actions.h"

namespace fw {

void run(const StudioCommand& command) {
  // A mistyped command lands here as a preset's name, and should be told so in the terminal.
  Warnings shown_later;
  if (!fs::exists(command.preset.name)) load_preset(command.preset.name, shown_later);

  const Preferences preferences = load_preferences(preferences_path());
  Window window(preferences.window, preferences.scale);
  Studio studio(preferences, preferences_path().parent_path() / "recovery");
  Workspace& space = studio.space;
  if (fs::exists(command.preset.name) && !extension_of(command.preset.name).empty() &&
      command.preset.settings.empty()) {
    studio.drop(command.preset.name);
  } else if (command.preset.name != "campfire" || !command.preset.settings.empty()) {
    open_preset(space, command.preset.name, command.preset.settings);
  }
  Preferences saved = preferences;
  while (!space.quit) {
    window.wait_for_events(!studio.animating(), [&] { return studio.files_changed(); });
    window.begin_frame(space.preferences.scale);
    for (const std::string& path : window.take_dropped_files()) studio.drop(path);
    if (window.take_close_request()) request_quit(space);
    studio.draw();
    window.end_frame(fmt::format("{}{} - Flamewright", space.document.title(), space.document.modified() ? "*" : ""));
    space.preferences.window = window.size();
    if (space.preferences == saved || (ImGui::IsAnyItemActive() && !space.quit)) continue;
    save_preferences(saved = space.preferences, preferences_path());
  }
  space.autosave.discard();
}

}  // namespace fw
