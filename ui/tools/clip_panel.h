// The selected layer's clip: playing, as a sheet, and with its grid.
#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/picture.h"

namespace fw {

class ClipPanel {
 public:
  void draw(Workspace& space);

 private:
  void draw_clip(Workspace& space, const std::shared_ptr<const Clip>& clip, const Box& box);

  Picture frame_;
  Picture strip_;
  std::weak_ptr<const Clip> strip_of_;
  ivec2 strip_grid_{0};
};

}  // namespace fw
