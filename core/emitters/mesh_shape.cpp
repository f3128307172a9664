#include "core/emitters/mesh_shape.h"

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/base/text.h"

namespace fw {
namespace {

template <typename Value>
Value blend_corners(Value a, Value b, Value c, vec2 weights) {
  return a + (b - a) * weights.x + (c - a) * weights.y;
}

/// The index of the item with that name.
template <typename Item>
size_t find_named(const std::vector<Item>& items, const std::string& name, const char* kind) {
  std::vector<std::string> names;
  for (size_t i = 0; i < items.size(); ++i) {
    if (same_name(items[i].name, name)) return i;
    if (!items[i].name.empty()) names.push_back(items[i].name);
  }
  fail("the mesh has no {} \"{}\"; it has: {}", kind, name, names.empty() ? "none" : join(names));
}

}  // namespace

float limit_value(Rgba color, ColorLimit limit) {
  if (limit == ColorLimit::kNone) return 1;
  if (limit == ColorLimit::kBrightness) return max_of(vec3(to_floats(color)));
  return to_floats(color)[static_cast<int>(limit) - static_cast<int>(ColorLimit::kRed)];
}

mat4 fit_matrix(const Bounds& bounds, float fit) {
  if (fit <= 0) return mat4(1);
  const float factor = fit / std::max(max_of(bounds.size()), 1e-20F);
  mat4 matrix{mat3(factor)};
  matrix[3] = vec4(-vec3(bounds.center().x, bounds.low.y, bounds.center().z) * factor, 1);
  return matrix;
}

MeshShape::MeshShape(std::shared_ptr<const Mesh> mesh, const MeshSettings& settings, vec3 scale, Clock clock,
                     uint32_t key)
    : mesh_(std::move(mesh)), settings_(settings), scale_(scale), clock_(clock), key_(key), joints_(mesh_->rest) {
  skin(*mesh_, joints_, surface_->rest);
  if (!settings.animation.empty()) {
    animation_ = &mesh_->animations[find_named(mesh_->animations, settings.animation, "animation")];
    before_ = now_ = surface_->rest;
  }
  bounds_ = bounds_of(*mesh_, surface_->rest);
  fit_ = fit_matrix(bounds_, settings.fit);
  if (settings.from == MeshBirths::kBones) {
    bind_to_bones();
    return;
  }
  weigh_triangles(scale);
  for (int i = 0; settings.from == MeshBirths::kPoints && !surface_->triangles.empty() && i < settings.points; ++i) {
    surface_->anchors.push_back(pick_on_surface(hash(key, i)));
  }
}

/// A bone counts as a triangle past the real ones, all of whose corners are the bone's head.
void MeshShape::bind_to_bones() {
  const auto bind = [&](size_t joint) {
    surface_->anchors.push_back({static_cast<uint32_t>(mesh_->triangles.size() + joint)});
  };
  const std::vector<std::string> names = split(settings_.bones, ',');
  for (const std::string& name : names) bind(find_named(mesh_->joints, name, "bone"));
  for (size_t joint = 0; names.empty() && joint < mesh_->joints.size(); ++joint) {
    if (!mesh_->joints[joint].name.empty()) bind(joint);
  }
  if (surface_->anchors.empty()) fail("the mesh has no bones");
}

Triangle MeshShape::corners(SurfacePoint point) const {
  if (point.triangle < mesh_->triangles.size()) return mesh_->triangles[point.triangle];
  const auto head = static_cast<uint32_t>(mesh_->vertices.size() + point.triangle - mesh_->triangles.size());
  return {head, head, head};
}

float MeshShape::height_fraction(vec3 position) const {
  return bounds_.size().y > 0 ? saturate((position.y - bounds_.low.y) / bounds_.size().y) : settings_.limit.height.x;
}

/// Leaves out triangles that lie wholly outside the limits; `pick_on_surface` settles those that straddle one.
void MeshShape::weigh_triangles(vec3 scale) {
  const DensityLimits& limit = settings_.limit;
  const vec3 wanted = direction_or(limit.direction, {0, 1, 0});
  const float least_cosine = limit.angle >= 180 ? -2 : cos_turns(limit.angle / 360.0) - 1e-5F;
  for (uint32_t index = 0; index < mesh_->triangles.size(); ++index) {
    Range heights(1, 0);
    float color = 0;
    std::array<vec3, 3> p{};
    for (int k = 0; k < 3; ++k) {
      const uint32_t vertex = mesh_->triangles[index][k];
      p[k] = surface_->rest.positions[vertex];
      heights = {std::min(heights.x, height_fraction(p[k])), std::max(heights.y, height_fraction(p[k]))};
      color = std::max(color, limit_value(mesh_->vertices[vertex].color, limit.color));
    }
    const vec3 facing = direction_or(glm::cross(p[1] - p[0], p[2] - p[0]), wanted);
    if (color == 0 || heights.y < limit.height.x || heights.x > limit.height.y) continue;
    if (glm::dot(facing, wanted) < least_cosine) continue;
    surface_->triangles.add(
        index, glm::length(glm::cross(glm::dvec3((p[1] - p[0]) * scale), glm::dvec3((p[2] - p[0]) * scale))));
  }
}

SurfacePoint MeshShape::pick_on_surface(uint32_t random) const {
  constexpr int kMostTries = 256;
  const DensityLimits& limit = settings_.limit;
  SurfacePoint point;
  for (int attempt = 0; attempt < kMostTries; ++attempt) {
    point = {surface_->triangles.pick(hash(random, attempt, 0)),
             {unit(hash(random, attempt, 1)), unit(hash(random, attempt, 2))}};
    if (point.weights.x + point.weights.y > 1) point.weights = 1.0F - point.weights;
    const float height = height_fraction(position(surface_->rest, point));
    if (height < limit.height.x || height > limit.height.y) continue;
    if (limit.color == ColorLimit::kNone) break;
    const auto value = [&](int k) { return limit_value(mesh_->vertices[corners(point)[k]].color, limit.color); };
    if (unit(hash(random, attempt, 3)) < blend_corners(value(0), value(1), value(2), point.weights)) break;
  }
  return point;
}

SurfacePoint MeshShape::pick(uint32_t random) const {
  return surface_->anchors.empty() ? pick_on_surface(random)
                                   : surface_->anchors[below(random, static_cast<uint32_t>(surface_->anchors.size()))];
}

vec3 MeshShape::position(const Pose& pose, SurfacePoint point) const {
  const Triangle t = corners(point);
  return blend_corners(pose.positions[t[0]], pose.positions[t[1]], pose.positions[t[2]], point.weights);
}

vec3 MeshShape::normal(const Pose& pose, SurfacePoint point) const {
  const Triangle t = corners(point);
  return blend_corners(pose.normals[t[0]], pose.normals[t[1]], pose.normals[t[2]], point.weights);
}

float MeshShape::edge(SurfacePoint point) const {
  const vec3 offset = position(surface_->rest, point) - bounds_.center();
  return saturate(2 * glm::length(vec2(offset.x, offset.z)) / std::max({bounds_.size().x, bounds_.size().z, 1e-20F}));
}

void MeshShape::pose_at(int64_t step, Pose& pose) {
  pose_joints(*mesh_, animation_, clock_.phase(step, hertz()), joints_);
  skin(*mesh_, joints_, pose);
}

void MeshShape::move_to(int64_t step) {
  if (!animated() || step == posed_step_) return;
  if (step == posed_step_ + 1) {
    std::swap(before_, now_);
  } else {
    pose_at(step - 1, before_);
  }
  pose_at(step, now_);
  posed_step_ = step;
}

}  // namespace fw
