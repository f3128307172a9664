#include "core/emitters/burn_front.h"

#include <queue>

#include "core/base/noise.h"
#include "core/emitters/fine_mesh.h"

namespace fw {
namespace {

/// Patches of quick and slow burning, along the diagonal.
constexpr float kPatchesAcross = 11;

/// The front reaches a node from the best point of the edge across from it, so it runs straight through faces and not
/// along their edges. Nodes are settled nearest first, and again whenever a later one gives them a shorter way.
class March {
 public:
  March(const FrontInputs& inputs, float size)
      : surface_(*inputs.surface),
        rise_(1 / (1 + inputs.climb)),
        least_gain_(size * 1e-6F),
        ways_(surface_.nodes.size(), BurnFront::kNever),
        leaps_(surface_.leaps(inputs.leap, inputs.scale)) {
    for (const vec3 node : surface_.nodes) {
      const vec3 place = (node - surface_.bounds.low) * inputs.scale;
      const float patch =
          inputs.unevenness > 0 ? fractal_noise(inputs.key, place * (kPatchesAcross / size), ivec3(256), 3) : 0;
      const float root = std::max(1 + patch * inputs.unevenness * 1.5F, 0.3F);
      places_.push_back(inputs.turn * place);
      slowness_.push_back(root * root);
    }
  }

  void light(SurfacePoint point) {
    const Triangle& face = surface_.faces[point.triangle];
    const vec3 place = point_of(corners_of(face, places_), point.weights);
    for (const uint32_t node : face) offer(node, cost(places_[node] - place) * slowness_[node]);
  }

  std::vector<float> run() {
    while (!waiting_.empty()) {
      const auto [way, node] = waiting_.top();
      waiting_.pop();
      if (way != ways_[node]) continue;
      for (auto leap = std::lower_bound(leaps_.begin(), leaps_.end(), std::array{node, 0U});
           leap != leaps_.end() && (*leap)[0] == node; ++leap)
        reach((*leap)[1], node, (*leap)[1]);
      for (uint32_t i = surface_.first_pair[node]; i < surface_.first_pair[node + 1]; ++i) {
        const auto [a, b] = surface_.pairs[i];
        reach(a, node, b);
        reach(b, node, a);
      }
    }
    return std::move(ways_);
  }

 private:
  float cost(vec3 step) const { return glm::length(vec3(step.x, step.y > 0 ? step.y * rise_ : step.y, step.z)); }

  void offer(uint32_t node, float way) {
    if (!(way < ways_[node] - least_gain_)) return;
    ways_[node] = way;
    waiting_.emplace(way, node);
  }

  /// The share of `edge` from which a straight way to `target` is shortest, if ways along it grow by `gain`.
  static float best_share(vec3 edge, vec3 target, float gain) {
    const float square = glm::dot(edge, edge);
    if (gain * gain >= square) return gain > 0 ? 0 : 1;
    const float foot = glm::dot(target, edge) / square;
    return saturate(foot - gain * glm::length(target - edge * foot) /
                               std::sqrt(std::max(square * (square - gain * gain), 1e-37F)));
  }

  void reach(uint32_t node, uint32_t settled, uint32_t other) {
    if (ways_[node] <= std::min(ways_[settled], ways_[other])) return;
    const vec3 target = places_[node] - places_[settled];
    if (other == node || ways_[other] == BurnFront::kNever)
      return offer(node, ways_[settled] + cost(target) * slowness_[node]);
    const vec3 edge = places_[other] - places_[settled];
    const float gain = ways_[other] - ways_[settled];
    // The last stretch either rises, and height counts less, or it does not.
    for (const vec3 squash : {vec3(1, rise_, 1), vec3(1)}) {
      const float share = best_share(edge * squash, target * squash, gain / slowness_[node]);
      offer(node, ways_[settled] + gain * share + cost(target - edge * share) * slowness_[node]);
    }
  }

  using Waiting = std::pair<float, uint32_t>;
  const BurnSurface& surface_;
  float rise_;
  float least_gain_;
  std::vector<float> ways_;
  BurnSurface::Links leaps_;
  std::vector<vec3> places_;
  std::vector<float> slowness_;
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;
};

}  // namespace

BurnFront::BurnFront(const FrontInputs& inputs)
    : surface_(inputs.surface), size_(std::max(glm::length(surface_->bounds.size() * inputs.scale), 1e-12F)) {
  March march(inputs, size_);
  for (const vec3 place : inputs.from) march.light(surface_->nearest(place, inputs.scale));
  ways_ = march.run();
  for (const Triangle& face : surface_->faces) {
    reaches_all_ = reaches_all_ && ways_[face[0]] < kNever;
    for (const uint32_t node : face) longest_ = std::max(longest_, ways_[node] < kNever ? ways_[node] : 0);
  }
  if (!surface_->is_picture) return;
  const ivec2 cells = sheet_cells(surface_->textures[0]->size());
  on_picture_ = Raster<float>(cells + 1, kNever);
  for (size_t vertex = 0; vertex < surface_->node_of.size(); ++vertex) {
    const ivec2 corner(surface_->mesh->uvs[vertex] * vec2(cells) + 0.5F);
    on_picture_.at(corner.x, corner.y) = way_to_vertex(vertex);
  }
}

float BurnFront::way_to(SurfacePoint point) const {
  if (point.triangle >= surface_->faces.size()) point = surface_->near_joints[point.triangle - surface_->faces.size()];
  const Triangle& face = surface_->faces[point.triangle];
  const float first = ways_[face[0]];
  return first + (ways_[face[1]] - first) * point.weights.x + (ways_[face[2]] - first) * point.weights.y;
}

bool BurnFront::is_air(SurfacePoint point) const {
  if (!surface_->is_picture) return false;
  const Image& fuel = *surface_->textures[0];
  const Triangle& t = surface_->mesh->triangles[point.triangle];
  const std::vector<vec2>& uvs = surface_->mesh->uvs;
  const vec2 uv = uvs[t[0]] + (uvs[t[1]] - uvs[t[0]]) * point.weights.x + (uvs[t[2]] - uvs[t[0]]) * point.weights.y;
  const ivec2 pixel(uv * vec2(fuel.size()));
  return fuel.clamped(pixel.x, pixel.y).a < 128;
}

}  // namespace fw
