// A 3D grid of several channels, stored so that the rows which a stencil reads lie close together.
#pragma once

#include <vector>

#include "core/base/math.h"

namespace fw {

/// Y is up. Each row has `kPad` spare values on either side, which a stencil reads as what lies beyond the walls.
class Volume {
 public:
  static constexpr int kPad = 4;

  Volume() = default;
  Volume(ivec3 size, int channels)
      : size_(size), channels_(channels), values_(static_cast<size_t>(stride()) * channels * size.y * size.z) {}

  ivec3 size() const { return size_; }
  /// From a row to the same row of the next channel.
  std::ptrdiff_t stride() const { return size_.x + 2 * kPad; }

  float* row(int channel, int y, int z) { return values_.data() + offset(channel, y, z); }
  const float* row(int channel, int y, int z) const { return values_.data() + offset(channel, y, z); }

  /// Rows beyond the walls repeat the last one, which leaves the walls open to the flow.
  const float* open_row(int channel, int y, int z) const {
    return row(channel, std::clamp(y, 0, size_.y - 1), std::clamp(z, 0, size_.z - 1));
  }

  float& at(int channel, ivec3 cell) { return row(channel, cell.y, cell.z)[cell.x]; }
  float at(int channel, ivec3 cell) const { return row(channel, cell.y, cell.z)[cell.x]; }

  bool operator==(const Volume&) const = default;

 private:
  std::ptrdiff_t offset(int channel, int y, int z) const {
    return ((std::ptrdiff_t{z} * size_.y + y) * channels_ + channel) * stride() + kPad;
  }

  ivec3 size_{0};
  int channels_ = 0;
  std::vector<float> values_;
};

/// The channels of the gas. Velocity is in cells a step. The offsets lead from a cell to the point of the fine noise
/// that its gas carries.
enum GasChannel : uint8_t { kVelX, kVelY, kVelZ, kOffsetX, kOffsetY, kOffsetZ, kFuel, kHeat, kSoot, kGasChannels };

/// The value of the fuel channel at which the flame's sheet lies.
inline constexpr float kSheetFuel = 0.14F;

}  // namespace fw
