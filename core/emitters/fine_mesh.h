// Meshes that are fine enough for a front to be followed from vertex to vertex.
#pragma once

#include "core/assets/mesh.h"
#include "core/base/image.h"

namespace fw {

/// The same surface with its long edges halved until they are short. `places` holds where each vertex lies at rest, and
/// grows with the mesh. Two edges between the same places are cut at the same places, so seams stay closed.
Mesh refined(const Mesh& mesh, std::vector<vec3>& places);

/// The picture with alpha where there is something to burn. What is clear is air, and so is black in an opaque grey
/// one.
Image fuel_picture(Image picture);

/// How many cells a picture of that size is cut into.
ivec2 sheet_cells(ivec2 picture_size);
/// The cells of a fuel picture that are not all air. It stands upright on the origin, 1 high, and faces +Z.
Mesh sheet_mesh(const Image& fuel);

}  // namespace fw
