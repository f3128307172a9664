// Finding the triangles of a mesh that lie near a place or along a line.
#pragma once

#include <array>
#include <optional>
#include <span>

#include "core/assets/mesh.h"
#include "core/emitters/shapes.h"

namespace fw {

using Corners = std::array<vec3, 3>;

inline Corners corners_of(const Triangle& triangle, std::span<const vec3> points) {
  return {points[triangle[0]], points[triangle[1]], points[triangle[2]]};
}
inline vec3 normal_of(const Corners& c) { return glm::cross(c[1] - c[0], c[2] - c[0]); }
inline vec3 point_of(const Corners& c, vec2 weights) {
  return c[0] + (c[1] - c[0]) * weights.x + (c[2] - c[0]) * weights.y;
}
/// The weights of the second and third corners for the point of the triangle's plane that is nearest to `point`.
vec2 weights_at(const Corners& corners, vec3 point);
inline bool lies_within(vec2 weights, float slack) {
  return weights.x >= -slack && weights.y >= -slack && weights.x + weights.y <= 1 + slack;
}
/// The same for the nearest point of the triangle itself.
vec2 nearest_weights(const Corners& corners, vec3 point);
/// The share of the way from `from` to `to` at which it goes through the triangle, from either side.
std::optional<float> crossing(const Corners& corners, vec3 from, vec3 to);

/// A straight way, for testing many boxes against.
class Segment {
 public:
  Segment(vec3 from, vec3 to);
  bool meets(const Bounds& box) const {
    const vec3 a = (box.low - from_) * per_unit_;
    const vec3 b = (box.high - from_) * per_unit_;
    return std::max(max_of(glm::min(a, b)), 0.0F) <= std::min(-max_of(-glm::max(a, b)), 1.0F);
  }

 private:
  vec3 from_;
  vec3 per_unit_{0};
};

/// Boxes within boxes. It holds the triangles' numbers, and neither them nor their points.
class TriangleTree {
 public:
  TriangleTree() = default;
  TriangleTree(std::span<const Triangle> triangles, std::span<const vec3> points);

  /// Makes the boxes hold the same triangles all the way from one pose to another.
  void refit(std::span<const Triangle> triangles, std::span<const vec3> before, std::span<const vec3> now);
  const Bounds& bounds() const { return nodes_[0].box; }

  /// Calls `visit` with the number of each triangle whose boxes all pass `wanted`, until it returns false.
  template <typename Wanted, typename Visit>
  void search(Wanted wanted, Visit visit) const {
    for (size_t at = 0; at < nodes_.size();) {
      const Node& node = nodes_[at];
      const bool enters = wanted(node.box);
      for (uint32_t i = 0; enters && i < node.count; ++i) {
        if (!visit(order_[node.first + i])) return;
      }
      at = enters || node.count > 0 ? at + 1 : node.first;
    }
  }

 private:
  /// A branch is followed by all that it holds.
  struct Node {
    Bounds box;
    uint32_t first = 0;  ///< In the order; of a branch, the node after all that it holds.
    uint32_t count = 0;  ///< 0 for a branch.
  };
  void split(uint32_t first, uint32_t end, const std::vector<vec3>& middles);

  std::vector<Node> nodes_;
  std::vector<uint32_t> order_;
};

}  // namespace fw
