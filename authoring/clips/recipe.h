// A recipe: a fire in a box one metre high, and the clip that is made of it. It opens as a gas layer.
#pragma once

#include "core/preset/table_json.h"

namespace fw {

inline constexpr Format kRecipeFormat{"flamewright-recipe", 1};

struct RecipeSource {
  vec2 size{0.3F, 0.08F};
  float height = 0.07F;
  float speed = 0.25F;
  float fuel = 1;
  float smoke = 0;
  float patchiness = 1;
  float patch_size = 0.04F;
  float flicker = 7;
  float stir = 0.5F;
  float duration = 0;
  bool operator==(const RecipeSource&) const = default;
};

struct RecipeGas {
  float buoyancy = 15;
  float burn_rate = 2.1F;
  float cooling = 4;
  float expansion = 5;
  float vorticity = 0.1F;
  float viscosity = 0.1F;
  float diffusion = 0.1F;
  float gusts = 1;
  float steadiness = 9;
  float soot = 0;
  float soot_fade = 1;
  bool operator==(const RecipeGas&) const = default;
};

struct RecipeLook {
  float brightness = 6.5F;
  Range kelvin{1050, 2000};
  float sheet = 0.0025F;
  float fill = 0;
  float detail = 0.8F;
  float detail_size = 0.035F;
  float streaks = 1;
  float feather = 1;
  float contrast = 0.55F;
  float blue = 0.6F;
  float blue_height = 0.1F;
  float smoke = 0;
  Rgb smoke_color = rgb(0x303030);
  float zoom = 1;
  float stretch = 1.25F;
  bool operator==(const RecipeLook&) const = default;
};

struct Recipe {
  std::string name = "Untitled";
  int seed = 1;
  int resolution = 128;
  float width = 0.5F;
  ivec2 cell{128, 256};
  int frames = 64;
  float fps = 30;
  float speed = 0.75F;
  bool loop = true;
  float warm_up = 1.2F;
  bool motion_vectors = true;
  RecipeSource source;
  RecipeGas gas;
  RecipeLook film;
  UnknownKeys unknown;
  bool operator==(const Recipe&) const = default;
};

Table describe(Recipe& recipe);

/// The box's cells across, up and deep.
ivec3 grid_of(const Recipe& recipe);

/// Refuses values that are each allowed, but together too large.
void check_recipe(const Recipe& recipe);

/// `settings` are `POINTER=JSON` overrides.
Recipe read_recipe(std::string_view text, Warnings& warnings, const std::vector<std::string>& settings = {});
std::string write_recipe(Recipe recipe);

}  // namespace fw
