#include "authoring/meshes/polygon.h"

#include "core/base/error.h"

namespace fw {

void triangulate(const std::vector<MeshVertex>& vertices, std::vector<uint32_t> corners,
                 std::vector<Triangle>& triangles) {
  constexpr size_t kMostCorners = 4096;
  if (corners.size() < 3) return;
  if (corners.size() > kMostCorners) fail("a face has {} corners; the limit is {}", corners.size(), kMostCorners);
  const auto at = [&](uint32_t vertex) { return glm::dvec3(vertices[vertex].position); };
  glm::dvec3 normal(0);
  for (size_t i = 2; i < corners.size(); ++i) {
    normal += glm::cross(at(corners[i - 1]) - at(corners[0]), at(corners[i]) - at(corners[0]));
  }
  const auto turn = [&](uint32_t a, uint32_t b, uint32_t c) {
    return glm::dot(glm::cross(at(b) - at(a), at(c) - at(a)), normal);
  };
  const auto is_ear = [&](const Triangle& t) {
    return turn(t[0], t[1], t[2]) > 0 && std::none_of(corners.begin(), corners.end(), [&](uint32_t p) {
             return at(p) != at(t[0]) && at(p) != at(t[1]) && at(p) != at(t[2]) && turn(t[0], t[1], p) >= 0 &&
                    turn(t[1], t[2], p) >= 0 && turn(t[2], t[0], p) >= 0;
           });
  };
  // A polygon that crosses itself runs out of ears, and what is left of it becomes a fan.
  for (size_t i = 0, misses = 0; corners.size() > 3 && misses < corners.size(); i %= corners.size()) {
    const Triangle ear{corners[(i + corners.size() - 1) % corners.size()], corners[i],
                       corners[(i + 1) % corners.size()]};
    if (is_ear(ear)) {
      triangles.push_back(ear);
      corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(i));
      misses = 0;
    } else {
      ++i;
      ++misses;
    }
  }
  for (size_t i = 2; i < corners.size(); ++i) triangles.push_back({corners[0], corners[i - 1], corners[i]});
}

}  // namespace fw
