// The Help menu, and the interface's size.
#include <fmt/format.h>

#include "ui/document/preferences.h"
#include "ui/registry/panel.h"
#include "ui/widgets/theme.h"

namespace fw {
namespace {

constexpr const char* kHelp =
    "In the picture, drag to orbit, right-drag or Shift-drag to pan, and scroll to zoom.\n\n"
    "Drag a slider to change it, with Shift for fine steps. Click it to type a value, which may lie beyond the "
    "slider's ends. The arrow beside a changed value resets it.\n\n"
    "Drag a layer to reorder it, and double-click it to rename it.\n\n"
    "Drop on the window: a preset or a recipe to open it; footage to import it; a mesh to set it on fire; a picture to "
    "make it the clip of a sprite layer, the palette of a fire map, or the backdrop of the scene.";

constexpr const char* kAbout =
    "A studio for fire, under the MIT licence.\nIts fonts are Inter and Fork Awesome, both under the SIL Open Font "
    "License 1.1.";

void list_help_commands(Commands& commands, Dialogs& dialogs, Preferences& preferences) {
  commands.section({"View", 42, "Interface size", ICON_TEXT});
  commands.add_option("As the display", preferences.scale, 0.0F);
  for (const float scale : {1.0F, 1.25F, 1.5F, 2.0F, 2.5F})
    commands.add_option(fmt::format("{:g}%", scale * 100), preferences.scale, scale);

  commands.section({"Help", 10});
  commands.add("Mouse and files", ICON_HELP, "F1", [&] {
    dialogs.questions.push_back({"Mouse and files", kHelp, {{"OK", {}}}});
  });
  commands.add("Show the hints again", ICON_BULB, "", [&] { preferences.hints_seen = 0; });
  commands.add("About", ICON_INFO, "", [&] {
    dialogs.questions.push_back({"Flamewright " FLAMEWRIGHT_VERSION, kAbout, {{"OK", {}}}});
  });
}

const bool kHelpCommandsRegistered = register_commands(list_help_commands);

}  // namespace
}  // namespace fw
