// The colours and textures that a mesh file gives its parts. They are only for show, so what cannot be read is left
// out.
#pragma once

#include <map>

#include "authoring/io/files.h"
#include "core/assets/mesh.h"

namespace fw {

struct SourceMaterial {
  vec3 color{1};        ///< sRGB.
  fs::path file;        ///< Of its texture,
  std::string picture;  ///< or the bytes of one that the mesh holds.
};
/// By name.
using SourceMaterials = std::map<std::string, SourceMaterial>;

/// The libraries that an OBJ names.
std::vector<fs::path> mtl_files(std::string_view obj, const fs::path& folder);
SourceMaterials read_mtl(const std::vector<fs::path>& files);

/// Where a texture lies that a mesh in `folder` names, perhaps by a path of the machine on which it was made.
fs::path texture_file(std::string name, const fs::path& folder);

/// With its texture made small enough to go into a pack.
Material convert_material(const SourceMaterial& source);

}  // namespace fw
