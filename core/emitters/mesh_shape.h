// A mesh as an emitter: where on it sprites are born, and where those points are as it moves.
#pragma once

#include <memory>

#include "core/assets/mesh.h"
#include "core/base/clock.h"
#include "core/emitters/shapes.h"

namespace fw {

/// The value, from 0 to 1, of the channel that a limit names; 1 if it names none.
float limit_value(Rgba color, ColorLimit limit);

/// From the coordinates of a mesh with those bounds to the emitter's.
mat4 fit_matrix(const Bounds& bounds, float fit);

/// The same for a picture that has been made a mesh.
inline mat4 picture_fit(float height) { return mat3(std::max(height, 1e-6F)); }

class MeshShape {
 public:
  /// Throws if the settings name an animation or a bone that the mesh lacks.
  MeshShape(std::shared_ptr<const Mesh> mesh, const MeshSettings& settings, vec3 scale, Clock clock, uint32_t key);

  /// True if it was made with these.
  bool suits(const std::shared_ptr<const Mesh>& mesh, const MeshSettings& settings, vec3 scale, Clock clock,
             uint32_t key) const {
    return mesh == mesh_ && settings == settings_ && scale == scale_ && clock == clock_ && key == key_;
  }

  /// Poses the mesh for `step` and for the step before. Allocates nothing.
  void move_to(int64_t step);

  /// True if the limits leave nowhere to be born.
  bool empty() const { return surface_->triangles.empty() && surface_->anchors.empty(); }

  SurfacePoint pick(uint32_t random) const;

  /// In the file's own coordinates.
  vec3 position(const Pose& pose, SurfacePoint point) const;
  vec3 normal(const Pose& pose, SurfacePoint point) const;
  float edge(SurfacePoint point) const;

  const std::shared_ptr<const Mesh>& mesh() const { return mesh_; }
  const Pose& rest() const { return surface_->rest; }
  const Pose& before() const { return animated() ? before_ : surface_->rest; }
  const Pose& now() const { return animated() ? now_ : surface_->rest; }
  bool animated() const { return animation_ != nullptr; }
  /// Rounds of the animation in a second, before snapping to a loop.
  double hertz() const {
    return animated() ? static_cast<double>(settings_.animation_speed) / animation_->duration : 0;
  }
  /// From the file's coordinates to the emitter's.
  const mat4& fit() const { return fit_; }

 private:
  /// Only the constructor writes it, so copies share it.
  struct Surface {
    Pose rest;
    WeightedPicker triangles;
    std::vector<SurfacePoint> anchors;
  };

  Triangle corners(SurfacePoint point) const;
  void weigh_triangles(vec3 scale);
  void bind_to_bones();
  SurfacePoint pick_on_surface(uint32_t random) const;
  float height_fraction(vec3 position) const;
  void pose_at(int64_t step, Pose& pose);

  std::shared_ptr<const Mesh> mesh_;
  MeshSettings settings_;
  vec3 scale_;
  Clock clock_;
  uint32_t key_;
  const MeshAnimation* animation_ = nullptr;
  std::shared_ptr<Surface> surface_ = std::make_shared<Surface>();
  Pose before_;
  Pose now_;
  std::vector<JointMatrix> joints_;
  int64_t posed_step_ = -2;
  Bounds bounds_;
  mat4 fit_{1};
};

}  // namespace fw
