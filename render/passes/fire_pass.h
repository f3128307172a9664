// Draws a frame's layers in their order, each by the pass of its kind, into the target that is bound.
#pragma once

#include "render/passes/gas_pass.h"
#include "render/passes/map_pass.h"
#include "render/passes/sprite_pass.h"

namespace fw {

class FirePass {
 public:
  /// Sorts and uploads. Call it once for each picture.
  void prepare(const Pass& pass);

  /// For colour, the pass must have been through the gas's `march`.
  void draw(const Pass& pass, Shading shading);

  GasPass& gas() { return gas_; }

 private:
  void draw_layers(const Pass& pass, Shading shading);

  GasPass gas_;
  MapPass maps_;
  SpritePass sprites_;
};

/// True if any layer bends the air.
bool has_hot_air(const Frame& frame);

}  // namespace fw
