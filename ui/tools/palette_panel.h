// The editor of the selected layer's palette, or of its colour over life.
#pragma once

#include "authoring/palettes/adjust.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/gradient_editor.h"

namespace fw {

class PalettePanel {
 public:
  void draw(Workspace& space);

 private:
  void draw_sources(Workspace& space, Gradient& gradient, bool optional);
  void draw_black_body(Gradient& gradient);
  void draw_shift(Gradient& gradient);
  void draw_file_menu(Workspace& space, Gradient& gradient, bool optional);
  void draw_histogram(Workspace& space, const Box& box);

  GradientEditor editor_;
  Range kelvin_{1000, 3200};
  PaletteShift shift_;
  Gradient unshifted_;
};

}  // namespace fw
