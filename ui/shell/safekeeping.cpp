#include "ui/shell/safekeeping.h"

#include <fmt/chrono.h>

#include "ui/actions/file_actions.h"
#include "ui/widgets/basics.h"

namespace fw {
namespace {

std::string date_of(const fs::path& file) {
  const auto age = fs::file_time_type::clock::now() - fs::last_write_time(file);
  const auto moment =
      std::chrono::system_clock::now() - std::chrono::duration_cast<std::chrono::system_clock::duration>(age);
  return fmt::format("{:%Y-%m-%d %H:%M:%S}", fmt::localtime(std::chrono::system_clock::to_time_t(moment)));
}

std::string recovery_question(const Autosave::Orphan& orphan, const Preset& preset) {
  const std::string lost =
      fmt::format("The studio closed while “{}” had changes that were not saved. They are of {}.",
                  orphan.original.empty() ? preset.name : orphan.original.string(), date_of(orphan.copy));
  if (!orphan.original_changed()) return lost;
  return fmt::format(
      "{}\n\nThe file has changed on disk since, and is of {}. It stays as it is: the recovered work opens without a "
      "name.",
      lost, date_of(orphan.original));
}

void recover(Workspace& space, const Autosave::Orphan& orphan, const Preset& preset) {
  space.show({preset, orphan.original_changed() ? fs::path() : orphan.original});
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
  std::vector<fs::path> files = watched_files(space.preset());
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
      const Preset preset = orphan.read();
      const auto take = [&space, orphan, preset] {
        after_unsaved_work(space, [&space, orphan, preset] { recover(space, orphan, preset); });
      };
      space.questions.push_back(
          {"Recover unsaved work?",
           recovery_question(orphan, preset),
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
