#include "core/emitters/triangle_tree.h"

#include <numeric>

namespace fw {

vec2 weights_at(const Corners& corners, vec3 point) {
  const glm::dvec3 u(corners[1] - corners[0]);
  const glm::dvec3 v(corners[2] - corners[0]);
  const glm::dvec3 offset(point - corners[0]);
  const glm::dvec3 normal = glm::cross(u, v);
  const double square = glm::dot(normal, normal);
  if (!(square > 0)) return vec2(-1);
  const glm::dvec2 weights(glm::dot(glm::cross(offset, v), normal), glm::dot(glm::cross(u, offset), normal));
  return vec2(glm::clamp(weights / square, -1e9, 1e9));
}

vec2 nearest_weights(const Corners& corners, vec3 point) {
  vec2 best = weights_at(corners, point);
  if (lies_within(best, 0)) return best;
  constexpr std::array kOfCorner{vec2(0, 0), vec2(1, 0), vec2(0, 1)};
  float least = 1e38F;
  for (size_t k = 0; k < 3; ++k) {
    const vec3 edge = corners[(k + 1) % 3] - corners[k];
    const float share = saturate(glm::dot(point - corners[k], edge) / std::max(glm::dot(edge, edge), 1e-30F));
    const float distance = glm::distance(corners[k] + edge * share, point);
    if (distance < least) best = glm::mix(kOfCorner[k], kOfCorner[(k + 1) % 3], share);
    least = std::min(least, distance);
  }
  return best;
}

std::optional<float> crossing(const Corners& corners, vec3 from, vec3 to) {
  const vec3 normal = normal_of(corners);
  const float before = glm::dot(from - corners[0], normal);
  const float after = glm::dot(to - corners[0], normal);
  if ((before < 0) == (after < 0)) return std::nullopt;
  const float share = before / (before - after);
  return lies_within(weights_at(corners, glm::mix(from, to, share)), 1e-4F) ? std::optional(share) : std::nullopt;
}

Segment::Segment(vec3 from, vec3 to, float margin) : ahead_(from + margin), behind_(from - margin) {
  for (int axis = 0; axis < 3; ++axis) {
    const float way = to[axis] - from[axis];
    per_unit_[axis] = std::abs(way) > 1e-20F ? 1 / way : 1e20F;
  }
}

TriangleTree::TriangleTree(std::span<const Triangle> triangles, std::span<const vec3> points) {
  std::vector<uint32_t> numbers(triangles.size());
  std::iota(numbers.begin(), numbers.end(), 0);
  std::vector<vec3> middles;
  middles.reserve(triangles.size());
  for (const Triangle& t : triangles) middles.push_back(points[t[0]] + points[t[1]] + points[t[2]]);
  sort(numbers, middles);
  order_.reserve(numbers.size());
  for (const uint32_t number : numbers) order_.push_back({triangles[number], number});
  for (size_t count = triangles.size(); levels_.empty() || count > 1; count = levels_.back().groups.size())
    levels_.push_back({count, std::vector<Group>(std::max<size_t>((count + kWidth - 1) / kWidth, 1))});
  refit(points, points);
}

// Each cut falls on a power of two, so that every group's triangles lie together. Ties go by number, so that the tree
// is the same with any library's `nth_element`.
void TriangleTree::sort(std::span<uint32_t> part, const std::vector<vec3>& middles) {
  if (part.size() <= kWidth) return std::sort(part.begin(), part.end());
  Bounds spread;
  for (const uint32_t triangle : part) spread.add(middles[triangle]);
  const vec3 size = spread.size();
  const int axis = size.x == max_of(size) ? 0 : size.y == max_of(size) ? 1 : 2;
  const size_t cut = std::bit_floor(part.size() - 1);
  std::nth_element(
      part.begin(), part.begin() + static_cast<std::ptrdiff_t>(cut), part.end(),
      [&](uint32_t a, uint32_t b) { return std::pair(middles[a][axis], a) < std::pair(middles[b][axis], b); });
  sort(part.first(cut), middles);
  sort(part.subspan(cut), middles);
}

void TriangleTree::refit(std::span<const vec3> before, std::span<const vec3> now) {
  const auto box_of_triangle = [&](size_t index) {
    Bounds box;
    for (const uint32_t corner : order_[index].corners) {
      box.add(before[corner]);
      box.add(now[corner]);
    }
    // Rounding must not let a line slip past the box of a triangle that it meets.
    return box.grown(max_of(box.size()) * 1e-3F + max_of(glm::abs(box.low)) * 1e-6F);
  };
  const auto box_of_group = [&](const Level& level, size_t group) {
    Bounds box;
    for (size_t i = 0; i < kWidth && group * kWidth + i < level.count; ++i) box.add(level.groups[group].box(i));
    return box;
  };
  for (size_t level = 0; level < levels_.size(); ++level) {
    for (size_t i = 0; i < levels_[level].count; ++i) {
      const Bounds box = level == 0 ? box_of_triangle(i) : box_of_group(levels_[level - 1], i);
      Group& group = levels_[level].groups[i / kWidth];
      for (int axis = 0; axis < 3; ++axis) {
        group.ends[axis][i % kWidth] = box.low[axis];
        group.ends[axis + 3][i % kWidth] = box.high[axis];
      }
    }
  }
  bounds_ = box_of_group(levels_.back(), 0);
}

}  // namespace fw
