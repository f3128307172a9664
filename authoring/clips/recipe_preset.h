// The migration of a recipe to a preset.
#pragma once

#include "authoring/clips/recipe.h"
#include "core/preset/preset.h"

namespace fw {

/// One gas layer, whose clip has the recipe's size and timing, and as nearly as can be its look.
Preset migrated(const Recipe& recipe);

}  // namespace fw
