#include "authoring/clips/recipe_preset.h"
#include "authoring/io/shipped.h"
#include "authoring/presets/documents.h"
#include "core/preset/preset_json.h"
#include "tests/core/random_presets.h"
#include "tests/support.h"

namespace fw::test {
namespace {

TEST(Recipe, IsValidatedAndSavedLikeAPreset) {
  Warnings warnings;
  for (const std::string& name : shipped_names(kRecipes)) {
    const Recipe recipe = load_recipe(name, warnings);
    EXPECT_TRUE(read_recipe(write_recipe(recipe), warnings) == recipe);
  }
  EXPECT_EQ(warnings, Warnings());
  EXPECT_TRUE(
      fails_with([&] { load_recipe("flame", warnings, {"/gas/vorticity=9"}); }, {"flame", "/gas/vorticity", "0 to 2"}));
  EXPECT_TRUE(fails_with([&] { load_recipe("flame", warnings, {"/resolution=384", "/width=2"}); }, {"cells at most"}));
  EXPECT_TRUE(fails_with([&] { load_recipe("flme", warnings); }, {"no such file", "flame"}));
}

TEST(Recipe, AnyOneOpensAsAPresetThatCanBeSavedAndKeepsItsClip) {
  for (uint32_t seed = 0; seed < 200; ++seed) {
    Dice dice(seed);
    Recipe recipe;
    const Table table = describe(recipe);
    for (const Param& row : table.rows()) randomize(row, dice);
    recipe.resolution = std::min(recipe.resolution, 128);
    Warnings warnings;
    const GasClip clip = read_preset(write_preset(migrated(recipe)), warnings).layers[0].gas()->clip;
    EXPECT_EQ(std::tie(clip.cell, clip.frames, clip.fps, clip.speed, clip.loop),
              std::tie(recipe.cell, recipe.frames, recipe.fps, recipe.speed, recipe.loop));
  }
}

}  // namespace
}  // namespace fw::test
