// The endless grid of cubes in the world, of which a gas holds only the part that it needs.
#pragma once

#include "core/preset/gas_settings.h"

namespace fw {

/// A box of cells, from `low` up to but not including `end`.
struct Cells {
  ivec3 low{0};
  ivec3 end{0};

  ivec3 size() const { return end - low; }
  bool empty() const { return end.x <= low.x || end.y <= low.y || end.z <= low.z; }
  Cells with(const Cells& other) const {
    return empty() ? other : other.empty() ? *this : Cells{glm::min(low, other.low), glm::max(end, other.end)};
  }
  Cells within(const Cells& other) const { return {glm::max(low, other.low), glm::min(end, other.end)}; }
  Cells grown(ivec3 margin) const { return {low - margin, end + margin}; }
  bool holds(const Cells& other) const { return other.empty() || other.within(*this) == other; }
  bool holds(ivec3 cell) const { return holds(Cells{cell, cell + 1}); }
  /// The place of a cell that it holds in an array of them all.
  size_t index_of(ivec3 cell) const {
    const ivec3 own = cell - low;
    return (static_cast<size_t>(own.z) * size().y + own.y) * size().x + own.x;
  }
  bool operator==(const Cells&) const = default;
};

struct Lattice {
  vec3 origin{0};
  float cell = 1;  ///< In metres.

  /// In cells, whose middles lie at halves.
  vec3 place_of(vec3 point) const {
    constexpr float kFurthest = 1e9F;
    return glm::clamp((point - origin) / cell, -kFurthest, kFurthest);
  }
  vec3 point_at(vec3 place) const { return origin + place * cell; }
  Cells cells_of(const Bounds& box) const {
    return box.empty() ? Cells() : Cells{glm::floor(place_of(box.low)), ivec3(glm::floor(place_of(box.high))) + 1};
  }
  Bounds bounds_of(const Cells& cells) const {
    return cells.empty() ? Bounds() : Bounds{point_at(cells.low), point_at(cells.end)};
  }
  bool operator==(const Lattice&) const = default;
};

}  // namespace fw
