// From a recipe to a finished clip.
#pragma once

#include "core/assets/clip.h"
#include "core/gas/recipe.h"

namespace fw {

Sheet simulate_clip(const Recipe& recipe, const Progress& progress = {});

}  // namespace fw
