// Undo, the history, pasting, day and night, and the style.
#include "ui/actions/asset_actions.h"
#include "ui/document/player.h"
#include "ui/document/style_edits.h"
#include "ui/registry/panel.h"
#include "ui/widgets/theme.h"

namespace fw {
namespace {

void list_edit_commands(Commands& commands, Document& document, const Player& player, AssetActions& assets,
                        const Navigation& navigation) {
  const bool on_preset = navigation.page_shows_preset;
  commands.section({"Edit", 10});
  if (const std::optional<std::string> file = assets.last_choice()) {
    commands.add("Undo loading " + *file, ICON_UNDO, "Ctrl+Z", [&] { assets.take_back_last_choice(); }).when(on_preset);
  } else {
    commands.add("Undo " + document.undo_label(), ICON_UNDO, "Ctrl+Z", [&] { document.undo(); })
        .when(on_preset && (document.modified() || !document.undo_label().empty()));
  }
  commands.add("Redo " + document.redo_label(), ICON_REDO, "Ctrl+Shift+Z", [&] { document.redo(); })
      .when(on_preset && !document.redo_label().empty())
      .other_keys = "Ctrl+Y";

  // The newest step is at the top, and the present one has a tick.
  commands.section({"Edit", 11, "History", ICON_HISTORY});
  const std::vector<std::string> labels = document.history();
  for (size_t done = labels.size() + 1; done-- > 0;) {
    commands.add(done > 0 ? labels[done - 1] : "As it was opened", "", "", [&document, done] { document.go_to(done); })
        .when(on_preset)
        .ticked(done == document.steps_done())
        .searchable = false;
  }

  commands.section({"Edit", 21});
  commands.add("Paste a layer or a palette", ICON_PASTE, "Ctrl+V", [&] { assets.paste(); })
      .when(navigation.on_effect());
  const bool is_day = daylight_of(document.preset.scene) > 0;
  commands
      .add("Daylight", ICON_SUN, "D",
           [&document, &player, is_day] {
             if (is_day) {
               document.daylight.make_night(document.preset);
             } else {
               document.daylight.make_day(document.preset, player.effect());
             }
             document.name_next_step("Daylight");
           })
      .when(navigation.on_effect())
      .ticked(is_day);
  const auto style = [&](const char* name, const char* icon, StyleKind kind) {
    const bool is_on = document.preset.scene.style.kind == kind;
    commands
        .add(name, icon, "",
             [&document, name, kind, is_on] {
               document.preset.scene.style.kind = is_on ? StyleKind::kRealistic : kind;
               if (!is_on) suit_style_to_layers(document.preset);
               document.name_next_step(name);
             })
        .when(navigation.on_effect())
        .ticked(is_on);
  };
  style("Toon style", ICON_BRUSH, StyleKind::kToon);
  style("Pixel art style", ICON_GRID, StyleKind::kPixels);
}

const bool kEditCommandsRegistered = register_commands(list_edit_commands);

}  // namespace
}  // namespace fw
