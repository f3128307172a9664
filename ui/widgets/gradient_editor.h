// A ramp with draggable stops: alpha above it, colour below.
#pragma once

#include <span>

#include "core/color/gradient.h"
#include "ui/widgets/basics.h"

namespace fw {

/// The colours, with a strip along the top that shows their alpha over a checker.
void draw_gradient(const Box& box, const Gradient& gradient);

class GradientEditor {
 public:
  /// The ramp and its stops, filling `height`.
  void draw(Gradient& gradient, float height);

  /// One line of controls for the selected stop.
  void draw_stop_controls(Gradient& gradient);

  /// Where the ramp itself was drawn.
  const Box& ramp() const { return ramp_; }

 private:
  template <typename Value>
  void draw_track(Gradient& gradient, std::vector<Stop<Value>>& stops, const Box& track);
  void delete_selected(Gradient& gradient);

  Box ramp_;
  bool alpha_selected_ = false;
  size_t selected_ = 0;
  float grip_ = 0;
};

}  // namespace fw
