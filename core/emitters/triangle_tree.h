// Finding the triangles of a mesh that lie near a place or along a line.
#pragma once

#include <hwy/cache_control.h>
#include <array>
#include <bit>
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

/// A straight way with a margin around it, for testing many boxes against.
class Segment {
 public:
  Segment(vec3 from, vec3 to, float margin);
  bool meets(const Bounds& box) const {
    float enters = 0;
    float leaves = 1;
    const auto narrow = [&](int axis) {
      const float a = (box.low[axis] - ahead_[axis]) * per_unit_[axis];
      const float b = (box.high[axis] - behind_[axis]) * per_unit_[axis];
      enters = std::max(enters, std::min(a, b));
      leaves = std::min(leaves, std::max(a, b));
    };
    narrow(0);
    narrow(1);
    narrow(2);
    return enters <= leaves;
  }

 private:
  vec3 ahead_;
  vec3 behind_;
  vec3 per_unit_{0};
};

/// Boxes within boxes, eight in each, down to one for each triangle. A search waits mostly for memory, and the eight
/// are fetched together. It holds the triangles, and not their points.
class TriangleTree {
 public:
  TriangleTree() = default;
  TriangleTree(std::span<const Triangle> triangles, std::span<const vec3> points);

  /// Makes the boxes hold the same triangles all the way from one pose to another.
  void refit(std::span<const vec3> before, std::span<const vec3> now);
  const Bounds& bounds() const { return bounds_; }

  /// Calls `visit` with each triangle whose boxes all pass `wanted`, and its number, until it returns false.
  template <typename Wanted, typename Visit>
  void search(Wanted wanted, Visit visit) const {
    search_in(levels_.size() - 1, 0, wanted, visit);
  }

 private:
  static constexpr size_t kWidth = 8;
  struct alignas(64) Group {
    Bounds box(size_t i) const { return {{ends[0][i], ends[1][i], ends[2][i]}, {ends[3][i], ends[4][i], ends[5][i]}}; }
    std::array<std::array<float, kWidth>, 6> ends;
  };
  struct Leaf {
    Triangle corners;
    uint32_t number;
  };
  /// Box `i` of a level holds group `i` of the level before, or triangle `i` of the order.
  struct Level {
    size_t count = 0;
    std::vector<Group> groups;
  };

  template <typename Wanted, typename Visit>
  bool search_in(size_t level, size_t group, Wanted& wanted, Visit& visit) const {
    constexpr std::array<uint32_t, kWidth> kBits{1, 2, 4, 8, 16, 32, 64, 128};
    const Group& boxes = levels_[level].groups[group];
    uint32_t passed = 0;
    for (size_t i = 0; i < kWidth; ++i) passed |= kBits[i] & -static_cast<uint32_t>(wanted(boxes.box(i)));
    for (uint32_t ahead = level > 0 ? passed : 0; ahead != 0; ahead &= ahead - 1) {
      const size_t index = std::min(group * kWidth + std::countr_zero(ahead), levels_[level].count - 1);
      for (size_t line = 0; line < 6; line += 2) hwy::Prefetch(levels_[level - 1].groups[index].ends[line].data());
      for (size_t half = 0; level == 1 && half < kWidth; half += kWidth / 2)
        hwy::Prefetch(&order_[std::min(index * kWidth + half, order_.size() - 1)]);
    }
    for (; passed != 0; passed &= passed - 1) {
      const size_t index = group * kWidth + std::countr_zero(passed);
      if (index >= levels_[level].count) break;
      if (!(level == 0 ? visit(order_[index].corners, order_[index].number)
                       : search_in(level - 1, index, wanted, visit)))
        return false;
    }
    return true;
  }
  static void sort(std::span<uint32_t> part, const std::vector<vec3>& middles);

  std::vector<Level> levels_;
  std::vector<Leaf> order_;
  Bounds bounds_;
};

}  // namespace fw
