// The WebAssembly runtime, which is built apart from the program.
#pragma once

#include <optional>

#include "authoring/io/files.h"
#include "core/base/error.h"

namespace fw {

/// The folder that holds flamewright.js; nothing if it has not been built.
std::optional<fs::path> web_runtime_folder();
/// The script that installs its tools and builds it; nothing outside a checkout.
std::optional<fs::path> web_runtime_builder();
/// Runs that script.
void build_web_runtime(const Progress& progress);
std::string read_web_runtime(const char* file);
/// True for one of its bundles, of any release.
bool is_web_runtime_file(const fs::path& path);

}  // namespace fw
