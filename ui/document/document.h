// The open preset, its history and its file.
#pragma once

#include <deque>

#include "core/media/documents.h"

namespace fw {

/// Panels change `preset` freely, and `commit` makes all changes since the last one a single step of the history.
/// Asset names are absolute while a preset is open, so that they hold wherever it is saved.
class Document {
 public:
  explicit Document(PresetFile file);

  /// Does nothing if nothing has changed.
  void commit();
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

  /// What undo or redo would change; empty if there is nothing.
  std::string undo_label() const { return past_.empty() ? "" : past_.back().label; }
  std::string redo_label() const { return future_.empty() ? "" : future_.back().label; }

  void save_as(const fs::path& path);

  bool modified() const { return preset != saved_; }
  /// Empty until it has been saved.
  const fs::path& path() const { return path_; }
  std::string title() const { return path_.empty() ? preset.name : path_.filename().string(); }

  Preset preset;

 private:
  struct Step {
    Preset preset;
    std::string label;
  };

  void travel(std::deque<Step>& from, std::deque<Step>& to);

  Preset committed_;
  Preset saved_;
  fs::path path_;
  std::deque<Step> past_;
  std::deque<Step> future_;
};

}  // namespace fw
