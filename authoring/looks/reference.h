// A photo or footage that a fire should look like.
#pragma once

#include "authoring/footage/footage.h"
#include "authoring/io/files.h"
#include "authoring/looks/traits.h"
#include "core/base/error.h"

namespace fw {

struct Reference {
  std::vector<Image> pictures;  ///< To look at; `kTraitSeconds` apart.
  Traits traits;
  float flame_at = 0.5F;  ///< How far across the pictures the flame is.

  bool moving() const { return pictures.size() > 1; }
};

/// Errors start with the file's name.
Reference load_reference(const fs::path& path, const Progress& progress);

Reference measure_reference(const Footage& footage, const Progress& progress);

}  // namespace fw
