// From a recipe to a finished clip.
#pragma once

#include "core/assets/clip.h"
#include "core/combustion/recipe.h"

namespace fw {

Sheet simulate_clip(const Recipe& recipe, const Progress& progress = {});

}  // namespace fw
