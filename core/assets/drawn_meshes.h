// The meshes that are simpler to compute than to ship. Each has one joint, which stands still.
#pragma once

#include "core/assets/mesh.h"

namespace fw {

/// These three run from -1 to 1, and are cut finely, since light is worked out at the vertices.
Mesh square_mesh();
Mesh cube_mesh();
/// No vertex lies on its equator, so its halves can be drawn apart into a capsule.
Mesh ball_mesh();
/// A broken stone with flat faces.
Mesh stone_mesh();

inline Mesh rigid_mesh() { return {.joints = {Joint()}, .rest = {JointMatrix(1)}}; }

}  // namespace fw
