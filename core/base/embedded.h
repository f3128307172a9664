// Files that the build compiles into the program.
#pragma once

#include <map>
#include <string_view>

namespace fw {

/// Contents by name.
using EmbeddedFiles = std::map<std::string_view, std::string_view>;

}  // namespace fw
