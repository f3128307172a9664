#include "ui/viewport/overlays.h"

#include <fmt/core.h>

#include "core/base/hash.h"
#include "core/emitters/placement.h"

namespace fw {
namespace {

void draw_box(const Sketch& sketch, const mat4& frame, vec3 low, vec3 high, ImU32 tone) {
  std::array<vec3, 8> corners = Bounds{low, high}.corners();
  for (vec3& corner : corners) corner = transform_point(frame, corner);
  for (int i = 0; i < 8; ++i) {
    for (const int bit : {1, 2, 4}) {
      if ((i & bit) == 0) sketch.line(corners[i], corners[i | bit], tone);
    }
  }
}

void draw_wires(const Sketch& sketch, const mat4& frame, const Mesh& mesh, const Pose& pose, ImU32 tone) {
  constexpr size_t kMostTriangles = 1500;
  const std::vector<Triangle>& triangles = mesh.triangles;
  for (size_t t = 0; t < triangles.size(); t += triangles.size() / kMostTriangles + 1) {
    const auto at = [&](int k) { return transform_point(frame, pose.positions[triangles[t][k % 3]]); };
    for (int k = 0; k < 3; ++k) sketch.line(at(k), at(k + 1), (tone & ~IM_COL32_A_MASK) | IM_COL32(0, 0, 0, 70));
  }
}

}  // namespace

std::optional<vec2> Sketch::place(vec3 point) const {
  const std::optional<vec2> share = view.project(point);
  return share ? std::optional(box.at(*share)) : std::nullopt;
}

void Sketch::line(vec3 from, vec3 to, ImU32 tone, float weight) const {
  const std::optional<vec2> a = place(from);
  const std::optional<vec2> b = place(to);
  if (a && b) ImGui::GetWindowDrawList()->AddLine(im(*a), im(*b), tone, em(weight));
}

void Sketch::ring(vec3 center, vec3 a, vec3 b, ImU32 tone, float weight) const {
  constexpr int kPieces = 48;
  const auto at = [&](int i) { return center + a * cos_turns(1.0 * i / kPieces) + b * sin_turns(1.0 * i / kPieces); };
  for (int i = 0; i < kPieces; ++i) line(at(i), at(i + 1), tone, weight);
}

void draw_advice(const Sketch& sketch, const std::string& words) {
  const vec2 size = to_vec2(ImGui::CalcTextSize(words.c_str()));
  const vec2 corner = sketch.box.at({0.5F, 1}) - vec2(size.x / 2, em(1.8F));
  ImGui::GetWindowDrawList()->AddRectFilled(im(corner - em(0.3F)), im(corner + size + em(0.3F)),
                                            IM_COL32(14, 14, 15, 210), em(0.25F));
  draw_text(glm::round(corner), color::kText, words);
}

void draw_metre_grid(const Sketch& sketch, const Camera& camera) {
  constexpr int kReach = 8;
  const float unit = std::pow(10.0F, std::floor(std::log10(camera.distance / 1.5F)));
  const vec3 middle = glm::round(camera.target / unit) * vec3(unit, 0, unit);
  for (int z = -kReach; z <= kReach; ++z) {
    for (int x = -kReach; x <= kReach; ++x) {
      const vec3 from = middle + vec3(x, 0, z) * unit;
      const ImU32 tone = packed({1, 1, 1, 0.26F * saturate(1 - glm::length(vec2(x, z)) / kReach)});
      sketch.line(from, from + vec3(unit, 0, 0), tone);
      sketch.line(from, from + vec3(0, 0, unit), tone);
    }
  }
  draw_text(sketch.box.at({0, 1}) + vec2(em(0.6F), -em(1.5F)), color::kDim, fmt::format("Grid: {:g} m", unit));
}

void draw_silhouette(const Sketch& sketch, float beside) {
  constexpr ImU32 kTone = IM_COL32(84, 88, 98, 255);
  // Each limb of one side runs from a point with a radius to another: across, up, radius.
  constexpr std::array<std::array<vec3, 2>, 8> kLimbs{{{{{0, 1.65F, 0.1F}, {0, 1.59F, 0.085F}}},
                                                       {{{0, 1.56F, 0.05F}, {0, 1.44F, 0.06F}}},
                                                       {{{0.08F, 1.36F, 0.11F}, {0.06F, 0.98F, 0.1F}}},
                                                       {{{0, 1.42F, 0.06F}, {0.19F, 1.39F, 0.055F}}},
                                                       {{{0.2F, 1.38F, 0.052F}, {0.25F, 1.1F, 0.04F}}},
                                                       {{{0.25F, 1.1F, 0.04F}, {0.27F, 0.8F, 0.03F}}},
                                                       {{{0.085F, 0.93F, 0.085F}, {0.1F, 0.5F, 0.056F}}},
                                                       {{{0.1F, 0.5F, 0.056F}, {0.11F, 0.04F, 0.04F}}}}};
  const View& view = sketch.view;
  const auto world = [&](vec3 p, float side) { return view.right * (p.x * side - beside) + vec3(0, p.y, 0); };
  const auto pixels = [&](vec3 p) {
    return p.z * sketch.box.size().y / (view.height_at_one_metre * view.depth(world(p, 0)));
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  for (const float side : {-1.0F, 1.0F}) {
    for (const auto& [from, to] : kLimbs) {
      const std::optional<vec2> a = sketch.place(world(from, side));
      const std::optional<vec2> b = sketch.place(world(to, side));
      if (!a || !b || *a == *b) continue;
      const vec2 across = glm::normalize(vec2(b->y - a->y, a->x - b->x));
      list.AddCircleFilled(im(*a), pixels(from), kTone);
      list.AddCircleFilled(im(*b), pixels(to), kTone);
      list.AddQuadFilled(im(*a + across * pixels(from)), im(*b + across * pixels(to)), im(*b - across * pixels(to)),
                         im(*a - across * pixels(from)), kTone);
    }
  }
  if (const std::optional<vec2> top = sketch.place(world({0, 1.75F, 0}, 0))) {
    draw_text_in({*top - vec2(em(3), em(1.4F)), *top + vec2(em(3), 0)}, 0.5F, color::kDim, "1.75 m");
  }
}

void draw_emitter(const Sketch& sketch, const Emitter& emitter, ImU32 tone) {
  using enum EmitterShape;
  const EmitterSettings& e = emitter.settings();
  const mat4 frame = emitter.shape_to_world();
  const vec3 center = frame[3];
  const mat3 axes = mat3(frame) * e.radius;
  if (e.shape == kDisc || e.shape == kRing || e.shape == kSphere || e.shape == kCone)
    sketch.ring(center, axes[0], axes[2], tone);
  if (e.shape == kRing) sketch.ring(center, axes[0] * (1 - e.thickness), axes[2] * (1 - e.thickness), tone);
  for (const vec3 out : {axes[0], axes[2]}) {
    if (e.shape == kSphere) sketch.ring(center, out, axes[1], tone);
    for (const float side : {-1.0F, 1.0F}) {
      if (e.shape == kCone) sketch.line(center + out * side, transform_point(frame, {0, e.height, 0}), tone);
    }
  }
  if (e.shape == kBox) draw_box(sketch, frame, -e.size / 2.0F, e.size / 2.0F, tone);
  if (e.shape == kLine) draw_box(sketch, frame, {-e.length / 2, 0, 0}, {e.length / 2, 0, 0}, tone);
  if (const Image* picture = emitter.picture()) {
    const float half = e.height * static_cast<float>(picture->width) / static_cast<float>(picture->height) / 2;
    draw_box(sketch, frame, {-half, 0, 0}, {half, e.height, 0}, tone);
  }
  if (emitter.mesh() != nullptr) draw_wires(sketch, frame, *emitter.mesh()->mesh(), emitter.mesh()->now(), tone);
  if (const std::optional<vec2> at = sketch.place(emitter.frame()[3]))
    ImGui::GetWindowDrawList()->AddCircleFilled(im(*at), em(0.18F), tone);

  constexpr int kDashes = 48;
  const auto on_path = [&](double dash) {
    return transform_point(emitter.carrier_frame(),
                           emitter.mover().placement().position + emitter.mover().path_point(dash / kDashes));
  };
  for (int i = 0; e.placement.path != PathShape::kNone && i < kDashes; ++i)
    sketch.line(on_path(i), on_path(i + 0.5), tone);
}

void draw_collider(const Sketch& sketch, const Collider& collider, ImU32 tone) {
  const ColliderShape shape = collider.settings().shape;
  const mat4 frame = collider.frame(1);
  if (collider.solid() != nullptr)
    return draw_wires(sketch, frame, *collider.solid()->mesh, collider.solid()->rest, tone);
  if (shape != ColliderShape::kSphere && shape != ColliderShape::kCapsule) {
    const vec3 half = collider.extent() * vec3(0.5F, shape == ColliderShape::kPlane ? 0 : 0.5F, 0.5F);
    return draw_box(sketch, collider.rigid(), -half, half, tone);
  }
  const vec3 up = vec3(frame[1]) * collider.obstacle(0).half;
  for (const float side : {-1.0F, 1.0F}) {
    for (int axis = 0; axis < 3; ++axis)
      sketch.ring(vec3(frame[3]) + up * side, frame[axis], frame[(axis + 1) % 3], tone);
    for (const int axis : {0, 2})
      sketch.line(vec3(frame[3] + frame[axis] * side) - up, vec3(frame[3] + frame[axis] * side) + up, tone);
  }
}

void draw_gas_box(const Sketch& sketch, const GasLayer& layer, bool cells, ImU32 tone) {
  draw_box(sketch, mat4(1), layer.box().low, layer.box().high, tone);
  const Gas& gas = layer.gas();
  if (!cells || gas.window().empty()) return;
  const Bounds window = gas.lattice().bounds_of(gas.window());
  draw_box(sketch, mat4(1), window.low, window.high, color::kAccent);
  const ivec3 size = gas.window().size();
  if (const std::optional<vec2> at = sketch.place({window.high.x, window.center().y, window.high.z}))
    draw_text(*at + vec2(em(0.4F), 0), color::kAccent, fmt::format("{}×{}×{} at work", size.x, size.y, size.z));
}

void draw_normals(const Sketch& sketch, const Emitter& emitter, Space space, float length) {
  constexpr int kCount = 400;
  for (int i = 0; i < kCount && !emitter.cannot_spawn(); ++i) {
    const SpawnPoint place = emitter.spawn_point(hash(1, i), 1);
    const vec3 normal = space == Space::kLocal ? mat3(emitter.frame()) * place.normal : place.normal;
    sketch.line(place.world_position, place.world_position + normal * length, packed({normal * 0.5F + 0.5F, 0.9F}));
  }
}

}  // namespace fw
