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
struct Shelf {
  const char* folder;
  const char* extension;
};

inline constexpr Shelf kGallery{"", ".json"};
inline constexpr Shelf kThumbnails{"thumbnails/", ".png"};
inline constexpr Shelf kRecipes{"recipes/", ".json"};
inline constexpr Shelf kClips{"clips/", ".png"};
inline constexpr Shelf kSidecars{"clips/", ".json"};
inline constexpr Shelf kMeshes{"meshes/", ".glb"};

/// `name` is in any letter case, with or without the extension.
std::optional<std::string_view> find_shipped(Shelf shelf, std::string_view name);

/// In alphabetical order.
std::vector<std::string> shipped_names(Shelf shelf);

}  // namespace fw
