// The numbers that the tone map `camera` takes from a sensor's settings.
#pragma once

#include "core/preset/scene_settings.h"

namespace fw {

/// What each of the three filters takes of red, green and blue. Each row sums to 1, so that grey stays grey.
mat3 sensor_filters();

/// The white balance and the tint, as a factor behind each filter.
vec3 sensor_gains(const Sensor& sensor);

/// The light that the toe halves.
float toe_light(const Sensor& sensor);

}  // namespace fw
