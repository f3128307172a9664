// Lines drawn over the viewport, which are never part of a render.
#pragma once

#include "core/colliders/collider.h"
#include "core/effect/gas_layer.h"
#include "render/passes/view.h"
#include "ui/widgets/basics.h"

namespace fw {

/// Draws in the world's coordinates.
struct Sketch {
  View view;
  Box box;

  std::optional<vec2> place(vec3 point) const;
  void line(vec3 from, vec3 to, ImU32 tone, float weight = 0.07F) const;
  /// The ellipse through `center + a` and `center + b`.
  void ring(vec3 center, vec3 a, vec3 b, ImU32 tone, float weight = 0.07F) const;
};

/// A line of advice at the foot of the picture, on a plate that sets it off from any fire.
void draw_advice(const Sketch& sketch, const std::string& words);
/// Lines a metre apart on the ground, or a power of ten of that when the camera is near or far.
void draw_metre_grid(const Sketch& sketch, const Camera& camera);

/// A person of 1.75 m, who stands `beside` metres to the left of the origin.
void draw_silhouette(const Sketch& sketch, float beside);

void draw_emitter(const Sketch& sketch, const Emitter& emitter, ImU32 tone);
void draw_collider(const Sketch& sketch, const Collider& collider, ImU32 tone);
/// With `cells`, also the part of it that is at work.
void draw_gas_box(const Sketch& sketch, const GasLayer& layer, bool cells, ImU32 tone);
void draw_normals(const Sketch& sketch, const Emitter& emitter, Space space, float length);

}  // namespace fw
