#include "core/sprites/events.h"

#include "core/base/hash.h"

namespace fw {
namespace {

void list_lives(const SpriteSystem& system, size_t first, std::vector<Event>& events) {
  const Pool& pool = system.pool();
  const float pace = system.drive().pace;
  const std::span<const Hit> hits = system.hits();
  auto hit = hits.begin();
  for (size_t sprite = first; sprite < pool.live(); ++sprite) {
    const size_t slot = pool.begin() + sprite;
    while (hit != hits.end() && hit->sprite < sprite) ++hit;
    const float age = pool.age(slot);
    const float moment = saturate(1 - age / pace);
    const vec3 flown = hit != hits.end() && hit->sprite == sprite ? pool.position(slot) - hit->from
                                                                  : pool.velocity(slot) * (system.clock().dt() * pace);
    const vec3 way = sprite >= pool.live() - system.newborn() && system.settings().motion.space == Space::kWorld
                         ? pool.position(slot) - pool.record(slot).origin
                         : flown * (1 - moment);
    events.push_back({pool.keys()[slot],
                      moment,
                      pool.position(slot) - way,
                      pool.velocity(slot),
                      pool.record(slot).normal,
                      way,
                      {std::max(age - pace, 0.0F), age}});
  }
}

void move_into_world(const Emitter& emitter, float dt, Event& event) {
  const mat4 frame = emitter.frame(event.moment);
  const vec3 carried =
      transform_point(emitter.frame(1), event.position) - transform_point(emitter.frame(0), event.position);
  const vec3 end = transform_point(emitter.frame(1), event.position + event.way);
  event.position = transform_point(frame, event.position);
  event.velocity = mat3(frame) * event.velocity + carried / dt;
  event.surface_velocity = mat3(frame) * event.surface_velocity + carried / dt;
  event.normal = mat3(frame) * event.normal;
  event.way = end - event.position;
}

}  // namespace

void list_events(const SpriteSystem& system, const Emitter& emitter, Trigger trigger, std::vector<Event>& events) {
  events.clear();
  if (trigger == Trigger::kDeath) {
    events.assign(system.deaths().begin(), system.deaths().end());
  } else if (trigger == Trigger::kHit) {
    const Pool& pool = system.pool();
    for (const Hit& hit : system.hits())
      events.push_back(event_of(hit, hash(pool.keys()[pool.begin() + hit.sprite], bits_of(hit.moment))));
  } else {
    list_lives(system, trigger == Trigger::kLife ? 0 : system.live() - system.newborn(), events);
  }
  if (system.settings().motion.space == Space::kWorld) return;
  for (Event& event : events) move_into_world(emitter, system.clock().dt(), event);
}

}  // namespace fw
