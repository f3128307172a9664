// Births that are chosen one by one: those from another layer's sprites, and those on a surface that burns in part.
#pragma once

#include <span>

#include "core/preset/sprite_settings.h"
#include "core/sprites/collision.h"
#include "core/sprites/drive.h"

namespace fw {

/// Something that happened to a sprite in a step. Vectors are in the world.
struct Event {
  uint32_t key = 0;
  float moment = 1;
  vec3 position{0};
  vec3 velocity{0};
  vec3 normal{0, 1, 0};
  // An event of life lasts from `moment` to the step's end, and these say how far it goes.
  vec3 way{0};
  Range ages{0};
  vec3 surface_velocity{0};  ///< Of a hit.
};

/// On the surface, with the velocity mirrored in it, so that what is inherited flies off and not through.
inline Event event_of(const Hit& hit, uint32_t key) {
  return {key,        hit.moment, hit.on_surface(), hit.velocity + hit.normal * (2 * hit.speed),
          hit.normal, vec3(0),    vec2(0),          hit.surface_velocity};
}

struct Birth {
  uint32_t key = 0;
  uint32_t index = 0;  ///< Among those of its step, or of its event.
  float moment = 0;
  const Event* parent = nullptr;
  vec3 position{0};  ///< Of the parent, at that moment.
};

/// Lists, last first, what the events bear, and stops at `most`. `key` is the layer's for this step.
void list_children(std::span<const Event> events, const SpawnSettings& spawn, const Drive& drive, uint32_t key,
                   size_t most, std::vector<Birth>& births);

/// Turns a child's emitter as its layer asks.
mat3 alignment_to(const Event& parent, Alignment align);

}  // namespace fw
