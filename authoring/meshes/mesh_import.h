// Meshes of other tools, read through Assimp.
#pragma once

#include "authoring/io/files.h"
#include "core/assets/mesh.h"

namespace fw {

/// True for OBJ, glTF, GLB, FBX, STL and PLY, by the name's extension.
bool is_mesh_name(std::string_view name);

/// The mesh's file, and those that it takes its numbers and its colours from.
std::vector<fs::path> mesh_files(const fs::path& path);

/// In the file's own coordinates, with node transforms applied and animations sampled 30 times a second.
Mesh import_mesh(const fs::path& path);

Mesh import_glb(std::string_view bytes);

}  // namespace fw
