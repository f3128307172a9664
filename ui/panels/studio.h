// The whole interface: it lays the panels out and routes menus, shortcuts and dropped files. It knows no window.
#pragma once

#include "ui/panels/clip_panel.h"
#include "ui/panels/combustion_panel.h"
#include "ui/panels/curves_panel.h"
#include "ui/panels/gallery_panel.h"
#include "ui/panels/import_panel.h"
#include "ui/panels/inspector_panel.h"
#include "ui/panels/layers_panel.h"
#include "ui/panels/palette_panel.h"
#include "ui/panels/viewport_panel.h"

namespace fw {

struct Panels {
  LayersPanel layers;
  GalleryPanel gallery;
  InspectorPanel inspector;
  ViewportPanel viewport;
  PalettePanel palette;
  CurvesPanel curves;
  ClipPanel clip;
  ImportPanel import;
  CombustionPanel combustion;
};

/// Needs a current OpenGL context and an ImGui context for as long as it lives.
class Studio {
 public:
  /// Opens on the campfire.
  explicit Studio(Preferences preferences);

  /// One frame, between ImGui::NewFrame and ImGui::Render.
  void draw();

  /// Does with a file what its kind suggests.
  void drop(const fs::path& path);

  /// False when nothing would change until the next input.
  bool animating() const;

  Workspace space;

 private:
  void draw_left(const Box& box);
  void draw_middle(const Box& box);
  void draw_tools();
  void draw_right(const Box& box);
  void commit_when_done();

  Panels panels_;
  ImGuiID last_active_ = 0;
  double scrolled_at_ = -1;
};

}  // namespace fw
