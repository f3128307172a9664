// Where an emitter is at a given step.
#pragma once

#include "core/base/clock.h"
#include "core/preset/emitter_settings.h"

namespace fw {

/// Turns about X, then Y, then Z, by these degrees.
mat3 rotation_matrix(vec3 degrees);

/// The point of the path, relative to the emitter's position, at `phase` from 0 to 1.
vec3 path_point(const Placement& placement, double phase);

/// Position, rotation and path, without the scale.
mat4 rigid_frame(const Placement& placement, Clock clock, int64_t step);

}  // namespace fw
