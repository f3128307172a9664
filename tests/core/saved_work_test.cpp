// The promise that saved work keeps opening. No file under tests/fixtures/format-1 may ever change, nor its hash.
#include <nlohmann/json.hpp>

#include "authoring/clips/recipe.h"
#include "authoring/presets/documents.h"
#include "authoring/presets/file_assets.h"
#include "core/base/text.h"
#include "core/preset/preset_json.h"
#include "tests/support.h"

namespace fw::test {
namespace {

/// Passes if `now` holds every value of `saved`. A later release may add keys.
testing::AssertionResult keeps(const std::string& now, const fs::path& saved) {
  for (const Json& change : Json::diff(parse_json(read_file(saved)), parse_json(now))) {
    if (change["op"] != "add") return testing::AssertionFailure() << saved << ": " << change;
  }
  return testing::AssertionSuccess();
}

TEST(SavedWork, AndTheGalleryPlayToTheirPinnedHashes) {
  for (const std::string& line : split(read_file(fixture("hashes.txt")), '\n')) {
    const std::vector<std::string> words = split(line, ' ');
    Warnings warnings;
    const PresetFile file = load_preset(fs::path(SOURCE_DIR) / words.at(0), warnings);
    Effect effect = effect_of(file.preset, file.folder());
    effect.seek(std::stoi(words.at(1)));
    EXPECT_EQ(fmt::format("{:016x}", effect.state_hash()), words.at(2)) << line;
    EXPECT_EQ(warnings, Warnings()) << line;
  }
}

TEST(SavedWork, EveryPresetOfTheGalleryAndOfFormatOneIsPinned) {
  const std::string pinned = read_file(fixture("hashes.txt"));
  for (const fs::path& folder : {fs::path(SOURCE_DIR) / "presets", fixture("format-1"), fixture("format-1/gallery")}) {
    for (const fs::path& path : fs::directory_iterator(folder))
      EXPECT_TRUE(path.extension() != ".json" || holds(pinned, {fs::relative(path, SOURCE_DIR).string()})) << path;
  }
}

TEST(SavedWork, PresetsPacksAndRecipesOpenWhole) {
  Warnings warnings;
  for (const fs::path& path : fs::directory_iterator(fixture("format-1")))
    EXPECT_TRUE(path.extension() != ".json" || keeps(write_preset(read_preset(read_file(path), warnings)), path));
  const fs::path recipe = fixture("format-1/recipes/tongue.json");
  EXPECT_TRUE(keeps(write_recipe(read_recipe(read_file(recipe), warnings)), recipe));
  EXPECT_EQ(warnings, Warnings());
}

TEST(SavedWork, ClipsOpenWhole) {
  for (const std::string name : {"baked", "simulated"}) {
    const fs::path sidecar = fixture("format-1/clips/" + name + ".json");
    const auto clip = load_clip(sidecar.parent_path(), {.file = name + ".png"});
    EXPECT_EQ(clip->frames.size(), 8);
    EXPECT_EQ(clip->motion.size(), 8);
    EXPECT_TRUE(keeps(
        write_sidecar(clip->info, name + ".png", clip->frames[0].size() * ivec2(clip->info.columns, clip->info.rows)),
        sidecar));
  }
}

}  // namespace

}  // namespace fw::test
