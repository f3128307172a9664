#include "core/sprites/births.h"

#include "core/base/hash.h"

namespace fw {

void list_children(std::span<const Event> events, const SpawnSettings& spawn, const Drive& drive, uint32_t key,
                   size_t most, std::vector<Birth>& births) {
  const bool trail = spawn.from.on == Trigger::kLife;
  const double per_age = static_cast<double>(spawn.per_step) * drive.births / drive.pace;
  const auto burst = static_cast<int64_t>(std::ceil(spawn.burst * static_cast<double>(drive.bursts)));
  const float chance = spawn.chance / 100 * (trail ? drive.births : drive.bursts);
  for (auto event = events.rbegin(); event != events.rend() && births.size() < most; ++event) {
    const uint32_t own = hash(key, event->key);
    // Each parent keeps its own even beat, so a trail has no gaps or clumps.
    const glm::dvec2 due = glm::dvec2(event->ages) * per_age + static_cast<double>(unit(hash(event->key, 0)));
    const int64_t certain = trail ? static_cast<int64_t>(std::floor(due.y) - std::floor(due.x)) : burst;
    for (int64_t i = certain + static_cast<int64_t>(chance + unit(own)); i-- > 0 && births.size() < most;) {
      float share = 0;
      if (trail && i < certain)
        share =
            saturate(static_cast<float>((std::floor(due.x) + static_cast<double>(i + 1) - due.x) / (due.y - due.x)));
      births.push_back({hash(own, i), static_cast<uint32_t>(i), lerp(event->moment, 1, share), &*event,
                        event->position + event->way * share});
    }
  }
}

mat3 alignment_to(const Event& parent, Alignment align) {
  if (align == Alignment::kNone) return mat3(1);
  const vec3 up = direction_or(align == Alignment::kNormal ? parent.normal : parent.velocity, {0, 1, 0});
  const vec3 side = glm::normalize(glm::cross(up, std::abs(up.z) < 0.9F ? vec3(0, 0, 1) : vec3(0, -1, 0)));
  return {side, up, glm::cross(side, up)};
}

}  // namespace fw
