#include "core/emitters/emitter.h"

#include "core/base/hash.h"
#include "core/emitters/placement.h"

namespace fw {

void Emitter::configure(const EmitterSettings& settings, EmitterInputs inputs, Space space, Clock clock, uint32_t key) {
  if (!mesh_ || inputs.mesh != mesh_->mesh() || settings.mesh != settings_.mesh ||
      settings.placement.scale != settings_.placement.scale || clock != clock_ || key != key_) {
    mesh_.reset();
    if (inputs.mesh) mesh_.emplace(inputs.mesh, settings.mesh, settings.placement.scale, clock, key);
  }
  if (inputs.picture != inputs_.picture)
    picture_ = inputs.picture ? std::make_shared<PictureShape>(*inputs.picture) : nullptr;
  settings_ = settings;
  inputs_ = std::move(inputs);
  space_ = space;
  clock_ = clock;
  key_ = key;
  stretch_ = mat4(1);
  for (int axis = 0; axis < 3; ++axis) stretch_[axis][axis] = settings.placement.scale[axis];
  if (mesh_) stretch_ *= mesh_->fit();
}

void Emitter::borrow_shape(const Emitter& other) {
  if (inputs_.mesh == other.inputs_.mesh && inputs_.picture == other.inputs_.picture) return;
  Emitter borrowed = other;
  borrowed.anchor_ = anchor_;
  borrowed.last_anchor_ = last_anchor_;
  *this = std::move(borrowed);
}

Emitter::Frames Emitter::frames_at(int64_t step, const mat4& outer) const {
  mat4 carrier(1);
  for (const Placement& link : inputs_.carriers) carrier = rigid_frame(link, clock_, step) * carrier;
  if (outer != mat4(1)) carrier = outer * carrier;
  const mat4 rigid = carrier * rigid_frame(settings_.placement, clock_, step);
  const mat4 to_layer = space_ == Space::kWorld ? rigid : mat4(1);
  return {carrier, rigid, to_layer, to_layer * stretch_};
}

void Emitter::move_to(int64_t step, float lift) {
  mat4 raised(1);
  raised[3].y = lift;
  before_ = frames_at(step - 1, last_anchor_ * raised);
  now_ = frames_at(step, anchor_ * raised);
  if (mesh_) mesh_->move_to(step);
  moved_ = before_.shape_to_layer != now_.shape_to_layer || (mesh_ && mesh_->animated());
}

bool Emitter::cannot_spawn() const {
  if (settings_.shape == EmitterShape::kMesh) return !mesh_ || mesh_->empty();
  return (settings_.shape == EmitterShape::kText || settings_.shape == EmitterShape::kImage) &&
         (!picture_ || picture_->empty());
}

vec3 Emitter::travel(SurfacePoint point) const {
  if (!mesh_ || point.triangle >= mesh_->mesh()->triangles.size() + mesh_->mesh()->joints.size()) return vec3(0);
  return transform_point(now_.shape_to_layer, mesh_->position(mesh_->now(), point)) -
         transform_point(before_.shape_to_layer, mesh_->position(mesh_->before(), point));
}

SpawnPoint Emitter::spawn_point(uint32_t random, float moment) const {
  SpawnPoint place;
  ShapePoint point;
  vec3 earlier(0);
  vec3 offset(0);
  if (mesh_) {
    place.anchor = mesh_->pick(random);
    point = {mesh_->position(mesh_->now(), place.anchor), mesh_->normal(mesh_->now(), place.anchor),
             mesh_->edge(place.anchor)};
    earlier = mesh_->position(mesh_->before(), place.anchor);
    if (settings_.mesh.from != MeshBirths::kSurface) {
      offset = random_direction(hash(random, 0)) * (settings_.mesh.point_radius * std::sqrt(unit(hash(random, 1))));
    }
  } else {
    point = picture_ ? picture_->point(settings_.height, random) : point_on_shape(settings_, random);
    earlier = point.position;
  }
  const vec3 from = transform_point(before_.shape_to_layer, earlier);
  if (moved_) place.travel = transform_point(now_.shape_to_layer, point.position) - from;
  place.position = from + place.travel * moment + offset;
  place.world_position = space_ == Space::kWorld ? place.position : transform_point(frame(moment), place.position);
  place.normal = direction_or(orientation() * (point.normal / settings_.placement.scale), {0, 1, 0});
  place.edge = point.edge;
  return place;
}

}  // namespace fw
