// The open preset, its history and its file.
#pragma once

#include <deque>

#include "authoring/presets/documents.h"
#include "ui/document/daylight_edits.h"

namespace fw {

/// Panels change `preset` freely, and `commit` makes all changes since the last one a single step of the history.
/// Asset names are absolute while a preset is open, so that they hold wherever it is saved.
class Document {
 public:
  explicit Document(PresetFile file);

  /// Becomes another document, with a history of its own.
  void open(Document other);
  /// Grows with each document that is opened.
  int64_t generation() const { return generation_; }

  /// Does nothing if nothing has changed.
  void commit();
  /// For a change that is better named by its cause than by the first value that differs.
  void name_next_step(const std::string& label) { next_label_ = label; }
  /// A whole other look, as one step. The saved exports stay.
  void replace(Preset look, const std::string& label);
  /// The same for what the file now holds.
  void reload(const Preset& on_disk);
  void undo() { travel(past_, future_); }
  void redo() { travel(future_, past_); }

  /// What undo or redo would change; empty if there is nothing.
  std::string undo_label() const { return past_.empty() ? "" : past_.back().label; }
  std::string redo_label() const { return future_.empty() ? "" : future_.back().label; }

  /// The names of all steps, oldest first. The first `steps_done` of them are done, and the rest undone.
  std::vector<std::string> history() const;
  size_t steps_done() const { return past_.size(); }
  void go_to(size_t steps_done);

  void save_as(const fs::path& path, bool force = false);

  bool modified() const { return preset != saved_; }
  bool is_saved_as(const Preset& on_disk) const { return saved_ == on_disk; }
  /// The file does not hold this work, whatever it held.
  void mark_unsaved() { saved_.reset(); }
  /// Empty until it has been saved.
  const fs::path& path() const { return path_; }
  std::string title() const { return path_.empty() ? preset.name : path_.filename().string(); }

  /// A name for a file that is made from it.
  std::string proposed_name(const char* ending) const;

  Preset preset;
  DaylightSwitch daylight;

 private:
  struct Step {
    Preset preset;
    std::string label;
  };

  void travel(std::deque<Step>& from, std::deque<Step>& to);

  Preset committed_;
  std::optional<Preset> saved_;
  std::string next_label_;
  fs::path path_;
  std::deque<Step> past_;
  std::deque<Step> future_;
  int64_t generation_ = 0;
};

}  // namespace fw
