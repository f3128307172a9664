// What the panels share: the open preset, its player, the selection, and the dialogs that wait for an answer.
#pragma once

#include "render/backends/gpu_map.h"
#include "render/renderer.h"
#include "ui/document/autosave.h"
#include "ui/document/document.h"
#include "ui/document/file_watch.h"
#include "ui/document/player.h"
#include "ui/document/preferences.h"
#include "ui/widgets/file_browser.h"

namespace fw {

/// What the middle of the window and the inspector show.
enum class Mode : uint8_t { kScene, kVariations, kExport, kImport, kCombustion };
enum class Tool : uint8_t { kPalette, kCurves, kClip, kTimeline, kPaint, kCompare, kReference, kProfiler };

struct Question {
  struct Answer {
    std::string label;
    std::function<void()> action;
  };

  std::string title;
  std::string text;
  std::vector<Answer> answers;  ///< Escape gives the last.
  int on_enter = 0;

  /// Where the first answer destroys something, a stray Enter must not give it.
  static constexpr int kNoDefault = -1;
};

struct Workspace {
  /// With an empty `autosave_folder` nothing is autosaved.
  Workspace(PresetFile file, Preferences remembered, const fs::path& autosave_folder);

  /// Replaces the open preset, without asking.
  void show(PresetFile file);

  /// Hands the edits of this frame to the player, or drops them if it cannot take them. With
  /// `reload_assets` it takes its assets anew from `assets`, which the caller has cleared.
  void follow_edits(bool reload_assets = false);

  /// Runs `action`, and shows an error from it in a dialog.
  void guarded(const std::string& title, const std::function<void()>& action);

  /// Gives the player the backend of the preferences, and the threads.
  void equip_player();
  void tell(const std::string& words) { status = words; }

  Preset& preset() { return document.preset; }
  /// Null while the scene is selected.
  Layer* layer() { return selected && *selected < preset().layers.size() ? &preset().layers[*selected] : nullptr; }
  SpriteSettings* sprites() { return layer() != nullptr ? layer()->sprites() : nullptr; }
  std::optional<size_t> find_stream(std::optional<int> stream) const;
  /// The running state of the selected layer; null if it is not a sprite layer, or was added in this frame.
  const SpriteLayer* running_sprites();
  /// Selects a sprite layer, if none is: the first of fire, or else a new one.
  SpriteSettings& ensure_sprites();

  Preferences preferences;
  Document document;
  std::shared_ptr<Assets> assets;
  Player player;
  Renderer renderer;
  FileBrowser browser;
  Autosave autosave;
  std::vector<Autosave::Orphan> recovered;
  FileWatch watch;
  double disk_seen_at = 0;

  std::optional<size_t> selected;
  std::optional<int> solo_stream;
  Mode mode = Mode::kScene;
  Tool tool = Tool::kPalette;
  std::string gradient_key = "palette";
  DebugView debug_view = DebugView::kNone;
  bool show_emitters = false;
  bool show_normals = false;

  /// What must wait until the panels have been drawn, since it may move the layers that they hold.
  std::function<void()> deferred;
  std::deque<Question> questions;
  std::string status;
  std::string gallery_name;  ///< Of the open preset, if it came from there.
  int64_t opened_count = 0;
  double simulate_ms = 0;
  double draw_ms = 0;
  float drawn_scale = 1;
  bool recipe_modified = false;
  bool exporting = false;
  bool quit = false;

 private:
  void select_main_layer();

  Parallel threads_;
};

}  // namespace fw
