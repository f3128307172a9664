#include "core/sprites/ribbons.h"

namespace fw {
namespace {

constexpr int kMostSpans = 30;

}  // namespace

PathRule::PathRule(const RibbonSettings& ribbon, Clock clock)
    : steps(ribbon.length * static_cast<float>(clock.steps_per_second)),
      stride(std::max(static_cast<int>(std::ceil(steps / kMostSpans)), 1)),
      points(steps > 0 ? static_cast<size_t>(std::ceil(steps / static_cast<float>(stride))) + 2 : 0) {}

void note_step(Pool& pool, size_t first, size_t end, const PathRule& rule, float pace) {
  for (size_t slot = first; slot < end; ++slot) {
    Past& past = pool.past(slot);
    past.tumbled += pace * tumbling_pace(pool.velocity(slot));
    ++past.steps;
    if (rule.points > 0 && past.steps % rule.stride == 0)
      pool.path(slot)[past.steps / rule.stride % rule.points] = pool.position(slot);
  }
}

void add_ribbon(const Pool& pool, size_t slot, const Sprite& head, const RibbonRule& rule,
                std::vector<Sprite>& points) {
  const float width = head.size.y * rule.width;
  const float now = static_cast<float>(pool.past(slot).steps) - 1 + rule.moment;
  const float length = std::min(rule.path.steps, now);
  const size_t first = points.size();
  // A cap ahead of the sprite shows the rest of the frame.
  points.insert(points.end(), 2, head);
  points[first].rotation = 1;
  points[first + 1].rotation = rule.head;
  vec3 last = head.position;
  float last_behind = 0;
  for (int sample = static_cast<int>(std::ceil(now / static_cast<float>(rule.path.stride))) - 1;
       sample >= 0 && last_behind < length; --sample) {
    const float behind = now - static_cast<float>(sample * rule.path.stride);
    const vec3 place = transform_point(rule.to_world, pool.path(slot)[sample % rule.path.points]);
    last = behind > length ? glm::mix(last, place, (length - last_behind) / (behind - last_behind)) : place;
    last_behind = std::min(behind, length);
    if (glm::distance(last, points.back().position) <= width * 0.05F) continue;
    points.push_back(head);
    points.back().position = last;
    points.back().rotation = rule.head * (1 - last_behind / length);
  }
  if (points.size() == first + 2) return points.resize(first);

  const std::span<Sprite> ribbon = std::span(points).subspan(first);
  ribbon.back().rotation = 0;
  ribbon[0].position += direction_or(head.position - ribbon[2].position, vec3(0)) * (width * (1 - rule.head));
  for (size_t i = 0; i < ribbon.size(); ++i) {
    const vec3 ahead = ribbon[i > 0 ? i - 1 : 0].position - ribbon[i].position;
    const vec3 back = ribbon[std::min(i + 1, ribbon.size() - 1)].position - ribbon[i].position;
    ribbon[i].axis = direction_or(direction_or(ahead, vec3(0)) - direction_or(back, vec3(0)), {0, 1, 0});
    ribbon[i].size = {std::copysign(width, head.size.x), glm::length(back)};
  }
}

}  // namespace fw
