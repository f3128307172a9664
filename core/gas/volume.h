// A 3D grid of several channels, stored so that the rows which a stencil reads lie close together.
#pragma once

#include <array>
#include <vector>

#include "core/base/math.h"

namespace fw {

/// Y is up. Each row has `kPad` spare values on either side, which a stencil reads as what lies beyond the walls, and
/// room for whole vectors of 8. It begins a line of the cache, and a vector of 16 may be read from anywhere in it.
class Volume {
 public:
  static constexpr int kPad = 4;

  Volume() = default;
  Volume(ivec3 size, int channels)
      : size_(size),
        channels_(channels),
        lines_(static_cast<size_t>(stride() / kLine) * channels * size.y * size.z + 2) {}

  ivec3 size() const { return size_; }
  size_t bytes() const { return lines_.size() * sizeof(Line); }
  /// From a row to the same row of the next channel.
  std::ptrdiff_t stride() const { return (size_.x + 2 * kPad + kLine - 1) / kLine * kLine; }

  float* row(int channel, int y, int z) { return reinterpret_cast<float*>(lines_.data()) + offset(channel, y, z); }
  const float* row(int channel, int y, int z) const {
    return reinterpret_cast<const float*>(lines_.data()) + offset(channel, y, z);
  }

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
  static constexpr int kLine = 16;
  struct alignas(kLine * sizeof(float)) Line {
    std::array<float, kLine> values;
  };

  std::ptrdiff_t offset(int channel, int y, int z) const {
    return ((std::ptrdiff_t{z} * size_.y + y) * channels_ + channel) * stride() + kLine;
  }

  ivec3 size_{0};
  int channels_ = 0;
  std::vector<Line> lines_;  ///< With a spare one at either end.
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
