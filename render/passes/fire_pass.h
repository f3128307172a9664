// Draws a frame's layers in their order, each by the pass of its kind, into the target that is bound.
#pragma once

#include "render/passes/map_pass.h"
#include "render/passes/sprite_pass.h"

namespace fw {

class FirePass {
 public:
  /// Sorts and uploads. Call it once for each picture.
  void prepare(const Pass& pass);

  void draw(const Pass& pass, Shading shading);

 private:
  MapPass maps_;
  SpritePass sprites_;
};

/// True if any layer bends the air.
bool has_hot_air(const Frame& frame);

}  // namespace fw
