#include "core/effect/frame.h"

namespace fw {

Role role_of(const LayerDraw& draw) {
  return by_kind(
      draw, [](const MapDraw& /*unused*/) { return Role::kFire; },
      [](const SpriteDraw& sprites) { return sprites.role; }, [](const GasDraw& /*unused*/) { return Role::kFire; });
}

Bounds bounds_of(const Frame& frame) {
  Bounds burning;
  Bounds others;
  for (const BodyDraw& body : frame.bodies) {
    for (size_t i = 0; i < body.mesh->vertices.size() && !body.is_collider; ++i)
      burning.add(transform_point(body.to_world, body.now->positions[i]));
  }
  for (const ChunkDraw& chunks : frame.chunks) {
    for (const Sprite& sprite : chunks.sprites)
      others.add(Bounds{sprite.position, sprite.position}.grown(sprite.size.y / 2));
  }
  for (const LayerDraw& layer : frame.layers)
    std::visit([&](const auto& draw) { add_bounds(draw, burning, others); }, layer);
  return burning.empty() ? others : burning;
}

}  // namespace fw
