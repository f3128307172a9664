// Cutting a mesh's faces into triangles.
#pragma once

#include "core/assets/mesh.h"

namespace fw {

/// Clips ears off the polygon `corners`, which may be concave. Points and lines add nothing.
void triangulate(const std::vector<MeshVertex>& vertices, std::vector<uint32_t> corners,
                 std::vector<Triangle>& triangles);

}  // namespace fw
