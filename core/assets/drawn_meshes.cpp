#include "core/assets/drawn_meshes.h"

#include "core/base/hash.h"

namespace fw {
namespace {

/// `vertex_at` takes a column and a row, from 0 to `cells` each.
template <typename VertexAt>
void add_grid(Mesh& mesh, ivec2 cells, VertexAt vertex_at) {
  const auto across = static_cast<uint32_t>(cells.x + 1);
  for (int y = 0; y <= cells.y; ++y) {
    for (int x = 0; x <= cells.x; ++x) {
      const auto at = static_cast<uint32_t>(mesh.vertices.size());
      mesh.vertices.push_back(vertex_at(x, y));
      if (x == 0 || y == 0) continue;
      mesh.triangles.push_back({at - across - 1, at - across, at});
      mesh.triangles.push_back({at - across - 1, at, at - 1});
    }
  }
}

void add_face(Mesh& mesh, vec3 middle, vec3 normal, int cells) {
  const vec3 across(normal.z, normal.x, normal.y);
  add_grid(mesh, ivec2(cells), [&](int x, int y) {
    const vec2 at = vec2(x, y) * (2.0F / static_cast<float>(cells)) - 1.0F;
    return MeshVertex{middle + across * at.x + glm::cross(normal, across) * at.y, normal};
  });
}

Mesh cube_of(int cells) {
  Mesh mesh = rigid_mesh();
  for (int face = 0; face < 6; ++face) {
    const vec3 normal = mat3(face < 3 ? 1.0F : -1.0F)[face % 3];
    add_face(mesh, normal, normal, cells);
  }
  return mesh;
}

}  // namespace

Mesh square_mesh() {
  Mesh mesh = rigid_mesh();
  add_face(mesh, vec3(0), {0, 1, 0}, 48);
  return mesh;
}

Mesh cube_mesh() { return cube_of(28); }

Mesh ball_mesh() {
  constexpr ivec2 kCells(48, 25);
  Mesh mesh = rigid_mesh();
  add_grid(mesh, kCells, [&](int x, int y) {
    const double round = static_cast<double>(x) / kCells.x;
    const double up = static_cast<double>(y) / kCells.y / 2;
    const vec3 point(sin_turns(round) * sin_turns(up), -cos_turns(up), cos_turns(round) * sin_turns(up));
    return MeshVertex{point, point};
  });
  return mesh;
}

Mesh stone_mesh() {
  const Mesh block = cube_of(2);
  Mesh mesh = rigid_mesh();
  for (const Triangle& triangle : block.triangles) {
    std::array<vec3, 3> corners{};
    for (int k = 0; k < 3; ++k) {
      const vec3 point = block.vertices[triangle[k]].position;
      const ivec3 node(point + 1.5F);
      const auto jitter = [&](int axis) { return signed_unit(hash(3, node.x, node.y, node.z, axis)); };
      corners[k] = (glm::normalize(point) + vec3(jitter(0), jitter(1), jitter(2)) * 0.24F) * vec3(1, 0.62F, 0.8F);
    }
    const auto first = static_cast<uint32_t>(mesh.vertices.size());
    const vec3 normal = direction_or(glm::cross(corners[1] - corners[0], corners[2] - corners[0]), {0, 1, 0});
    for (const vec3 corner : corners) mesh.vertices.push_back({corner, normal});
    mesh.triangles.push_back({first, first + 1, first + 2});
  }
  return mesh;
}

}  // namespace fw
