#include "ui/panels/safekeeping.h"

#include "ui/panels/file_actions.h"
#include "ui/widgets/basics.h"

namespace fw {
namespace {

void recover(Workspace& space, const Autosave::Orphan& orphan, const Preset& preset) {
  space.show({preset, orphan.original});
  space.document.mark_unsaved();
  space.tell("Recovered. The work is not saved yet.");
  // The old copy goes only once this studio has one of its own.
  space.recovered.push_back(orphan);
}

void reload_preset(Workspace& space) {
  const std::string name = space.document.title();
  try {
    Warnings warnings;
    PresetFile file = load_preset(space.document.path().string(), warnings);
    make_assets_absolute(file.preset, file.folder());
    const auto reload = [&space, name, preset = file.preset] {
      space.document.reload(preset);
      space.tell(name + " changed on disk, and was reloaded. Undo brings the earlier version back.");
    };
    if (space.document.is_saved_as(file.preset)) return;
    if (!space.document.modified()) return reload();
    space.questions.push_back({"Reload the preset?",
                               fmt::format("“{}” has changed on disk, and has unsaved edits here too.", name),
                               {{"Reload", reload}, {"Keep mine", [&space] { space.document.mark_unsaved(); }}}});
  } catch (const Error& error) {
    space.document.mark_unsaved();
    space.tell(fmt::format("The file changed on disk, and was not reloaded: {}", error.what()));
  }
}

void follow_disk(Workspace& space) {
  std::vector<fs::path> files = asset_files(space.preset());
  if (!space.document.path().empty()) files.push_back(space.document.path());
  space.watch.watch(files);
  for (const fs::path& path : space.watch.changed()) {
    space.watch.accept(path);
    if (path == space.document.path()) {
      reload_preset(space);
      continue;
    }
    space.assets->clear();
    space.follow_edits(true);
    space.tell(path.filename().string() + " changed on disk, and was reloaded.");
  }
}

}  // namespace

void offer_recovery(Workspace& space) {
  for (const Autosave::Orphan& orphan : space.autosave.orphans()) {
    space.guarded("Unsaved work could not be recovered", [&] {
      Warnings warnings;
      const Preset preset = load_preset(orphan.copy.string(), warnings).preset;
      const auto take = [&space, orphan, preset] {
        after_unsaved_work(space, [&space, orphan, preset] { recover(space, orphan, preset); });
      };
      space.questions.push_back(
          {"Recover unsaved work?",
           fmt::format("The studio closed while “{}” had changes that were not saved.",
                       orphan.original.empty() ? preset.name : orphan.original.string()),
           {{"Recover", take}, {"Discard", [orphan] { Autosave::remove(orphan); }}, {"Later", {}}}});
    });
  }
}

void keep_work_safe(Workspace& space) {
  constexpr double kLookEvery = 0.4;
  space.autosave.update(space.document);
  if (const std::string error = space.autosave.take_error(); !error.empty()) {
    space.tell("Autosave failed: " + error);
    space.recovered.clear();
  }
  if (!space.autosave.behind()) {
    for (const Autosave::Orphan& orphan : std::exchange(space.recovered, {})) Autosave::remove(orphan);
  }
  if (ImGui::GetTime() < space.disk_seen_at + kLookEvery || ImGui::IsAnyItemActive() || !space.questions.empty())
    return;
  space.disk_seen_at = ImGui::GetTime();
  follow_disk(space);
}

}  // namespace fw
