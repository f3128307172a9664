// Snapshots of the look, a wipe against one of them, and a morph towards it.
#pragma once

#include "ui/viewport/live_picture.h"
#include "ui/widgets/picture.h"

namespace fw {

class ComparePanel {
 public:
  void draw(Workspace& space);
  void take_snapshot(Workspace& space);
  /// Lays the snapshot over the left of the viewport, which must be the last item. Returns true while the mouse is the
  /// wipe's and not the camera's.
  bool draw_wipe(Workspace& space, const Box& box, bool hovered);
  bool busy() const { return other_ && other_->player.seeking(); }

 private:
  struct Snapshot {
    std::string name;
    Preset preset;
    Picture thumbnail;
  };

  void draw_morph(Workspace& space);
  void draw_snapshots(Workspace& space);

  std::vector<Snapshot> snapshots_;
  size_t chosen_ = 0;
  int taken_ = 0;
  bool wiping_ = false;
  bool dragging_ = false;
  float wipe_ = 0.5F;
  std::unique_ptr<LivePicture> other_;
  float morph_ = 0;
  Preset morph_from_;
  Preset morph_result_;
};

}  // namespace fw
