// Handles in the viewport that move, turn and scale an emitter.
#pragma once

#include "ui/viewport/overlays.h"

namespace fw {

enum class GizmoMode : uint8_t { kOff, kMove, kTurn, kScale };

class Gizmo {
 public:
  /// Draws the handles and follows a drag. `carrier` is the frame that the placement is given in. Returns true while
  /// the mouse is the gizmo's and not the camera's.
  bool edit(const Sketch& sketch, const mat4& carrier, Placement& placement, bool viewport_hovered);

  GizmoMode mode = GizmoMode::kOff;

 private:
  /// Handles 0 to 2 are the axes; this one is the middle.
  static constexpr int kMiddle = 3;

  void drag(const Sketch& sketch, const mat4& carrier, Placement& placement, vec3 axis, float reach) const;

  int held_ = -1;
  Placement grabbed_;
  vec2 grabbed_at_{0};
};

}  // namespace fw
