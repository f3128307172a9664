// The selected layer's curves over life, side by side.
#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/curve_editor.h"

namespace fw {

class CurvesPanel {
 public:
  void draw(Workspace& space);

 private:
  std::map<std::string_view, CurveEditor> editors_;
};

}  // namespace fw
