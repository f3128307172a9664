#include "core/colliders/scenery.h"

namespace fw {

void Scenery::move_to(Clock clock, int64_t step) {
  for (Collider& collider : colliders) collider.move_to(clock, step);
  for (CollidingBody& body : bodies) {
    body.emitter.move_to(step, 0);
    const MeshShape& shape = *body.emitter.mesh();
    if (shape.animated()) body.tree.refit(shape.before().positions, shape.now().positions);
  }
  arrive();
}

void Scenery::list_obstacles(const Visitor& visitor, std::vector<Obstacle>& obstacles) const {
  obstacles.clear();
  const auto add = [&](Obstacle obstacle, const mat4& start, const mat4& end, int collider = -1) {
    constexpr float kFinest = 1e9F;
    obstacle.collider = collider;
    obstacle.set_frames(visitor.space ? (*visitor.space)[0] * start : start,
                        visitor.space ? (*visitor.space)[1] * end : end);
    // What has shrunk to nothing has no coordinates of its own to sweep in.
    const auto is_sound = [&](const mat4& m) {
      return glm::length(m[0]) + glm::length(m[1]) + glm::length(m[2]) < kFinest;
    };
    if (is_sound(obstacle.from_before) && is_sound(obstacle.from_now)) obstacles.push_back(obstacle);
  };
  const mat4 floor = rigid_frame({0, visitor.radius, 0}, vec3(0));
  if (visitor.ground) add({.form = Obstacle::Form::kGround, .padding = visitor.radius}, floor, floor);
  for (size_t i = 0; i < colliders.size(); ++i) {
    const Collider& collider = colliders[i];
    if (collider.is_missing()) continue;
    add(collider.obstacle(visitor.radius), collider.frame(0, visitor.radius), collider.frame(1, visitor.radius),
        static_cast<int>(i));
  }
  for (const CollidingBody& body : bodies) {
    const MeshShape& shape = *body.emitter.mesh();
    add({.form = Obstacle::Form::kMesh,
         .body = static_cast<int>(body.layer),
         .solid = body.solid.get(),
         .tree = shape.animated() ? &body.tree : &body.solid->tree,
         .before_pose = &shape.before(),
         .now_pose = &shape.now(),
         .one_sided = static_cast<int>(body.layer) == visitor.own_body},
        body.emitter.shape_to_world(0), body.emitter.shape_to_world(1));
  }
}

void Scenery::set_anchor(const mat4& anchor) {
  for (CollidingBody& body : bodies) body.emitter.set_anchor(anchor);
}

void Scenery::arrive() {
  for (Collider& collider : colliders) collider.arrive();
  for (CollidingBody& body : bodies) body.emitter.arrive();
}

}  // namespace fw
