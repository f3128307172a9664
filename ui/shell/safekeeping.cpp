#include "ui/shell/safekeeping.h"

#include <fmt/chrono.h>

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
  std::string lost =
      fmt::format("The studio closed while “{}” had changes that were not saved. They are of {}.",
                  orphan.original.empty() ? preset.name : orphan.original.string(), date_of(orphan.copy));
  if (!orphan.original_changed()) return lost;
  return fmt::format(
      "{}\n\nThe file has changed on disk since, and is of {}. It stays as it is: the recovered work opens without a "
      "name.",
      lost, date_of(orphan.original));
}

}  // namespace

void Safekeeping::recover(const Autosave::Orphan& orphan, const Preset& preset) {
  files_.open({preset, orphan.original_changed() ? fs::path() : orphan.original}, [this, orphan] {
    document_.mark_unsaved();
    dialogs_.tell("Recovered. The work is not saved yet.");
    // The old copy goes only once this studio has one of its own.
    recovered_.push_back(orphan);
  });
}

void Safekeeping::reload_preset() {
  const std::string name = document_.title();
  try {
    Warnings warnings;
    PresetFile file = load_preset(document_.path().string(), warnings);
    make_assets_absolute(file.preset, file.folder());
    const auto reload = [this, name, preset = file.preset] {
      document_.reload(preset);
      dialogs_.tell(name + " changed on disk, and was reloaded. Undo brings the earlier version back.");
    };
    if (document_.is_saved_as(file.preset)) return;
    if (!document_.modified()) return reload();
    dialogs_.questions.push_back({"Reload the preset?",
                                  fmt::format("“{}” has changed on disk, and has unsaved edits here too.", name),
                                  {{"Reload", reload}, {"Keep mine", [this] { document_.mark_unsaved(); }}}});
  } catch (const Error& error) {
    document_.mark_unsaved();
    dialogs_.tell(fmt::format("The file changed on disk, and was not reloaded: {}", error.what()));
  }
}

void Safekeeping::follow_disk() {
  const std::vector<fs::path> files = watched_files(document_, player_.effect().assets());
  files_.watch.watch(files, loading_since_.value_or(fs::file_time_type::max()));
  for (const fs::path& path : files_.watch.changed()) {
    files_.watch.accept(path);
    if (path == document_.path()) {
      reload_preset();
      continue;
    }
    player_.reload([&](const std::string& name) { return is_made_from(name, path); });
    dialogs_.tell(path.filename().string() + " changed on disk, and was reloaded.");
  }
}

void Safekeeping::offer_recovery() {
  for (const Autosave::Orphan& orphan : autosave.orphans()) {
    dialogs_.guarded("Unsaved work could not be recovered", [&] {
      const Preset preset = orphan.read();
      const auto take = [this, orphan, preset] { recover(orphan, preset); };
      dialogs_.questions.push_back(
          {"Recover unsaved work?",
           recovery_question(orphan, preset),
           {{"Recover", take}, {"Discard", [orphan] { Autosave::remove(orphan); }}, {"Later", {}}}});
    });
  }
}

void Safekeeping::update(bool loading) {
  constexpr double kLookEvery = 0.4;
  if (loading && !loading_since_) loading_since_ = fs::file_time_type::clock::now();
  autosave.update(document_);
  if (const std::string error = autosave.take_error(); !error.empty()) {
    dialogs_.tell("Autosave failed: " + error);
    recovered_.clear();
  }
  if (!autosave.behind()) {
    for (const Autosave::Orphan& orphan : std::exchange(recovered_, {})) Autosave::remove(orphan);
  }
  if (ImGui::GetTime() < disk_seen_at_ + kLookEvery || ImGui::IsAnyItemActive() || !dialogs_.questions.empty()) return;
  disk_seen_at_ = ImGui::GetTime();
  follow_disk();
  if (!loading) loading_since_.reset();
}

}  // namespace fw
