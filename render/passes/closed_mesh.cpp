#include "render/passes/closed_mesh.h"

#include <algorithm>
#include <span>
#include <unordered_map>

#include "core/base/hash.h"

namespace fw {
namespace {

constexpr size_t kMostCheckedTriangles = 100'000;
constexpr size_t kTrianglesPerRimEdge = 80;

struct Piece {
  size_t triangles = 0;
  size_t rim_edges = 0;
  double volume = 0;

  bool is_closed() const { return rim_edges * kTrianglesPerRimEdge <= triangles && volume != 0; }
};

/// For each place, the index of the first that equals it.
std::vector<uint32_t> welded(const std::vector<vec3>& places) {
  const auto key_of = [](vec3 p) { return hash(bits_of(p.x + 0.0F), bits_of(p.y + 0.0F), bits_of(p.z + 0.0F)); };
  std::unordered_map<vec3, uint32_t, decltype(key_of)> known(places.size(), key_of);
  std::vector<uint32_t> firsts(places.size());
  for (uint32_t i = 0; i < places.size(); ++i) firsts[i] = known.try_emplace(places[i], i).first->second;
  return firsts;
}

}  // namespace

ClosedFirst closed_pieces_first(const Mesh& mesh, const Pose& rest) {
  if (mesh.triangles.size() > kMostCheckedTriangles) return {};
  const std::vector<uint32_t> firsts = welded(rest.positions);
  std::vector<uint32_t> parents = firsts;
  const auto piece_of = [&](uint32_t vertex) {
    while (parents[vertex] != vertex) vertex = parents[vertex] = parents[parents[vertex]];
    return vertex;
  };
  // Without a rim, each edge is walked once each way.
  std::array<std::vector<std::pair<uint32_t, uint32_t>>, 2> walks;
  for (const Triangle& triangle : mesh.triangles) {
    for (size_t corner = 0; corner < 3; ++corner) {
      const uint32_t from = firsts[triangle[corner]];
      const uint32_t to = firsts[triangle[(corner + 1) % 3]];
      if (from != to) walks[from < to ? 0 : 1].emplace_back(std::minmax(from, to));
      const uint32_t piece = piece_of(from);
      parents[piece_of(to)] = piece;
    }
  }
  for (auto& edges : walks) std::sort(edges.begin(), edges.end());
  std::vector<std::pair<uint32_t, uint32_t>> rim;
  std::set_symmetric_difference(walks[0].begin(), walks[0].end(), walks[1].begin(), walks[1].end(),
                                std::back_inserter(rim));

  std::vector<Piece> pieces(parents.size());
  for (const auto& edge : rim) ++pieces[piece_of(edge.first)].rim_edges;
  for (const Triangle& triangle : mesh.triangles) {
    const uint32_t piece = piece_of(triangle[0]);
    const auto way = [&](size_t corner) { return rest.positions[triangle[corner]] - rest.positions[piece]; };
    pieces[piece].volume += glm::dot(way(0), glm::cross(way(1), way(2)));
    ++pieces[piece].triangles;
  }

  ClosedFirst sorted{mesh.triangles};
  const auto is_closed = [&](const Triangle& triangle) { return pieces[piece_of(triangle[0])].is_closed(); };
  sorted.closed =
      std::stable_partition(sorted.triangles.begin(), sorted.triangles.end(), is_closed) - sorted.triangles.begin();
  for (Triangle& triangle : std::span(sorted.triangles).first(sorted.closed)) {
    if (pieces[piece_of(triangle[0])].volume < 0) std::swap(triangle[1], triangle[2]);
  }
  return sorted;
}

}  // namespace fw
