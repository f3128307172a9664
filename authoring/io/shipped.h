// The gallery, clips, recipes, meshes and fonts that are part of the program.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/base/embedded.h"

namespace fw {

/// Named by their paths within presets/.
const EmbeddedFiles& shipped_files();

/// "regular", "bold", "black" and "icons".
const EmbeddedFiles& font_files();

/// A kind of shipped file.
struct ShippedKind {
  const char* folder;
  const char* extension;
};

inline constexpr ShippedKind kGallery{"", ".json"};
inline constexpr ShippedKind kThumbnails{"thumbnails/", ".png"};
inline constexpr ShippedKind kRecipes{"recipes/", ".json"};
inline constexpr ShippedKind kClips{"clips/", ".png"};
inline constexpr ShippedKind kSidecars{"clips/", ".json"};
inline constexpr ShippedKind kMeshes{"meshes/", ".glb"};

/// `name` is in any letter case, with or without the extension.
std::optional<std::string_view> find_shipped(ShippedKind kind, std::string_view name);

/// In alphabetical order.
std::vector<std::string> shipped_names(ShippedKind kind);

}  // namespace fw
