// What a mesh file says of itself, read before Assimp allocates anything for it.
#pragma once

#include <string_view>
#include <vector>

#include "authoring/io/files.h"

namespace fw {

/// Refuses a file that announces more faces or vertices than a mesh may have, or than its bytes can hold.
void check_announced_size(std::string_view bytes, std::string_view extension);

}  // namespace fw
