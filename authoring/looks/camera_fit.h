// Finds the exposure and the sensor with which a fire looks most like a reference.
#pragma once

#include <functional>

#include "core/preset/scene_settings.h"

namespace fw {

/// `distance` says how far the fire is from the reference in a scene. The result has the tone map `camera`.
SceneSettings fit_camera(SceneSettings scene, const std::function<float(const SceneSettings&)>& distance);

}  // namespace fw
