// The solid things in one picture: bodies, colliders and chunks.
#pragma once

#include <span>

#include "core/emitters/burn_front.h"
#include "core/preset/emitter_settings.h"
#include "core/sprites/sprite.h"

namespace fw {

/// A fire that spreads over a body or a picture.
struct BurnDraw {
  std::shared_ptr<const BurnFront> front;  ///< Null if none does.
  const BurnSettings* settings = nullptr;
  float seconds = 0;
};

struct BodyDraw {
  BodySettings settings;
  std::shared_ptr<const Mesh> mesh;
  const Pose* rest;
  const Pose* before;  ///< The picture lies `moment` of the way from this pose to the next.
  const Pose* now;
  mat4 to_world;
  float moment;
  float glow;
  bool is_collider = false;
  BurnDraw burn;
  bool is_flat = false;                  ///< It is lit on whichever side is seen.
  std::shared_ptr<const Image> cut_out;  ///< A flat body that does not burn away ends where this is clear.
  bool is_convex = false;                ///< If so, it cannot shade itself.
};

/// Each sprite is the mesh, with its longest side as long as the sprite is high, turned by its rotation about its axis.
/// Its colour, times its opacity, is its glow.
struct ChunkDraw {
  std::shared_ptr<const Mesh> mesh;
  Rgb color;
  std::span<const Sprite> sprites;
};

}  // namespace fw
