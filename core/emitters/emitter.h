// A shape in motion, which hands out random points of itself. It knows nothing of what is spawned there.
#pragma once

#include <optional>

#include "core/emitters/mesh_shape.h"

namespace fw {

/// What an emitter needs besides its own settings.
struct EmitterInputs {
  std::shared_ptr<const Mesh> mesh;
  std::shared_ptr<const Image> picture;
  std::vector<Placement> carriers;  ///< The emitters that it is attached to, the nearest first.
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
  mat4 shape_to_world(float moment = 1) const { return frame(moment) * stretch_; }
  /// The frame in which its placement is given: the world's, unless it is attached to another emitter.
  const mat4& carrier_frame() const { return now_.carrier; }

  const Image* picture() const { return inputs_.picture.get(); }
  const MeshShape* mesh() const { return mesh_ ? &*mesh_ : nullptr; }

 private:
  struct Frames {
    mat4 carrier{1};
    mat4 rigid{1};
    mat4 to_layer_rigid{1};
    mat4 shape_to_layer{1};
  };

  Frames frames_at(int64_t step, const mat4& outer) const;

  EmitterSettings settings_;
  EmitterInputs inputs_;
  Space space_ = Space::kWorld;
  Clock clock_;
  uint32_t key_ = 0;
  std::optional<MeshShape> mesh_;
  std::shared_ptr<const PictureShape> picture_;
  mat4 stretch_{1};
  mat4 anchor_{1};
  mat4 last_anchor_{1};
  Frames before_;
  Frames now_;
  bool moved_ = false;
};

}  // namespace fw
