#include "core/gas/solids.h"

namespace fw {
namespace {

/// In cells; the stencils reach no further.
constexpr float kSolidShell = 2;

bool stands_as(const Obstacle& a, const Obstacle& b) {
  return !a.moves && !b.moves && !a.bends() && !b.bends() && a.form == b.form && a.half == b.half &&
         a.solid == b.solid && a.now == b.now;
}

/// How many cells a point, in the form's own coordinates, lies inside it. `per_cell` is what those count for a cell,
/// and `least` the half thickness that closes the way, in cells.
float depth_in(const Obstacle& obstacle, vec3 own, vec3 per_cell, vec3 least) {
  if (obstacle.form == Obstacle::Form::kPlane) return least.y - std::abs(own.y) / per_cell.y;
  if (obstacle.form == Obstacle::Form::kBox)
    return -max_of(glm::abs(own) / per_cell - glm::max(1.0F / per_cell, least));
  own.y -= std::clamp(own.y, -obstacle.half, obstacle.half);
  const vec3 radii = glm::max(1.0F / per_cell, least);
  return (1 - glm::length(own / per_cell / radii)) * -max_of(-radii);
}

}  // namespace

void GasSolids::fill(ivec3 cell, vec3 velocity, bool deep) {
  if (std::exchange(filled_[window_.index_of(cell)], 1) == 0 && !deep) cells_.push_back({cell - window_.low, velocity});
}

void GasSolids::add_form(const Obstacle& obstacle, float seconds) {
  const Cells near =
      obstacle.is_endless() ? window_ : lattice_.cells_of(obstacle.reach).grown(ivec3(1)).within(window_);
  vec3 per_cell(0);
  vec3 least(0);
  for (int axis = 0; axis < 3; ++axis) {
    const float metres = glm::length(vec3(obstacle.now[axis]));
    per_cell[axis] = lattice_.cell / metres;
    least[axis] = glm::dot(glm::abs(vec3(obstacle.now[axis])), vec3(0.501F)) / metres;
  }
  for_each_cell(near.low, near.end, [&](ivec3 cell) {
    const vec3 point = lattice_.point_at(vec3(cell) + 0.5F);
    const vec3 own = transform_point(obstacle.from_now, point);
    const float depth = depth_in(obstacle, own, per_cell, least);
    if (depth < 0) return;
    fill(cell, obstacle.moves ? (point - transform_point(obstacle.before, own)) / seconds : vec3(0),
         depth > kSolidShell && !obstacle.moves);
  });
}

void GasSolids::add_mesh(const Obstacle& obstacle, float seconds) {
  const Bounds room = lattice_.bounds_of(window_);
  const auto in_world = [](const mat4& frame, Corners corners) {
    for (vec3& corner : corners) corner = transform_point(frame, corner);
    return corners;
  };
  // Halves a triangle until its corners are near enough to stand for it.
  const auto add = [&](const auto& self, const Corners& now, const Corners& before) -> void {
    Bounds box;
    for (const vec3 corner : now) box.add(corner);
    if (!box.meets(room)) return;
    const vec3 lengths(glm::distance(now[0], now[1]), glm::distance(now[1], now[2]), glm::distance(now[2], now[0]));
    // Far from the origin, rounding sets a limit to the halving.
    if (max_of(lengths) < std::max(lattice_.cell * 0.8F, max_of(glm::abs(now[0])) * 1e-5F)) {
      for (size_t i = 0; i < 3; ++i) {
        const ivec3 cell(glm::floor(lattice_.place_of(now[i])));
        if (window_.holds(cell)) fill(cell, (now[i] - before[i]) / seconds);
      }
      return;
    }
    const size_t a = lengths.x == max_of(lengths) ? 0 : lengths.y == max_of(lengths) ? 1 : 2;
    for (const size_t moved : {a, (a + 1) % 3}) {
      const auto half = [&](Corners corners) {
        corners[moved] = (corners[a] + corners[(a + 1) % 3]) * 0.5F;
        return corners;
      };
      self(self, half(now), half(before));
    }
  };
  if (!obstacle.reach.meets(room)) return;
  for (const Triangle& triangle : obstacle.solid->mesh->triangles) {
    add(add, in_world(obstacle.now, corners_of(triangle, obstacle.now_pose->positions)),
        in_world(obstacle.before, corners_of(triangle, obstacle.before_pose->positions)));
  }
}

void GasSolids::update(std::span<const Obstacle> obstacles, const Lattice& lattice, const Cells& window,
                       float seconds) {
  if (lattice == lattice_ && window == window_ &&
      std::equal(obstacles.begin(), obstacles.end(), obstacles_.begin(), obstacles_.end(), stands_as))
    return;
  lattice_ = lattice;
  window_ = window;
  obstacles_.assign(obstacles.begin(), obstacles.end());
  cells_.clear();
  filled_.assign(obstacles.empty() ? 0 : cell_count(window.size()), 0);
  for (const Obstacle& obstacle : obstacles) {
    if (obstacle.form == Obstacle::Form::kMesh) {
      add_mesh(obstacle, seconds);
    } else {
      add_form(obstacle, seconds);
    }
  }
  std::sort(cells_.begin(), cells_.end(), [&](const SolidCell& a, const SolidCell& b) {
    return window_.index_of(a.cell + window_.low) < window_.index_of(b.cell + window_.low);
  });
}

}  // namespace fw
