// A second effect that burns beside the open one: a variation, or a snapshot behind the wipe.
#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/basics.h"

namespace fw {

class LivePicture {
 public:
  LivePicture(const Preset& preset, Workspace& space) : player(preset, space.assets) {}

  /// Renders it anew, if it has changed.
  void render(Workspace& space, ivec2 size);
  void draw(const Box& box, float rounding = 0) const;

  Player player;

 private:
  FrameBuilder builder_;
  gl::Target picture_{{gl::kRgba8}};
  int64_t revision_ = -1;
};

}  // namespace fw
