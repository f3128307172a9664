// A shape in motion, which hands out random points of itself. It knows nothing of what is spawned there.
#pragma once

#include <optional>

#include "core/emitters/burn_front.h"
#include "core/emitters/mesh_shape.h"
#include "core/emitters/placement.h"

namespace fw {

/// What an emitter needs besides its own settings.
struct EmitterInputs {
  std::shared_ptr<const Mesh> mesh;
  std::shared_ptr<const Image> picture;
  std::shared_ptr<const BurnFront> front;  ///< With one, `mesh` is that of its surface, also for a picture.
  Channels tracks;                         ///< Of the `EmitterSettings`.
  Mover mover;
  std::vector<Mover> carriers;                  ///< The emitters that it is attached to, the nearest first.
  std::shared_ptr<const BurnSurface> cut_from;  ///< If the mesh was cut from a picture, and no fire spreads over it.
  bool shares_scale = false;                    ///< With the nearest of them.
  bool follows_anchor = true;
};

/// Vectors are in the layer's space, which is the world's or the emitter's own.
struct SpawnPoint {
  vec3 position{0};
  vec3 world_position{0};
  vec3 normal{0, 1, 0};
  vec3 travel{0};  ///< How far this point of the emitter moved in the step.
  float edge = 0;
  SurfacePoint anchor;
};

class Emitter {
 public:
  void configure(const EmitterSettings& settings, EmitterInputs inputs, Space space, Clock clock, uint32_t key);

  /// Takes the mesh or picture that another has already weighed, which spares `configure` that work.
  void borrow_shape(const Emitter& other);

  /// Where the host has put the whole effect. The emitter travels there during the next step.
  void set_anchor(const mat4& anchor) { anchor_ = anchor; }
  /// Ends that journey: from now on the emitter starts at its anchor.
  void arrive() { last_anchor_ = anchor_; }
  /// The anchor at which the last step left it.
  const mat4& last_anchor() const { return last_anchor_; }

  /// Places the emitter, raised by `lift` metres, for the step that ends at `step`.
  void move_to(int64_t step, float lift);

  /// True if its mesh or picture is missing, or leaves nowhere to be born.
  bool cannot_spawn() const;

  /// True if only a part of the shape burns at a time.
  bool spreads() const { return inputs_.front != nullptr; }
  /// If so: whether the point of that `spawn_point` burns then.
  bool burns_at(uint32_t random, float moment) const;
  /// `moment` runs from 0 to 1 through the step.
  SpawnPoint spawn_point(uint32_t random, float moment) const;

  /// How far a point of the mesh moved in the step.
  vec3 travel(SurfacePoint point) const;

  /// Turns the emitter's axes into those of the layer's space.
  mat3 orientation() const { return mat3(now_.to_layer_rigid); }
  vec3 center() const { return now_.to_layer_rigid[3]; }

  /// From the emitter's own axes, without its scale, to the world.
  mat4 frame(float moment = 1) const { return before_.rigid * (1 - moment) + now_.rigid * moment; }
  /// From the shape's or the mesh file's coordinates to the world.
  mat4 shape_to_world(float moment = 1) const {
    return frame(moment) *
           (before_.stretch == now_.stretch ? now_.stretch : before_.stretch * (1 - moment) + now_.stretch * moment);
  }
  /// From the shape's or the mesh file's coordinates to the emitter's, in which a fire's starting points are given.
  mat4 fit() const;
  /// The frame in which its placement is given: the world's, unless it is attached to another emitter.
  const mat4& carrier_frame() const { return now_.carrier; }

  /// Both as the tracks have them in this step.
  const EmitterSettings& settings() const { return settings_; }
  const Mover& mover() const { return inputs_.mover; }
  const std::shared_ptr<const BurnFront>& front() const { return inputs_.front; }
  const Image* picture() const { return inputs_.picture.get(); }
  /// The picture whose alpha gives the mesh its outline; null for any other mesh.
  std::shared_ptr<const Image> cut_out() const { return inputs_.cut_from ? inputs_.cut_from->textures[0] : nullptr; }
  const MeshShape* mesh() const { return mesh_ ? &*mesh_ : nullptr; }

 private:
  struct Frames {
    mat4 carrier{1};
    mat4 rigid{1};
    mat4 to_layer_rigid{1};
    mat4 shape_to_layer{1};
    mat4 stretch{1};
    vec3 scale{1};
  };

  Frames frames_at(StepEnd end, const mat4& outer);

  EmitterSettings settings_;
  EmitterInputs inputs_;
  Space space_ = Space::kWorld;
  Clock clock_;
  int64_t step_ = 0;
  std::optional<MeshShape> mesh_;
  std::shared_ptr<const PictureShape> picture_;

  mat4 anchor_{1};
  mat4 last_anchor_{1};
  Frames before_;
  Frames now_;
  bool moved_ = false;
  bool stands_still_ = false;                       ///< But for the anchor and the lift.
  std::optional<std::pair<mat4, float>> rests_at_;  ///< The two for which both frames hold.
};

}  // namespace fw
