// When a spreading fire comes to each point of a surface.
#pragma once

#include "core/emitters/burn_surface.h"
#include "core/preset/burn_settings.h"

namespace fw {

/// All that the way of a front depends on. Its speed does not count, so that costs nothing to change.
struct FrontInputs {
  std::shared_ptr<const BurnSurface> surface;
  Places from;    ///< In the mesh's own coordinates.
  vec3 scale{1};  ///< From those to metres.
  mat3 turn{1};   ///< From there to the world, where up is.
  float climb = 0;
  float unevenness = 0;
  uint32_t key = 0;
  float leap = 0;
  bool operator==(const FrontInputs&) const = default;
};

/// A way is in level metres: the time that the front takes, times its speed.
class BurnFront {
 public:
  /// The way to what it cannot reach.
  static constexpr float kNever = 1e20F;

  explicit BurnFront(const FrontInputs& inputs);

  const BurnSurface& surface() const { return *surface_; }
  float way_to_vertex(size_t vertex) const { return ways_[surface_->node_of[vertex]]; }
  /// A triangle past the real ones stands for a bone.
  float way_to(SurfacePoint point) const;
  /// True if the point is in the clear of a picture.
  bool is_air(SurfacePoint point) const;
  /// Of a picture: the ways to the corners of its cells.
  const Raster<float>& ways_on_picture() const { return on_picture_; }
  float longest_way() const { return longest_; }
  bool reaches_all() const { return reaches_all_; }
  /// The surface's diagonal, in metres.
  float size() const { return size_; }

 private:
  std::shared_ptr<const BurnSurface> surface_;
  std::vector<float> ways_;
  Raster<float> on_picture_;
  float longest_ = 0;
  float size_ = 0;
  bool reaches_all_ = true;
};

}  // namespace fw
