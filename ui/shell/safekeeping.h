// What keeps the open work safe between saves: the autosave, its recovery, and reloading what changes on disk.
#pragma once

#include "ui/actions/file_actions.h"
#include "ui/document/autosave.h"

namespace fw {

class Safekeeping {
 public:
  /// With an empty `autosave_folder` nothing is autosaved.
  Safekeeping(Document& document, Player& player, FileActions& files, Dialogs& dialogs, const fs::path& autosave_folder)
      : autosave(autosave_folder), document_(document), player_(player), files_(files), dialogs_(dialogs) {}

  /// Asks about each piece of work that a studio left behind when it crashed.
  void offer_recovery();

  /// Call it every frame.
  void update(bool loading);

  Autosave autosave;

 private:
  void recover(const Autosave::Orphan& orphan, const Preset& preset);
  void reload_preset();
  void follow_disk();

  Document& document_;
  Player& player_;
  FileActions& files_;
  Dialogs& dialogs_;
  std::vector<Autosave::Orphan> recovered_;
  double disk_seen_at_ = 0;
  /// Set while some files may have been read that are not watched yet.
  std::optional<fs::file_time_type> loading_since_;
};

}  // namespace fw
