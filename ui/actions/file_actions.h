// Opening and saving, with their questions. Unsaved work is never dropped unasked.
#pragma once

#include "ui/document/file_watch.h"
#include "ui/document/loader.h"
#include "ui/document/preferences.h"
#include "ui/document/selection.h"
#include "ui/registry/navigation.h"
#include "ui/widgets/dialogs.h"

namespace fw {

/// The studio starts on this one of the gallery.
inline constexpr const char* kFirstPreset = "campfire";

/// What opens is read on a worker, and the open preset plays on until it is ready.
class FileActions {
 public:
  FileActions(Document& document, Selection& selection, Player& player, Loader& loader, Dialogs& dialogs,
              Navigation& navigation, Preferences& preferences);

  /// `then` runs if it was opened.
  void open(const PresetFile& file, const std::function<void()>& then = {});
  /// `name` is a path or a gallery name.
  void open_preset(const std::string& name, const std::vector<std::string>& settings = {});
  void open_gallery_preset(const std::string& name);
  void open_burning_mesh(const fs::path& path);
  void new_preset();
  /// An empty fire map, with the brush in hand.
  void new_painting();

  /// `then` runs if the preset was saved.
  void save(const std::function<void()>& then = {});
  void save_as(const std::function<void()>& then = {});

  /// Runs `action` at once, or once the artist has said what becomes of unsaved work.
  void after_unsaved_work(const std::function<void()>& action);

  /// Of the open preset, if it came from there.
  const std::string& gallery_name() const { return gallery_name_; }
  /// It knows the document's file as it was opened or saved.
  FileWatch watch;

 private:
  struct Source {
    PresetFile file;
    Warnings warnings;
    AssetSet assets;  ///< Any that were read on the way.
    std::string gallery_name;
  };
  struct Opened;

  void open_from(const std::string& name, const std::function<Source()>& read, const std::function<void()>& then);
  void offer(const std::string& name, const std::shared_ptr<Opened>& opened, const std::function<void()>& then);
  void show(Opened& opened);
  void equip_player();
  void write_to(const fs::path& path, const std::function<void()>& then);

  Document& document_;
  Selection& selection_;
  Player& player_;
  Loader& loader_;
  Dialogs& dialogs_;
  Navigation& navigation_;
  Preferences& preferences_;
  Parallel threads_;
  std::string gallery_name_;
};

}  // namespace fw
