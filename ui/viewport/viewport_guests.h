// What other panels add to the picture.
#pragma once

#include <vector>

#include "ui/viewport/overlays.h"

namespace fw {

class ViewportGuest {
 public:
  virtual ~ViewportGuest() = default;

  /// Takes a part of the viewport's room, and returns the rest.
  virtual Box draw_beside(Box room) { return room; }
  /// If so, `draw_under` takes the backdrop's place.
  virtual bool lies_under() const { return false; }
  virtual void draw_under(const Box& /*box*/) {}
  /// The viewport is the last item. Returns true while the mouse is the guest's, and not the camera's.
  virtual bool draw_over(const Sketch& /*sketch*/, bool /*hovered*/) { return false; }
};

/// A panel adds itself as it is made.
struct ViewportGuests {
  std::vector<ViewportGuest*> all;
};

}  // namespace fw
