// The light that a fire casts on what is around it.
#pragma once

#include <vector>

#include "core/base/math.h"

namespace fw {

/// A part of the fire, as a source of light.
struct Light {
  vec3 position{0};
  float radius = 0;
  vec3 intensity{0};
};

inline constexpr size_t kMaxLights = 18;

struct Lighting {
  std::vector<Light> parts;
  Light whole;
};

}  // namespace fw
