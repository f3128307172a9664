#include "core/effect/sensor.h"

#include <glm/matrix.hpp>

#include "core/color/color.h"

namespace fw {

mat3 sensor_filters() { return glm::transpose(mat3(0.8F, 0.17F, 0.03F, 0.1F, 0.8F, 0.1F, 0.045F, 0.155F, 0.8F)); }

vec3 sensor_gains(const Sensor& sensor) {
  // What the fullest tint takes from green, or gives it.
  constexpr float kTintStops = 0.5F;
  const mat3 filters = sensor_filters();
  const vec3 gains = filters * black_body(Sensor().white_balance) / (filters * black_body(sensor.white_balance));
  return {gains.r / gains.g, std::exp2(-kTintStops * sensor.tint), gains.b / gains.g};
}

float toe_light(const Sensor& sensor) {
  constexpr float kDeepestToe = 0.06F;
  return sensor.toe * kDeepestToe;
}

}  // namespace fw
