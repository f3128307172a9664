// glTF's stepped and cubic keys, as linear ones that trace the same motion.
#pragma once

#include <cstddef>
#include <vector>

namespace fw {

struct GltfKeys {
  std::vector<float> times;
  std::vector<float> values;  ///< `width` for each time; for cubic keys three times that.
  size_t width = 0;
};

GltfKeys linear_from_steps(const GltfKeys& keys);
/// Each key is an in-tangent, a value and an out-tangent. Keys of four numbers are rotations.
GltfKeys linear_from_cubic(const GltfKeys& keys);

}  // namespace fw
