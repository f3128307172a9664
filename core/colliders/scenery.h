// All that can be hit: the colliders, the bodies that collide, and the ground.
#pragma once

#include "core/colliders/collider.h"
#include "core/emitters/emitter.h"

namespace fw {

/// A layer's mesh, moved by a copy of its emitter.
struct CollidingBody {
  size_t layer = 0;
  Emitter emitter;
  std::shared_ptr<const MeshSolid> solid;
  TriangleTree tree;  ///< Of its pose, if it bends.
};

/// Who asks for the obstacles.
struct Visitor {
  float radius = 0;
  bool ground = true;
  int own_body = -1;  ///< The layer on whose mesh it is born.
  /// From the world to its own space, at the step's start and end; nothing if that is the world.
  std::optional<std::array<mat4, 2>> space;
};

/// A seek runs each layer through its own stretch of time, so each layer that collides has a copy.
struct Scenery {
  /// Places it all for the step that ends at `step`, and ends the journeys that a host has asked for.
  void move_to(Clock clock, int64_t step);
  /// The ground comes first. They hold until it is moved or copied.
  void list_obstacles(const Visitor& visitor, std::vector<Obstacle>& obstacles) const;

  /// For the bodies; colliders stand in the host's world.
  void set_anchor(const mat4& anchor);
  void arrive();

  std::vector<Collider> colliders;
  std::vector<CollidingBody> bodies;
};

}  // namespace fw
