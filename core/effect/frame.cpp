#include "core/effect/frame.h"

namespace fw {

Role role_of(const LayerDraw& draw) {
  return by_kind(
      draw, [](const MapDraw& /*unused*/) { return Role::kFire; },
      [](const SpriteDraw& sprites) { return sprites.role; });
}

Bounds bounds_of(const Frame& frame) {
  Bounds burning;
  Bounds others;
  for (const BodyDraw& body : frame.bodies) {
    for (size_t i = 0; i < body.mesh->vertices.size(); ++i)
      burning.add(transform_point(body.to_world, body.now->positions[i]));
  }
  for (const LayerDraw& layer : frame.layers)
    std::visit([&](const auto& draw) { add_bounds(draw, burning, others); }, layer);
  return burning.empty() ? others : burning;
}

}  // namespace fw
