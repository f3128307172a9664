// Which pieces of a mesh can be drawn without the triangles that face away.
#pragma once

#include "core/assets/mesh.h"

namespace fw {

/// All of a mesh's triangles. The first `closed` wind anticlockwise as seen from outside, and never show their backs.
struct ClosedFirst {
  std::vector<Triangle> triangles;
  size_t closed = 0;
};

/// A piece is closed if it has no more rim than a few pinholes. None is in a mesh that is too large to check between
/// two frames.
ClosedFirst closed_pieces_first(const Mesh& mesh, const Pose& rest);

}  // namespace fw
