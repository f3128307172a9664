// What colliders cost, and what a long seek does. The sides of each ratio take turns, and each keeps its best window.
#include <nlohmann/json.hpp>

#include "authoring/presets/documents.h"
#include "authoring/presets/file_assets.h"
#include "bench/bench.h"
#include "core/assets/drawn_meshes.h"
#include "core/effect/frame_builder.h"

namespace fw {
namespace {

constexpr int kCrowd = 50000;
constexpr int kWindows = 41;

/// A lumpy ring of 100,000 triangles that lies on the ground, 3.2 m across.
Mesh lumpy_ring() {
  constexpr uint32_t kAround = 500;
  constexpr uint32_t kThrough = 100;
  Mesh mesh = rigid_mesh();
  const auto at = [](uint32_t i, uint32_t k) { return i % kAround * kThrough + k % kThrough; };
  for (uint32_t i = 0; i < kAround; ++i) {
    for (uint32_t k = 0; k < kThrough; ++k) {
      const double round = static_cast<double>(i) / kAround;
      const double through = static_cast<double>(k) / kThrough;
      const float tube = 0.35F + 0.04F * sin_turns(round * 17) * sin_turns(through * 5);
      const float radius = 1.2F + tube * cos_turns(through);
      mesh.vertices.push_back(
          {{radius * cos_turns(round), 0.35F + tube * sin_turns(through), radius * sin_turns(round)}});
      mesh.triangles.push_back({at(i, k), at(i, k + 1), at(i + 1, k + 1)});
      mesh.triangles.push_back({at(i, k), at(i + 1, k + 1), at(i + 1, k)});
    }
  }
  return mesh;
}

/// Sparks that rise for 0.6 s, and rain down on the ground and on whatever stands around.
Preset fountain(Response response, const std::vector<ColliderSettings>& colliders) {
  SpriteSettings s;
  s.lifetime = {1, 2};
  s.spawn.per_step = kCrowd / 90.0F;
  s.capacity = kCrowd + kCrowd / 10;
  s.emitter.placement.position.y = 0.2F;
  s.motion = {.velocity = {0, 8, 0}, .spread = 25, .speed_variation = 0.3F, .buoyancy = -9.8F, .drag = 0.4F};
  s.collision.response = response;
  s.look.clip.file = "builtin:spark";
  return {.colliders = colliders, .layers = {{.settings = s}}};
}

/// The best time of each.
std::vector<double> take_turns(const std::vector<std::function<void()>>& sides) {
  std::vector<double> best(sides.size(), 1e30);
  for (int window = 0; window < kWindows; ++window) {
    for (size_t i = 0; i < sides.size(); ++i) best[i] = std::min(best[i], sorted_nanoseconds(1, sides[i])[0]);
  }
  return best;
}

}  // namespace

void time_acting(Json& results, bool print) {
  constexpr int kSteps = 45;
  const auto ratio = [&](const char* key, const std::string& label, double value) {
    results["ratios"][key] = static_cast<float>(value);
    if (print) fmt::print("{:<70}{:>7.2f}x\n", label, value);
  };
  const AssetHost host{[disk = file_host("")](AssetKind kind, const std::string& name) {
    return kind == AssetKind::kMesh ? encode_mesh(lumpy_ring()) : disk.read(kind, name);
  }};
  using enum ColliderShape;
  const std::vector<ColliderSettings> simple{
      {.shape = kBox, .position = {1.5F, 0.4F, 0}, .rotation = {0, 30, 0}, .size = vec3(0.8F)},
      {.shape = kSphere, .position = {-1.4F, 0.5F, 0.3F}, .size = vec3(1)},
      {.shape = kCapsule, .position = {0, 0.8F, 1.5F}, .size = {0.5F, 1.6F, 0.5F}},
      {.shape = kPlane, .position = {0, 1, -2}, .rotation = {90, 0, 0}}};
  std::vector<Effect> effects;
  effects.emplace_back(fountain(Response::kNone, {}), host);
  effects.emplace_back(fountain(Response::kBounce, simple), host);
  effects.emplace_back(fountain(Response::kBounce, {{.shape = kMesh, .file = "ring"}}), host);
  FrameBuilder builder;
  std::vector<std::function<void()>> sides;
  for (Effect& effect : effects) {
    effect.seek(150);
    sides.emplace_back([&] {
      for (int i = 0; i < kSteps; ++i) {
        effect.step();
        builder.build_sprites(effect, 1);
      }
    });
  }
  const std::vector<double> times = take_turns(sides);
  const auto hits = [&](size_t side) { return effects[side].sprites(0).system.hits().size(); };
  ratio("colliders_time", fmt::format("50,000 sprites, ground and four colliders ({} hits a step): time", hits(1)),
        times[1] / times[0]);
  ratio("mesh_collider_time", fmt::format("the same, ground and 100,000 triangles ({} hits a step): time", hits(2)),
        times[2] / times[0]);

  Effect effect(gallery_preset("wall-splash"), file_host(""));
  effect.seek(1);  // So that the first window, too, has to go back.
  const auto seek_to = [&](int seconds) {
    return [&effect, seconds] {
      effect.seek(0);
      effect.seek(effect.clock().steps(seconds));
    };
  };
  const std::vector<double> seeks = take_turns({seek_to(60), seek_to(3600)});
  ratio("hour_seek_time", "wall-splash, a seek to an hour over one to a minute: time", seeks[1] / seeks[0]);
}

}  // namespace fw
