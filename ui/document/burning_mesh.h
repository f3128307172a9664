// The effect that a mesh dropped on the window becomes.
#pragma once

#include "core/assets/mesh.h"
#include "core/preset/preset.h"

namespace fw {

/// The mesh, which is upright, fitted to a size that the flames suit, burning over a floor. If it can move, it does.
Preset burning_mesh(const std::string& file, const Mesh& mesh);

}  // namespace fw
