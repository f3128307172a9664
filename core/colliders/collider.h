// One of a preset's colliders, with its tracks and the host's moves.
#pragma once

#include "core/colliders/obstacle.h"
#include "core/preset/collider_settings.h"
#include "core/preset/tracks.h"

namespace fw {

class Collider {
 public:
  /// `solid` is null unless it is a mesh, and one that could be loaded.
  Collider(const ColliderSettings& settings, Channels tracks, std::shared_ptr<const MeshSolid> solid);

  /// Takes another place and other tracks, and travels there from `rigid` during the next step.
  void send_to(const mat4& rigid, const ColliderSettings& settings, Channels tracks);
  /// Ends that journey at once.
  void arrive() { leaves_.reset(); }
  /// Places it for the step that ends at `step`.
  void move_to(Clock clock, int64_t step);

  bool is_missing() const { return settings_.shape == ColliderShape::kMesh && !solid_; }
  /// As a sprite that keeps `radius` away meets it, before its frames are set; and those frames.
  Obstacle obstacle(float radius) const;
  mat4 frame(float moment, float radius = 0) const;
  /// Without its size.
  mat4 rigid(float moment = 1) const { return before_.rigid * (1 - moment) + now_.rigid * moment; }
  /// In metres.
  vec3 extent() const { return now_.extent; }
  /// As the tracks have it in this step.
  const ColliderSettings& settings() const { return settings_; }
  const MeshSolid* solid() const { return solid_.get(); }

 private:
  struct Stance {
    mat4 rigid{1};
    vec3 extent{1};
  };
  Stance stance_at(Clock clock, int64_t step, float moment);
  mat4 frame_of(const Stance& stance, float radius) const;

  ColliderSettings settings_;
  Channels tracks_;
  std::shared_ptr<const MeshSolid> solid_;
  Stance before_;
  Stance now_;
  std::optional<mat4> leaves_;
};

}  // namespace fw
