#include "core/emitters/emitter.h"

#include "core/base/hash.h"
#include "core/emitters/placement.h"

namespace fw {

void Emitter::configure(const EmitterSettings& settings, EmitterInputs inputs, Space space, Clock clock, uint32_t key) {
  const MeshSettings of_mesh = settings.shape == EmitterShape::kMesh ? settings.mesh : MeshSettings();
  const vec3 scale = settings.placement.scale * (inputs.shares_scale ? inputs.carriers[0].placement().scale : vec3(1));
  if (!mesh_ || !mesh_->suits(inputs.mesh, of_mesh, scale, clock, key)) {
    mesh_.reset();
    if (inputs.mesh) mesh_.emplace(inputs.mesh, of_mesh, scale, clock, key);
  }
  if (inputs.picture != inputs_.picture)
    picture_ = inputs.picture ? std::make_shared<PictureShape>(*inputs.picture) : nullptr;
  settings_ = settings;
  settings_.mesh = of_mesh;
  inputs_ = std::move(inputs);
  space_ = space;
  clock_ = clock;
  stands_still_ = inputs_.tracks.empty() && inputs_.mover.stands_still() &&
                  std::all_of(inputs_.carriers.begin(), inputs_.carriers.end(), std::mem_fn(&Mover::stands_still));
  rests_at_.reset();
}

mat4 Emitter::fit() const {
  if (!mesh_) return mat4(1);
  return settings_.shape == EmitterShape::kMesh ? mesh_->fit() : picture_fit(settings_.height);
}

void Emitter::borrow_shape(const Emitter& other) {
  if (inputs_.mesh == other.inputs_.mesh && inputs_.picture == other.inputs_.picture) return;
  Emitter borrowed = other;
  borrowed.anchor_ = anchor_;
  borrowed.last_anchor_ = last_anchor_;
  *this = std::move(borrowed);
}

Emitter::Frames Emitter::frames_at(StepEnd end, const mat4& outer) {
  mat4 carrier(1);
  for (Mover& link : inputs_.carriers) carrier = link.move_to(clock_, step_, end) * carrier;
  if (outer != mat4(1) && inputs_.follows_anchor) carrier = outer * carrier;
  const mat4 rigid = carrier * inputs_.mover.move_to(clock_, step_, end);
  const mat4 to_layer = space_ == Space::kWorld ? rigid : mat4(1);
  vec3 scale = inputs_.mover.placement().scale;
  if (inputs_.shares_scale) scale *= inputs_.carriers[0].placement().scale;
  mat4 stretch = stretched(mat4(1), scale);
  if (mesh_) stretch *= fit();
  return {carrier, rigid, to_layer, to_layer * stretch, stretch, scale};
}

void Emitter::move_to(int64_t step, float lift) {
  step_ = step;
  if (mesh_) mesh_->move_to(step);
  const bool rests = stands_still_ && anchor_ == last_anchor_;
  if (rests && rests_at_ && rests_at_->first == anchor_ && rests_at_->second == lift) return;
  rests_at_ = rests ? std::optional(std::pair(anchor_, lift)) : std::nullopt;

  inputs_.tracks.play(&settings_, clock_, step);
  mat4 raised(1);
  raised[3].y = lift;
  before_ = frames_at(StepEnd::kStart, last_anchor_ * raised);
  now_ = frames_at(StepEnd::kFinish, anchor_ * raised);
  moved_ = before_.shape_to_layer != now_.shape_to_layer || (mesh_ && mesh_->animated());
}

bool Emitter::cannot_spawn() const {
  if (settings_.shape == EmitterShape::kMesh || mesh_) return !mesh_ || mesh_->empty();
  return (settings_.shape == EmitterShape::kText || settings_.shape == EmitterShape::kImage) &&
         (!picture_ || picture_->empty());
}

bool Emitter::burns_at(uint32_t random, float moment) const {
  const SurfacePoint point = mesh_->pick(random);
  const BurnSettings& burn = settings_.burn;
  const float share = burn.burnt_for(inputs_.front->way_to(point), clock_.seconds(step_, moment)) / burn.duration;
  return share >= settings_.during.x && share < settings_.during.y && !inputs_.front->is_air(point);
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
  place.normal = direction_or(orientation() * (point.normal / now_.scale), {0, 1, 0});
  place.edge = point.edge;
  return place;
}

}  // namespace fw
