// Draws what the sun and the fire see of the things that cast their shadows.
#pragma once

#include "render/passes/fire_pass.h"
#include "render/passes/solid_pass.h"

namespace fw {

/// Each gives the pass its maps, and leaves a target of its own bound.
class ShadowPass {
 public:
  /// Once the bodies are posed.
  void draw_bodies(Pass& pass, SolidPass& solids);
  /// Once the layers are prepared.
  void draw_smoke(Pass& pass, FirePass& layers);

 private:
  void draw_for_sun(Pass& pass, SolidPass& solids);
  void draw_for_fire(Pass& pass, SolidPass& solids);

  gl::Target bodies_{{gl::kDepth}};
  gl::Target smoke_{{gl::kRgba16F}};
  gl::Target fire_{{gl::kDepth}};
};

}  // namespace fw
