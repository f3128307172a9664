// The picture, with the camera's controls and what is drawn over it.
#pragma once

#include "ui/viewport/gizmo.h"
#include "ui/viewport/map_views.h"

namespace fw {

/// What other panels add to the picture.
struct ViewportGuests {
  /// The room is narrow, so the picture may lose its sides to keep its height.
  bool crowded = false;
  /// If there is one, it takes the backdrop's place.
  std::function<void(const Box&)> under;
  /// Returns true while the mouse is its own and not the camera's.
  std::function<bool(const Sketch&, bool hovered)> over;
};

class ViewportPanel {
 public:
  /// The buttons that go at the right of the bar above the picture.
  void draw_tools(Workspace& space);

  void draw(Workspace& space, const Box& room, const ViewportGuests& guests);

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
    bool transparent = false;
    bool operator==(const Shown&) const = default;
  };

  void update_picture(Workspace& space, ivec2 size, bool transparent);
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
