// `schema`: prints the JSON Schema or the reference page.
#include "core/preset/schema.h"

#include "app/commands/commands.h"
#include "authoring/clips/recipe.h"

namespace fw {
namespace {

void print_reference() {
  Preset preset;
  Layer map;
  Layer sprites;
  sprites.settings = sprite_defaults(Role::kFire);
  Layer gas{.settings = GasSettings()};
  Recipe recipe;
  fmt::print(
      "# Reference\n\nEvery key of a preset and of a recipe. `flamewright schema --markdown` prints this page.\n"
      "A key `a/b` is `b` inside the object `a`. [Presets](presets.md) describes the file around the keys.\n"
      "A key that is marked ◆ can have a [track](presets.md#tracks).\n");
  const auto section = [](const char* heading, const Table& table, bool with_tracks = true) {
    fmt::print("\n## {}\n\n{}", heading, reference_table(table, with_tracks));
  };
  section("The preset", describe(preset));
  section("A fire-map layer", describe(map));
  section("A sprite layer, with the defaults of the fire role", describe(sprites));
  section("A gas layer", describe(gas));
  section("A recipe", describe(recipe), false);
}

}  // namespace

void run(const SchemaCommand& command) {
  if (command.markdown) return print_reference();
  Recipe recipe;
  fmt::print("{}", command.recipe ? file_schema(describe(recipe), kRecipeFormat) : preset_schema());
}

}  // namespace fw
