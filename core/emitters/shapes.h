// Even random points on the simple emitter shapes and on pictures.
#pragma once

#include <array>
#include "core/base/image.h"
#include "core/preset/emitter_settings.h"

namespace fw {

struct ShapePoint {
  vec3 position{0};
  vec3 normal{0, 1, 0};
  float edge = 0;  ///< 0 at the shape's middle, 1 at its rim.
};

/// A point of a mesh: a triangle, and the weights of its second and third corners.
struct SurfacePoint {
  uint32_t triangle = 0;
  vec2 weights{0};
};

vec3 random_direction(uint32_t random);

/// The velocities within an angle, whose cosine is given, of one.
class Cone {
 public:
  Cone(vec3 velocity, float least_cosine);
  /// Evenly over the cone.
  vec3 pick(uint32_t random) const;
  /// The same for many at once, which is quicker.
  static constexpr size_t kAtOnce = 32;
  std::array<vec3, kAtOnce> pick(const std::array<uint32_t, kAtOnce>& randoms) const;

 private:
  vec3 ahead_;
  vec3 side_{0};
  vec3 third_{0};
  float speed_;
  float least_cosine_;
};

/// For every shape but meshes, text and pictures.
ShapePoint point_on_shape(const EmitterSettings& emitter, uint32_t random);

/// Picks among weighted items.
class WeightedPicker {
 public:
  void add(uint32_t item, double weight);
  bool empty() const { return items_.empty(); }
  uint32_t pick(uint32_t random) const;

 private:
  std::vector<uint32_t> items_;
  std::vector<double> running_totals_;
};

/// A picture that stands upright on the origin, facing +Z. Births follow its brightness.
class PictureShape {
 public:
  explicit PictureShape(const Image& picture);

  bool empty() const { return pixels_.empty(); }
  ShapePoint point(float height, uint32_t random) const;

 private:
  ivec2 size_{1};
  WeightedPicker pixels_;
};

}  // namespace fw
