#include "authoring/meshes/gltf_keys.h"

#include <algorithm>
#include <cmath>

#include "core/base/error.h"
#include "core/base/math.h"

namespace fw {

GltfKeys linear_from_steps(const GltfKeys& keys) {
  constexpr float kJumpSeconds = 1e-4F;
  GltfKeys linear{.width = keys.width};
  const auto add = [&](float time, size_t key) {
    linear.times.push_back(time);
    linear.values.insert(linear.values.end(), &keys.values[key * keys.width],
                         &keys.values[key * keys.width] + keys.width);
  };
  for (size_t key = 0; key < keys.times.size(); ++key) {
    const float* value = &keys.values[key * keys.width];
    const bool jumps = key > 0 && !std::equal(value - keys.width, value, value);
    if (jumps) add(std::max(keys.times[key] - kJumpSeconds, keys.times[key - 1]), key - 1);
    add(keys.times[key], key);
  }
  return linear;
}

GltfKeys linear_from_cubic(const GltfKeys& keys) {
  constexpr float kSamplesPerSecond = 120;
  constexpr size_t kMostSamples = 1'000'000;
  const auto part = [&](size_t key, size_t which) {
    vec4 value(0);
    std::copy_n(&keys.values[(3 * key + which) * keys.width], keys.width, &value.x);
    return value;
  };
  GltfKeys linear{.width = keys.width};
  for (size_t key = 0; key < keys.times.size(); ++key) {
    const size_t next = std::min(key + 1, keys.times.size() - 1);
    const float span = keys.times[next] - keys.times[key];
    if (!(span * kSamplesPerSecond < static_cast<float>(kMostSamples - std::min(linear.times.size(), kMostSamples))))
      fail("an animation is too long to be sampled");
    const int samples = span > 0 ? static_cast<int>(std::ceil(span * kSamplesPerSecond)) : 1;
    for (int i = 0; i < samples; ++i) {
      const float t = static_cast<float>(i) / static_cast<float>(samples);
      vec4 value = glm::mix(part(key, 1), part(next, 1), t * t * (3 - 2 * t)) +
                   (part(key, 2) * (1 - t) - part(next, 0) * t) * (span * t * (1 - t));
      if (keys.width == 4 && value != vec4(0)) value /= glm::length(value);
      linear.times.push_back(keys.times[key] + span * t);
      linear.values.insert(linear.values.end(), &value.x, &value.x + keys.width);
    }
  }
  return linear;
}

}  // namespace fw
