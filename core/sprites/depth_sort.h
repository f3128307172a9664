// A stable sort from far to near.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace fw {

/// Keeps its buffers from frame to frame.
class DepthSorter {
 public:
  /// The indices of `depths`, greatest depth first. Equal depths keep their order.
  std::span<const uint32_t> sort(std::span<const float> depths);

 private:
  std::vector<uint64_t> items_;
  std::vector<uint64_t> spare_;
  std::vector<uint32_t> order_;
};

}  // namespace fw
