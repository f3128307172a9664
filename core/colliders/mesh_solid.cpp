#include "core/colliders/mesh_solid.h"

namespace fw {
namespace {

constexpr int kMostFree = 255;

/// A finer mesh is slower to search, and so gets finer cells. More than these would crowd the sprites out of the cache.
Clearance empty_cells(const Bounds& box, size_t triangles) {
  const float most_cells = std::clamp(static_cast<float>(triangles) * 2.5F, 3e4F, 2e6F);
  Clearance grid{box.low, 512 / std::max(max_of(box.size()), 1e-12F)};
  const auto cells = [&] { return glm::floor(box.size() * grid.cells_per_unit) + 1.0F; };
  while (cells().x * cells().y * cells().z > most_cells) grid.cells_per_unit *= 0.95F;
  grid.cells = cells();
  grid.free_cells.assign(static_cast<size_t>(grid.cells.x) * grid.cells.y * grid.cells.z + 3, kMostFree);
  return grid;
}

bool holds_surface(const MeshSolid& solid, const Bounds& box) {
  bool found = false;
  solid.tree.search([&](const Bounds& other) { return other.meets(box); },
                    [&](const Triangle& triangle, uint32_t /*unused*/) {
                      const Corners corners = corners_of(triangle, solid.rest.positions);
                      Bounds own;
                      for (const vec3 corner : corners) own.add(corner);
                      const vec3 normal = normal_of(corners);
                      found = own.meets(box) && std::abs(glm::dot(box.center() - corners[0], normal)) <=
                                                    glm::dot(box.size() * 0.5F, glm::abs(normal));
                      return !found;
                    });
  return found;
}

/// Sets the cells from `first` to before `end` to 0 where the surface goes through them, halving the block as it goes.
void mark_surface(const MeshSolid& solid, Clearance& grid, ivec3 first, ivec3 end) {
  const float cell = 1 / grid.cells_per_unit;
  if (!holds_surface(solid, Bounds{grid.low + vec3(first) * cell, grid.low + vec3(end) * cell}.grown(cell * 0.02F)))
    return;
  const ivec3 size = end - first;
  if (size == ivec3(1)) {
    grid.free_cells[(first.z * grid.cells.y + first.y) * grid.cells.x + first.x] = 0;
    return;
  }
  const int axis = size.x >= size.y && size.x >= size.z ? 0 : size.y >= size.z ? 1 : 2;
  ivec3 lower_end = end;
  ivec3 upper_first = first;
  lower_end[axis] = upper_first[axis] = first[axis] + size[axis] / 2;
  mark_surface(solid, grid, first, lower_end);
  mark_surface(solid, grid, upper_first, end);
}

/// Gives each cell the least of itself and its two neighbours along each axis in turn.
void take_least_around(std::vector<uint8_t>& values, ivec3 cells) {
  const size_t count = static_cast<size_t>(cells.x) * cells.y * cells.z;
  size_t stride = 1;
  for (int axis = 0; axis < 3; stride *= cells[axis++]) {
    // A row's end counts as next to the following row's start, which only errs on the safe side.
    const std::vector<uint8_t> before = values;
    for (size_t i = stride; i < count; ++i) values[i] = std::min(values[i], before[i - stride]);
    for (size_t i = stride; i < count; ++i) values[i - stride] = std::min(values[i - stride], before[i]);
  }
}

Clearance clearance_of(const MeshSolid& solid) {
  constexpr int kFurthest = 24;
  Clearance grid = empty_cells(solid.tree.bounds(), solid.mesh->triangles.size());
  mark_surface(solid, grid, ivec3(0), grid.cells);
  // The surface is grown a cell at a time, and each cell counts the rounds that leave it free.
  std::vector<uint8_t> free = grid.free_cells;
  std::fill(grid.free_cells.begin(), grid.free_cells.end(), 0);
  for (int round = 0; round < kFurthest; ++round) {
    take_least_around(free, grid.cells);
    for (size_t i = 0; i < free.size(); ++i) grid.free_cells[i] += free[i] & 1;
  }
  return grid;
}

}  // namespace

MeshSolid::MeshSolid(std::shared_ptr<const Mesh> source)
    : mesh(std::move(source)),
      rest(rest_pose(*mesh)),
      bounds(bounds_of(*mesh, rest)),
      tree(mesh->triangles, rest.positions),
      clearance(clearance_of(*this)) {}

}  // namespace fw
