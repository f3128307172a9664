// A collider as it moves through one step, and where a straight flight first meets it.
#pragma once

#include "core/colliders/mesh_solid.h"

namespace fw {

/// A point of an obstacle, which stays on it as it moves.
struct Spot {
  vec3 place{0};  ///< In its own coordinates; on a mesh that bends, from the point below.
  SurfacePoint on_mesh;
};

struct Contact {
  float share = 0;  ///< Of the flight, which stops just short of the surface.
  vec3 position{0};
  vec3 normal{0};
  vec3 travel{0};  ///< Of the surface there, in the whole step.
  Spot spot;
};

/// Each form has a size of 1 in its own coordinates, and a frame stretches it.
struct Obstacle {
  enum class Form : uint8_t {
    kGround,   ///< All below y = 0.
    kPlane,    ///< All within `half` of y = 0.
    kBox,      ///< From -1 to 1.
    kCapsule,  ///< All within 1 of the Y axis between -`half` and `half`. A ball has a `half` of 0.
    kMesh,
  };

  /// The frames at the step's start and end. Call it once the rest is filled in.
  void set_frames(const mat4& start, const mat4& end);
  bool is_endless() const { return form == Form::kGround || form == Form::kPlane; }
  bool bends() const { return before_pose != now_pose; }
  /// For a flight that begins at the moment `start` and ends with the step. From within a solid one can only leave.
  std::optional<Contact> sweep(vec3 from, vec3 to, float start) const;
  /// At the step's start or end.
  vec3 place_of(const Spot& spot, bool at_end) const;

  Form form = Form::kBox;
  float half = 0;
  float padding = 0;  ///< By how much the form is larger than the surface that it stands for.
  int collider = -1;  ///< Among the preset's, if it is one.
  int body = -1;      ///< The layer, if it is one's body.
  const MeshSolid* solid = nullptr;
  const TriangleTree* tree = nullptr;
  const Pose* before_pose = nullptr;
  const Pose* now_pose = nullptr;
  bool one_sided = false;  ///< Its sprites are born on it, and only meet its outside.

  mat4 before{1};
  mat4 now{1};
  mat4 from_before{1};
  mat4 from_now{1};
  bool moves = false;
  float own_skin = 0;  ///< `kSkin` in its own coordinates, at most.
  /// No flight that meets it lies wholly outside, but for an endless one.
  Bounds reach;
};

/// How far from a surface a flight stops, so that rounding never carries it through.
inline constexpr float kSkin = 5e-4F;

}  // namespace fw
