// The whole interface: it lays the panels out and routes menus, shortcuts and dropped files. It knows no window.
#pragma once

#include "ui/pages/combustion_panel.h"
#include "ui/pages/export_panel.h"
#include "ui/pages/gallery_panel.h"
#include "ui/pages/import_panel.h"
#include "ui/pages/variations_panel.h"
#include "ui/shell/command_search.h"
#include "ui/tools/clip_panel.h"
#include "ui/tools/compare_panel.h"
#include "ui/tools/curves_panel.h"
#include "ui/tools/inspector_panel.h"
#include "ui/tools/layers_panel.h"
#include "ui/tools/paint_panel.h"
#include "ui/tools/palette_panel.h"
#include "ui/tools/profiler_panel.h"
#include "ui/tools/reference_panel.h"
#include "ui/tools/timeline_panel.h"
#include "ui/viewport/viewport_panel.h"

namespace fw {

struct Panels {
  LayersPanel layers;
  GalleryPanel gallery;
  InspectorPanel inspector;
  ViewportPanel viewport;
  PalettePanel palette;
  CurvesPanel curves;
  ClipPanel clip;
  TimelinePanel timeline;
  PaintPanel paint;
  ComparePanel compare;
  ReferencePanel reference;
  ProfilerPanel profiler;
  VariationsPanel variations;
  ExportPanel exports;
  CommandSearch search;
  ImportPanel import;
  CombustionPanel combustion;
};

/// Needs a current OpenGL context and an ImGui context for as long as it lives.
class Studio {
 public:
  /// Opens on the campfire, and offers what it finds in `autosave_folder`, which may be empty.
  explicit Studio(Preferences preferences, const fs::path& autosave_folder = {});

  /// One frame, between ImGui::NewFrame and ImGui::Render.
  void draw();

  /// Does with a file what its kind suggests.
  void drop(const fs::path& path);

  /// False when nothing would change until the next input.
  bool animating() const;

  /// Cheap enough to ask while idle. If so, the next frames deal with it.
  bool files_changed() const { return space.questions.empty() && !space.watch.changed().empty(); }

  Workspace space;

 private:
  void draw_left(const Box& box);
  void draw_middle(const Box& box);
  void draw_tools();
  void draw_scene();
  void advance_player();
  void draw_right(const Box& box);
  void commit_when_done();

  Panels panels_;
  ImGuiID last_active_ = 0;
  double scrolled_at_ = -1;
};

}  // namespace fw
