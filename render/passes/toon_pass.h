// Cuts the field into flat bands, and draws a line around them.
#pragma once

#include "render/passes/heat_field.h"

namespace fw {

class ToonPass {
 public:
  /// A cel: colour that is premultiplied in sRGB, and beside it the linear light of the flames alone.
  const gl::Target& draw(const Pass& pass, FirePass& layers);
  /// How many pixels past the layers it may show.
  float reach() const { return reach_; }

 private:
  void draw_outline(const Pass& pass, float width);

  HeatField field_;
  float reach_ = 0;
  gl::Target cel_{{gl::kRgba16F, gl::kRgba16F}};
  gl::Target distances_{{gl::kRgba16F}};
};

}  // namespace fw
