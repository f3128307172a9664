#include "core/emitters/fine_mesh.h"

#include <optional>
#include <unordered_map>

#include "core/assets/drawn_meshes.h"

namespace fw {
namespace {

/// Edges are at most the mesh's diagonal over this, unless that takes too many triangles.
constexpr float kEdgesAcross = 64;
constexpr size_t kMostAddedTriangles = 60'000;
/// Each layer on a moving mesh poses it in every step.
constexpr size_t kMostAddedMovingTriangles = 12'000;
constexpr float kSheetCells = 16'000;

MeshVertex halfway(const MeshVertex& a, const MeshVertex& b) {
  std::vector<std::pair<float, uint16_t>> pulls;
  for (const MeshVertex* end : {&a, &b}) {
    for (int k = 0; k < 4; ++k) {
      const auto known =
          std::find_if(pulls.begin(), pulls.end(), [&](auto pull) { return pull.second == end->joints[k]; });
      (known != pulls.end() ? *known : pulls.emplace_back(0.0F, end->joints[k])).first += end->weights[k];
    }
  }
  std::sort(pulls.rbegin(), pulls.rend());
  pulls.resize(4);
  MeshVertex middle{(a.position + b.position) * 0.5F, direction_or(a.normal + b.normal, a.normal),
                    to_bytes((to_floats(a.color) + to_floats(b.color)) * 0.5F)};
  for (int k = 0; k < 4; ++k) std::tie(middle.weights[k], middle.joints[k]) = pulls[k];
  middle.weights /= std::max(glm::dot(middle.weights, vec4(1)), 1e-20F);
  return middle;
}

/// The corner from which the triangle's longest edge starts; nothing if that is short enough.
std::optional<size_t> edge_to_cut(const std::array<vec3, 3>& corners, float longest) {
  std::optional<size_t> found;
  for (size_t k = 0; k < 3; ++k) {
    const float length = glm::distance(corners[k], corners[(k + 1) % 3]);
    if (length > longest) found = k;
    longest = std::max(longest, length);
  }
  return found;
}

/// Takes the cuts that the triangle needs from `allowed`; false once there are none left.
bool can_afford(const std::array<vec3, 3>& corners, float longest, size_t& allowed) {
  const std::optional<size_t> k = edge_to_cut(corners, longest);
  if (!k) return true;
  if (allowed == 0) return false;
  --allowed;
  const vec3 a = corners[*k];
  const vec3 b = corners[(*k + 1) % 3];
  const vec3 c = corners[(*k + 2) % 3];
  return can_afford({a, (a + b) * 0.5F, c}, longest, allowed) && can_afford({(a + b) * 0.5F, b, c}, longest, allowed);
}

float longest_edge_for(const Mesh& mesh, const std::vector<vec3>& places) {
  Bounds bounds;
  for (const vec3 place : places) bounds.add(place);
  // Floats cannot halve an edge that is tiny beside its distance from the origin.
  float longest = std::max({glm::length(bounds.size()) / kEdgesAcross, max_of(glm::abs(bounds.low)) * 1e-5F, 1e-15F});
  const auto fits = [&] {
    size_t allowed = mesh.animations.empty() ? kMostAddedTriangles : kMostAddedMovingTriangles;
    return std::all_of(mesh.triangles.begin(), mesh.triangles.end(), [&](const Triangle& t) {
      return can_afford({places[t[0]], places[t[1]], places[t[2]]}, longest, allowed);
    });
  };
  while (!fits()) longest *= 1.25F;
  return longest;
}

struct Refiner {
  uint32_t middle_of(uint32_t a, uint32_t b) {
    const auto [known, added] =
        middles.try_emplace(uint64_t{std::min(a, b)} << 32 | std::max(a, b), static_cast<uint32_t>(places.size()));
    if (added) {
      places.push_back((places[a] + places[b]) * 0.5F);
      mesh.vertices.push_back(halfway(mesh.vertices[a], mesh.vertices[b]));
      if (!mesh.uvs.empty()) mesh.uvs.push_back((mesh.uvs[a] + mesh.uvs[b]) * 0.5F);
    }
    return known->second;
  }

  void add(const Triangle& t) {
    const std::optional<size_t> k = edge_to_cut({places[t[0]], places[t[1]], places[t[2]]}, longest);
    if (!k) return mesh.triangles.push_back(t);
    const uint32_t middle = middle_of(t[*k], t[(*k + 1) % 3]);
    add({t[*k], middle, t[(*k + 2) % 3]});
    add({middle, t[(*k + 1) % 3], t[(*k + 2) % 3]});
  }

  Mesh mesh;
  std::vector<vec3>& places;
  float longest;
  std::unordered_map<uint64_t, uint32_t> middles;
};

}  // namespace

Mesh refined(const Mesh& mesh, std::vector<vec3>& places) {
  Refiner refiner{mesh, places, longest_edge_for(mesh, places), {}};
  refiner.mesh.triangles.clear();
  size_t material = 0;
  for (size_t i = 0; i < mesh.triangles.size(); ++i) {
    if (material < mesh.materials.size() && mesh.materials[material].first == i)
      refiner.mesh.materials[material++].first = static_cast<uint32_t>(refiner.mesh.triangles.size());
    refiner.add(mesh.triangles[i]);
  }
  return std::move(refiner.mesh);
}

Image fuel_picture(Image picture) {
  const auto is_opaque_grey = [](Rgba c) { return c.a == 255 && c.r == c.g && c.g == c.b; };
  if (std::all_of(picture.pixels.begin(), picture.pixels.end(), is_opaque_grey)) {
    for (Rgba& c : picture.pixels) c.a = static_cast<uint8_t>(std::clamp(c.r * 8 - 64, 0, 255));
  }
  return picture;
}

ivec2 sheet_cells(ivec2 picture_size) {
  const vec2 size(picture_size);
  return glm::max(ivec2(size * std::sqrt(kSheetCells / (size.x * size.y))), 1);
}

Mesh sheet_mesh(const Image& fuel) {
  constexpr uint32_t kNone = UINT32_MAX;
  const ivec2 cells = sheet_cells(fuel.size());
  const float aspect = static_cast<float>(fuel.width) / static_cast<float>(fuel.height);
  Mesh mesh = rigid_mesh();
  Raster<uint32_t> numbers(cells + 1, kNone);
  const auto vertex_at = [&](int x, int y) {
    if (numbers.at(x, y) != kNone) return numbers.at(x, y);
    const vec2 uv = vec2(x, y) / vec2(cells);
    mesh.uvs.push_back(uv);
    mesh.vertices.push_back({{(uv.x - 0.5F) * aspect, 1 - uv.y, 0}, {0, 0, 1}});
    return numbers.at(x, y) = static_cast<uint32_t>(mesh.vertices.size() - 1);
  };
  const auto holds_fuel = [&](ivec2 cell) {
    const ivec2 first = cell * fuel.size() / cells;
    const ivec2 end = ((cell + 1) * fuel.size() + cells - 1) / cells;
    for (int y = first.y; y < end.y; ++y) {
      if (std::any_of(fuel.row(y) + first.x, fuel.row(y) + end.x, [](Rgba c) { return c.a >= 128; })) return true;
    }
    return false;
  };
  for (int y = 0; y < cells.y; ++y) {
    for (int x = 0; x < cells.x; ++x) {
      if (!holds_fuel({x, y})) continue;
      const std::array corners{vertex_at(x, y), vertex_at(x, y + 1), vertex_at(x + 1, y + 1), vertex_at(x + 1, y)};
      // Diagonals that all ran one way would speed the front along them.
      const size_t k = (x + y) % 2;
      mesh.triangles.push_back({corners[k], corners[k + 1], corners[k + 2]});
      mesh.triangles.push_back({corners[k], corners[k + 2], corners[(k + 3) % 4]});
    }
  }
  return mesh;
}

}  // namespace fw
