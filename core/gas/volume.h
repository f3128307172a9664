// A 3D grid of several channels, stored so that the rows which a stencil reads lie close together.
#pragma once

#include <vector>

#include "core/base/math.h"

namespace fw {

/// Y is up. Each row has `kPad` spare values on either side, which a stencil reads as what lies beyond the walls, and
/// room for whole vectors.
class Volume {
 public:
  static constexpr int kPad = 4;

  Volume() = default;
  Volume(ivec3 size, int channels)
      : size_(size), channels_(channels), values_(static_cast<size_t>(stride()) * channels * size.y * size.z) {}

  ivec3 size() const { return size_; }
  size_t bytes() const { return values_.size() * sizeof(float); }
  /// From a row to the same row of the next channel.
  std::ptrdiff_t stride() const { return (size_.x + 7) / 8 * 8 + 2 * kPad; }

  float* row(int channel, int y, int z) { return values_.data() + offset(channel, y, z); }
  const float* row(int channel, int y, int z) const { return values_.data() + offset(channel, y, z); }

  /// Rows beyond the walls repeat the last one, which leaves the walls open to the flow.
  const float* open_row(int channel, int y, int z) const {
    return row(channel, std::clamp(y, 0, size_.y - 1), std::clamp(z, 0, size_.z - 1));
  }

  float& at(int channel, ivec3 cell) { return row(channel, cell.y, cell.z)[cell.x]; }
  float at(int channel, ivec3 cell) const { return row(channel, cell.y, cell.z)[cell.x]; }
  /// That channel and the next two.
  vec3 vector_at(int first, ivec3 cell) const { return {at(first, cell), at(first + 1, cell), at(first + 2, cell)}; }
  void set_vector(int first, ivec3 cell, vec3 value) {
    for (int axis = 0; axis < 3; ++axis) at(first + axis, cell) = value[axis];
  }

 private:
  std::ptrdiff_t offset(int channel, int y, int z) const {
    return ((std::ptrdiff_t{z} * size_.y + y) * channels_ + channel) * stride() + kPad;
  }

  ivec3 size_{0};
  int channels_ = 0;
  std::vector<float> values_;
};

/// X runs fastest.
template <typename Visit>
void for_each_cell(ivec3 low, ivec3 end, Visit visit) {
  for (int z = low.z; z < end.z; ++z) {
    for (int y = low.y; y < end.y; ++y) {
      for (int x = low.x; x < end.x; ++x) visit(ivec3(x, y, z));
    }
  }
}

}  // namespace fw
