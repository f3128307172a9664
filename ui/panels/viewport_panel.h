// The picture, with the camera's controls and what is drawn over it.
#pragma once

#include "ui/panels/gizmo.h"
#include "ui/panels/map_views.h"

namespace fw {

class ViewportPanel {
 public:
  /// The buttons that go at the right of the bar above the picture.
  void draw_tools(Workspace& space);

  /// Fills the rest of the window.
  void draw(Workspace& space);

  void frame_fire(Workspace& space);
  void toggle(GizmoMode mode) { gizmo_.mode = gizmo_.mode == mode ? GizmoMode::kOff : mode; }

  /// True while the picture on show is coarser than a still one would be.
  bool wants_refining() const { return shown_.draft; }

 private:
  /// All that the picture depends on.
  struct Shown {
    int64_t opened = -1;
    int64_t revision = -1;
    std::optional<size_t> solo;
    ivec2 size{0};
    DebugView debug = DebugView::kNone;
    bool draft = false;
    bool operator==(const Shown&) const = default;
  };

  void update_picture(Workspace& space, ivec2 size);
  void adapt_scale(double milliseconds);
  bool draw_overlays(Workspace& space, const Box& box, bool hovered);
  void move_camera(Workspace& space, const Box& box, bool hovered);

  FrameBuilder builder_;
  gl::Target picture_{{gl::kRgba8}};
  Shown shown_;
  float scale_ = 1;
  int slow_frames_ = 0;
  bool steering_ = false;
  Gizmo gizmo_;
  MapViews map_views_;
};

}  // namespace fw
