// A curve with draggable points.
#pragma once

#include "core/preset/param.h"
#include "ui/widgets/basics.h"

namespace fw {

/// The curve alone, with `top` at the box's upper edge.
void draw_curve(const Box& box, const Curve& curve, float top);

/// The value at the upper edge: the slider's end, or the highest point.
float curve_top(const Param& param);

class CurveEditor {
 public:
  /// Fills `box` with the graph and a line of controls. The parameter must hold a curve.
  void draw(const Param& param, const Box& box);

 private:
  void draw_controls(const Param& param, Curve& curve);
  void handle_mouse(Curve& curve, const Box& graph, float top);

  size_t selected_ = 0;
};

}  // namespace fw
