#include "core/effect/scenery_setup.h"

namespace fw {

Channels tracks_of_collider(const Preset& preset, size_t index) {
  return channels_of(preset, [&](Preset& copy) -> ColliderSettings& { return copy.colliders[index]; });
}

std::vector<Collider> set_up_colliders(const Preset& preset, const AssetSet& assets, ShapeCache& shapes,
                                       Warnings& problems) {
  std::vector<Collider> colliders;
  for (const ColliderSettings& settings : preset.colliders) {
    std::shared_ptr<const MeshSolid> solid;
    try {
      if (settings.shape == ColliderShape::kMesh) solid = shapes.solid(assets.mesh(settings.file, true));
    } catch (const Error& error) {
      problems.push_back(fmt::format("/colliders/{}/file: {}", colliders.size(), error.what()));
    }
    colliders.emplace_back(settings, tracks_of_collider(preset, colliders.size()), solid);
  }
  return colliders;
}

std::vector<CollidingBody> set_up_bodies(const std::vector<RunningLayer>& layers, ShapeCache& shapes) {
  std::vector<CollidingBody> bodies;
  for (size_t i = 0; i < layers.size(); ++i) {
    if (const BodySettings* body = body_of(layers[i]); body == nullptr || !body->collides) continue;
    const MeshShape& shape = *emitter_of(layers[i])->mesh();
    const std::shared_ptr<const MeshSolid> solid = shapes.solid(shape.mesh());
    bodies.push_back({i, *emitter_of(layers[i]), solid, shape.animated() ? solid->tree : TriangleTree()});
  }
  return bodies;
}

}  // namespace fw
