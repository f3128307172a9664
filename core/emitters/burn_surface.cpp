#include "core/emitters/burn_surface.h"

#include <numeric>

#include "core/assets/png_decode.h"
#include "core/base/error.h"
#include "core/emitters/fine_mesh.h"

namespace fw {
namespace {

/// Parts touch across a gap of this share of the whole's diagonal.
constexpr float kTouching = 1e-3F;

/// For each node, the least node that faces join it to.
std::vector<uint32_t> parts_of(const std::vector<Triangle>& faces, size_t nodes) {
  std::vector<uint32_t> part(nodes);
  std::iota(part.begin(), part.end(), 0);
  const auto root = [&](uint32_t node) {
    while (part[node] != node) node = part[node] = part[part[node]];
    return node;
  };
  for (const Triangle& face : faces) {
    const std::array roots{root(face[0]), root(face[1]), root(face[2])};
    for (const uint32_t joined : roots) part[joined] = std::min({roots[0], roots[1], roots[2]});
  }
  for (uint32_t node = 0; node < nodes; ++node) part[node] = root(node);
  return part;
}

bool is_white(Rgba c) { return c.a == 0 || (c.r == 255 && c.g == 255 && c.b == 255); }

}  // namespace

BurnSurface::BurnSurface(const Mesh& source) {
  const Pose rest = rest_pose(source);
  std::vector<vec3> places = rest.positions;
  places.resize(source.vertices.size());
  mesh = std::make_shared<const Mesh>(refined(source, places));
  weave(places);
  for (size_t joint = 0; joint < source.joints.size(); ++joint)
    near_joints.push_back(nearest(rest.positions[source.vertices.size() + joint]));
  for (const Material& material : source.materials) {
    textures.push_back(material.png.empty() ? nullptr : std::make_shared<const Image>(decode_png(material.png)));
    has_colors = has_colors || textures.back() || !is_white(material.color);
  }
  for (const MeshVertex& vertex : source.vertices) has_colors = has_colors || !is_white(vertex.color);
}

BurnSurface::BurnSurface(const Image& picture)
    : textures{std::make_shared<const Image>(fuel_picture(picture))}, is_picture(true) {
  Mesh sheet = sheet_mesh(*textures[0]);
  if (sheet.triangles.empty()) fail("the picture has nothing to burn: it is all clear or black");
  sheet.materials.emplace_back();
  std::vector<vec3> places;
  places.reserve(sheet.vertices.size());
  for (const MeshVertex& vertex : sheet.vertices) places.push_back(vertex.position);
  mesh = std::make_shared<const Mesh>(std::move(sheet));
  weave(places);
  has_colors = !std::all_of(textures[0]->pixels.begin(), textures[0]->pixels.end(),
                            [](Rgba c) { return c.a < 255 || is_white(c); });
}

void BurnSurface::weld(const std::vector<vec3>& places) {
  std::vector<uint32_t> order(places.size());
  std::iota(order.begin(), order.end(), 0);
  const auto key = [&](uint32_t i) { return std::tuple(places[i].x, places[i].y, places[i].z, i); };
  std::sort(order.begin(), order.end(), [&](uint32_t a, uint32_t b) { return key(a) < key(b); });
  node_of.resize(places.size());
  for (const uint32_t vertex : order) {
    if (nodes.empty() || nodes.back() != places[vertex]) nodes.push_back(places[vertex]);
    node_of[vertex] = static_cast<uint32_t>(nodes.size() - 1);
    bounds.add(places[vertex]);
  }
  for (const Triangle& t : mesh->triangles) faces.push_back({node_of[t[0]], node_of[t[1]], node_of[t[2]]});
}

BurnSurface::Links BurnSurface::links_between_parts() const {
  if (is_picture || parts_.empty()) return {};
  const float gap = glm::length(bounds.size()) * kTouching;
  Links links;
  const auto link_to_first = [&](uint32_t node, const Bounds& around, auto touches) {
    tree_.search([&](const Bounds& box) { return box.meets(around); },
                 [&](const Triangle& face, uint32_t /*unused*/) {
                   if (parts_[face[0]] == parts_[node] || !touches(corners_of(face, nodes))) return true;
                   for (const uint32_t corner : face) links.push_back({node, corner});
                   return false;
                 });
  };
  for (uint32_t node = 0; node < nodes.size(); ++node) {
    const vec3 place = nodes[node];
    link_to_first(node, Bounds{place, place}.grown(gap), [&](const Corners& corners) {
      return glm::distance(point_of(corners, nearest_weights(corners, place)), place) <= gap;
    });
  }
  for (const Triangle& face : faces) {
    for (size_t k = 0; k < 3; ++k) {
      // An edge that two faces share runs the other way in the other.
      if (face[k] >= face[(k + 1) % 3]) continue;
      const vec3 from = nodes[face[k]];
      const vec3 to = nodes[face[(k + 1) % 3]];
      link_to_first(face[k], {glm::min(from, to), glm::max(from, to)},
                    [&](const Corners& corners) { return crossing(corners, from, to).has_value(); });
    }
  }
  return links;
}

void BurnSurface::weave(const std::vector<vec3>& places) {
  weld(places);
  tree_ = TriangleTree(faces, nodes);
  parts_ = parts_of(faces, nodes.size());
  if (std::all_of(parts_.begin(), parts_.end(), [](uint32_t root) { return root == 0; })) parts_.clear();
  const Links links = links_between_parts();
  const auto for_each_pair = [&](auto visit) {
    for (const Triangle& face : faces) {
      for (size_t k = 0; k < 3; ++k) visit(face[k], face[(k + 1) % 3], face[(k + 2) % 3]);
    }
    for (const auto& link : links) {
      visit(link[0], link[1], link[1]);
      visit(link[1], link[0], link[0]);
    }
  };
  first_pair.assign(nodes.size() + 1, 0);
  for_each_pair([&](uint32_t node, uint32_t /*unused*/, uint32_t /*unused*/) { ++first_pair[node]; });
  std::partial_sum(first_pair.begin(), first_pair.end(), first_pair.begin());
  pairs.resize(first_pair.back());
  for_each_pair([&](uint32_t node, uint32_t a, uint32_t b) { pairs[--first_pair[node]] = {a, b}; });
}

BurnSurface::Links BurnSurface::leaps(float gap, vec3 scale) const {
  // With a wide gap, a search may come past every face.
  constexpr size_t kMostVisits = 100'000'000;
  Links links;
  const size_t stride = (nodes.size() / std::max<size_t>(kMostVisits / faces.size(), 1) + 1) | 1;
  for (size_t node = 0; node < parts_.size() && gap > 0; node += stride) {
    const auto distance_to = [&](vec3 place) { return glm::length((place - nodes[node]) * scale); };
    float least = gap;
    std::optional<uint32_t> found;
    tree_.search([&](const Bounds& box) { return distance_to(glm::clamp(nodes[node], box.low, box.high)) < least; },
                 [&](const Triangle& face, uint32_t /*unused*/) {
                   for (const uint32_t corner : face) {
                     if (parts_[corner] == parts_[node] || distance_to(nodes[corner]) >= least) continue;
                     least = distance_to(nodes[corner]);
                     found = corner;
                   }
                   return true;
                 });
    if (found)
      links.insert(links.end(), {{static_cast<uint32_t>(node), *found}, {*found, static_cast<uint32_t>(node)}});
  }
  std::sort(links.begin(), links.end());
  return links;
}

SurfacePoint BurnSurface::nearest(vec3 place, vec3 scale) const {
  SurfacePoint best;
  float least = 1e38F;
  tree_.search(
      [&](const Bounds& box) { return glm::length((glm::clamp(place, box.low, box.high) - place) * scale) < least; },
      [&](const Triangle& face, uint32_t number) {
        Corners corners = corners_of(face, nodes);
        for (vec3& corner : corners) corner *= scale;
        const vec2 weights = nearest_weights(corners, place * scale);
        const float distance = glm::distance(point_of(corners, weights), place * scale);
        if (distance < least) best = {number, weights};
        least = std::min(least, distance);
        return true;
      });
  return best;
}

}  // namespace fw
