// A shape in motion: it gives each new sprite its place.
#pragma once

#include <optional>

#include "core/emitters/mesh_shape.h"
#include "core/preset/sprite_settings.h"

namespace fw {

/// What an emitter needs besides its own settings.
struct EmitterInputs {
  std::shared_ptr<const Mesh> mesh;
  std::shared_ptr<const Image> picture;
  std::vector<Placement> carriers;  ///< The emitters that it is attached to, the nearest first.
};

/// Vectors are in the layer's space, which is the world's or the emitter's own.
struct Birthplace {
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

  /// Places the emitter for the step that ends at `step`, in a frame that moves from `before` to `now` meanwhile.
  void move_to(int64_t step, const mat4& before, const mat4& now);

  /// True if its mesh or picture is missing, or leaves nowhere to be born.
  bool barren() const;

  /// `moment` runs from 0 to 1 through the step.
  Birthplace birthplace(uint32_t random, float moment) const;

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
  PictureShape picture_;
  mat4 stretch_{1};
  Frames before_;
  Frames now_;
  bool moved_ = false;
};

}  // namespace fw
