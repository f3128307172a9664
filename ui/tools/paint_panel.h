// Paints fuel and obstacles onto the selected fire map, in the viewport.
#pragma once

#include "ui/shell/workspace.h"
#include "ui/viewport/overlays.h"
#include "ui/widgets/picture.h"

namespace fw {

class PaintPanel {
 public:
  void draw(Workspace& space);
  /// Shows the painting and the brush over the viewport, which must be the last item, and follows a drag on it. Returns
  /// true if the left button is the brush's and not the camera's.
  bool paint(Workspace& space, const Sketch& sketch, bool hovered);

 private:
  void update_picture(const FuelMask& mask, const FireMapSettings& map);

  Stroke brush_{Brush::kFuel, 0.02F, {}};
  bool drawing_ = false;
  Picture picture_;
  std::pair<std::vector<Stroke>, ivec2> pictured_;
};

}  // namespace fw
