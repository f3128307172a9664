// Writing volumes through OpenVDB, whose headers are slow to compile and so stay in one file.
#pragma once

#include <span>

#include "authoring/io/files.h"
#include "core/base/math.h"

namespace fw {

struct Voxel {
  ivec3 index{0};
  float density = 0;      ///< The share of light that a metre takes.
  float flame = 0;        ///< From 0 to 1.
  float temperature = 0;  ///< In thousands of kelvin.
  vec3 velocity{0};       ///< In metres a second.
};

/// A fog grid for each member, in voxels of `size` metres whose corners lie on the origin. Where voxels share an index,
/// their densities add up, and the hotter gives the rest.
void write_vdb(const fs::path& path, std::span<const Voxel> voxels, float size, bool with_velocity);

}  // namespace fw
