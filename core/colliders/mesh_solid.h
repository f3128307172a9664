// A mesh made ready for being hit.
#pragma once

#include <memory>

#include "core/emitters/triangle_tree.h"

namespace fw {

/// Cubic cells around a mesh, each of which knows how far a point in it can go along any axis and meet nothing. One
/// look at it clears most sprites.
struct Clearance {
  /// In cells. A point outside counts as in the nearest cell.
  int at(vec3 point) const {
    const ivec3 cell(glm::clamp((point - low) * cells_per_unit, vec3(0), vec3(cells - 1)));
    return free_cells[(cell.z * cells.y + cell.y) * cells.x + cell.x];
  }

  vec3 low{0};
  float cells_per_unit = 1;
  ivec3 cells{1};
  std::vector<uint8_t> free_cells;  ///< With room after the last for a vector to read four bytes.
};

/// All in the mesh's own coordinates, at rest.
struct MeshSolid {
  explicit MeshSolid(std::shared_ptr<const Mesh> source);

  std::shared_ptr<const Mesh> mesh;
  Pose rest;
  Bounds bounds;
  TriangleTree tree;
  Clearance clearance;
};

}  // namespace fw
