#include "core/colliders/collider.h"

#include "core/emitters/placement.h"

namespace fw {
namespace {

constexpr float kThinnest = 1e-3F;

/// Even a flat mesh has some thickness, to divide by.
vec3 own_extent(const MeshSolid& solid) {
  return glm::max(solid.bounds.size(), max_of(solid.bounds.size()) * 1e-4F + 1e-12F);
}

/// The half axes of a capsule's round ends.
vec3 cap_of(vec3 extent) { return vec3(extent.x, std::min({extent.x, extent.y, extent.z}), extent.z) * 0.5F; }

}  // namespace

Collider::Collider(const ColliderSettings& settings, Channels tracks, std::shared_ptr<const MeshSolid> solid)
    : settings_(settings), tracks_(std::move(tracks)), solid_(std::move(solid)) {}

void Collider::send_to(const mat4& rigid, const ColliderSettings& settings, Channels tracks) {
  leaves_ = rigid;
  settings_ = settings;
  tracks_ = std::move(tracks);
}

Collider::Stance Collider::stance_at(Clock clock, int64_t step, float moment) {
  tracks_.play(&settings_, clock, step, moment);
  const vec3 size = settings_.size;
  Stance stance{rigid_frame(settings_.position, settings_.rotation), glm::max(size, kThinnest)};
  if (solid_) {
    // A side that is not given keeps its proportion to those that are.
    const vec3 own = own_extent(*solid_);
    const float factor = size == vec3(0) ? 1 : max_of(size / own * glm::step(max_of(own) * 2e-4F, own));
    stance.extent = glm::mix(own * std::max(factor, 1e-6F), size, glm::greaterThan(size, vec3(0)));
  } else if (size == vec3(0)) {
    stance.extent = vec3(1);
  }
  return stance;
}

void Collider::move_to(Clock clock, int64_t step) {
  before_ = stance_at(clock, step, 0);
  now_ = stance_at(clock, step, 1);
  if (leaves_) before_.rigid = *leaves_;
}

mat4 Collider::frame_of(const Stance& stance, float radius) const {
  if (settings_.shape == ColliderShape::kPlane) return stance.rigid;
  if (settings_.shape == ColliderShape::kCapsule) return stretched(stance.rigid, cap_of(stance.extent) + radius);
  if (!solid_) return stretched(stance.rigid, stance.extent * 0.5F + radius);
  if (settings_.size == vec3(0)) return stance.rigid;
  const vec3 own = own_extent(*solid_);
  return stretched(stance.rigid, stance.extent / own) * rigid_frame(-solid_->bounds.center(), vec3(0));
}

mat4 Collider::frame(float moment, float radius) const {
  if (moment == 0 || moment == 1) return frame_of(moment == 0 ? before_ : now_, radius);
  return frame_of(before_, radius) * (1 - moment) + frame_of(now_, radius) * moment;
}

Obstacle Collider::obstacle(float radius) const {
  switch (settings_.shape) {
    case ColliderShape::kPlane:
      return {.form = Obstacle::Form::kPlane, .half = std::max(radius, kSkin / 2), .padding = radius};
    case ColliderShape::kBox: return {.form = Obstacle::Form::kBox, .padding = radius};
    case ColliderShape::kSphere: return {.form = Obstacle::Form::kCapsule, .padding = radius};
    case ColliderShape::kCapsule: {
      const float cap = cap_of(now_.extent).y;
      return {
          .form = Obstacle::Form::kCapsule, .half = (now_.extent.y * 0.5F - cap) / (cap + radius), .padding = radius};
    }
    default:
      return {.form = Obstacle::Form::kMesh,
              .solid = solid_.get(),
              .tree = &solid_->tree,
              .before_pose = &solid_->rest,
              .now_pose = &solid_->rest};
  }
}

}  // namespace fw
