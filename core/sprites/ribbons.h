// The paths that sprites remember, and the ribbons that are drawn along them.
#pragma once

#include "core/base/clock.h"
#include "core/preset/sprite_settings.h"
#include "core/sprites/pool.h"
#include "core/sprites/sprite.h"

namespace fw {

/// A path is a ring of points, one from every `stride` steps of the sprite's life.
struct PathRule {
  PathRule(const RibbonSettings& ribbon, Clock clock);

  float steps;  ///< The ribbon's length.
  int stride;
  size_t points;  ///< 0 without a ribbon.
};

/// Below a metre a second, a chunk tumbles more and more slowly.
inline float tumbling_pace(vec3 velocity) { return std::min(glm::length(velocity), 1.0F); }

/// Brings the pasts and paths of a run up to the end of a step of that pace.
void note_step(Pool& pool, size_t first, size_t end, const PathRule& rule, float pace);

struct RibbonRule {
  PathRule path;
  float width = 1;
  float moment = 1;
  float head = 0.5F;  ///< The share of the way down the clip's frame that lies at the sprite. The tail shows its top.
  mat4 to_world{1};
};

/// Appends the points of the ribbon behind `head`, which is how the sprite of that slot is drawn. They are sprites
/// whose axis leads to the head, whose rotation is their way down the frame, and whose height is the distance to the
/// next point: 0 at the tail.
void add_ribbon(const Pool& pool, size_t slot, const Sprite& head, const RibbonRule& rule, std::vector<Sprite>& points);

}  // namespace fw
