// What becomes of sprites whose flight has met an obstacle.
#pragma once

#include "core/preset/collider_settings.h"
#include "core/sprites/motion.h"

namespace fw {

/// A sprite that lies or slides on a surface touches it in every step. That is no hit.
struct Hit {
  vec3 on_surface() const { return position - normal * padding; }

  uint32_t sprite = 0;  ///< Counted from the oldest.
  float moment = 0;
  vec3 from{0};  ///< Where the sprite was as the step began, or would have been if it is newborn.
  vec3 position{0};
  vec3 normal{0};
  vec3 velocity{0};  ///< As it came in.
  float speed = 0;   ///< Into the surface, which may itself be moving.
  float padding = 0;
  int collider = -1;  ///< As in `Obstacle`.
  int body = -1;
  vec3 surface_velocity{0};
};

/// What all sprites of a layer share in one step. Vectors are in the layer's space.
struct CollisionRule {
  CollisionRule(const CollisionSettings& collision, const MotionSettings& motion, const Forces& forces,
                std::span<const Obstacle> all);

  CollisionSettings settings;
  std::span<const Obstacle> obstacles;
  float dt;  ///< Of a whole step, at its pace.
  float pace;
  vec3 push;
  /// What the forces alone can give a sprite that lies on a surface. Anything slower is no hit, and does not bounce.
  float resting_speed;
  bool level_ground;  ///< The first obstacle is the ground, as the world has it.
  bool settles;       ///< Sprites that lie on that take a short cut.
  float cling = 0;    ///< The share of its life for which the mesh carries a sprite.
};

/// The arrays of so many sprites stay in the nearest cache.
inline constexpr size_t kSpritesPerRun = 256;

/// Those of a run that may have met something, each with a bit for each such obstacle.
struct Suspects {
  size_t count = 0;
  std::array<uint32_t, kSpritesPerRun + Pool::kOverhang> offsets;
  std::array<uint32_t, kSpritesPerRun + Pool::kOverhang> obstacles;
};

/// For sprites that flew a whole step by themselves: settles those that lie on the ground, and finds the suspects, a
/// vector at a time. Returns the slot at which it stopped.
size_t screen_simd(Pool& pool, size_t first, size_t end, const CollisionRule& rule, Suspects& suspects);

/// For at most one run, after its flight. Adds to `hits` in order. Returns a slot before which all lie that it killed.
size_t collide(Pool& pool, size_t first, size_t end, const CollisionRule& rule, Flight flight, Path path,
               std::vector<Hit>& hits);

}  // namespace fw
