#include "ui/document/document.h"

#include "authoring/presets/file_assets.h"
#include "tests/support.h"
#include "ui/document/burning_mesh.h"
#include "ui/document/layer_edits.h"
#include "ui/document/player.h"
#include "ui/document/preferences.h"

namespace fw::test {
namespace {

Document opened(const fs::path& path) {
  Warnings warnings;
  return Document(load_preset(path, warnings));
}

TEST(Document, UndoAndRedoWalkTheEditsAndNameThem) {
  Document document({gallery_preset("campfire"), {}});
  document.preset.layers[0].sprites()->motion.drag = 7;
  document.commit();
  delete_layer(document.preset, 1);
  document.undo();
  EXPECT_EQ(document.undo_label(), "Drag of Smoke");
  EXPECT_EQ(document.redo_label(), "Delete layer");
  EXPECT_TRUE(document.modified());
  document.undo();
  EXPECT_FALSE(document.modified());
  document.redo();
  document.redo();
  EXPECT_EQ(document.preset.layers.size(), gallery_preset("campfire").layers.size() - 1);
}

TEST(Document, SavingElsewhereRebasesPathsAndKeepsMissingOnes) {
  const Folder folder;
  Document document =
      opened(folder.write("p.json", preset_text(still_layer(R"("emitter": {"file": "art\\gone.obj"})"))));
  document.preset.seed = 5;
  fs::create_directories(folder / "deep/er");
  document.save_as(folder / "deep/er/q.json");
  EXPECT_FALSE(document.modified());
  EXPECT_TRUE(holds(read_file(folder / "deep/er/q.json"),
                    {R"("../../white.png")", R"("../../art/gone.obj")", R"("builtin:noise")"}));
  document.undo();
  document.save_as(folder / "r.json");
  EXPECT_TRUE(holds(read_file(folder / "r.json"), {R"("white.png")", R"("art/gone.obj")"}));
}

TEST(Document, AFailedSaveKeepsTheWorkMarked) {
  const Folder folder;
  Document document({gallery_preset("classic"), {}});
  document.preset.seed = 5;
  EXPECT_THROW(document.save_as(folder / "absent/p.json"), Error);
  EXPECT_TRUE(document.modified());
  EXPECT_TRUE(document.path().empty());
}

TEST(Layers, ADuplicateGetsItsOwnStreamAndARenameKeepsStreamAndReferences) {
  Preset preset =
      preset_of(still_layer(R"("name": "a")") + "," + still_layer(R"("name": "b", "emitter": {"attach_to": "a"})"));
  const int stream = preset.layers[0].stream;
  insert_layer(preset, preset.layers[0], 2);
  EXPECT_EQ(preset.layers[2].name, "a 2");
  EXPECT_NE(preset.layers[2].stream, stream);
  rename_layer(preset, 0, "torch");
  EXPECT_EQ(preset.layers[0].stream, stream);
  EXPECT_EQ(preset.layers[1].sprites()->emitter.attach_to, "torch");
  delete_layer(preset, 0);
  EXPECT_EQ(preset.layers[0].sprites()->emitter.attach_to, "");
}

TEST(Layers, AGridIsReadFromANameUnlessItIsASize) {
  EXPECT_EQ(grid_from_name("Flame03_16X4", {2844, 1422}), ivec2(16, 4));
  EXPECT_EQ(grid_from_name("fx_512x512_8x8", {512, 512}), ivec2(8, 8));
  EXPECT_EQ(grid_from_name("box_16x16", {16, 16}), ivec2(0));
}

TEST(Player, ReachesTheSameStateAtAnyDisplayRate) {
  const auto after_two_seconds = [](int hertz) {
    Player player(gallery_preset("classic"), {});
    player.seek(0);
    for (int i = 0; i < 2 * hertz; ++i) player.advance(1.0 / hertz);
    return std::pair(player.effect().step_number(), player.effect().state_hash());
  };
  EXPECT_EQ(after_two_seconds(30).first, 120);
  EXPECT_EQ(after_two_seconds(30), after_two_seconds(144));
}

TEST(Player, AnEditWhilePausedRecomputesTheMoment) {
  Preset preset = gallery_preset("classic");
  Player player(preset, load_assets(preset, file_host("")));
  player.set_playing(false);
  preset.layers[0].map()->oxygen = 0.1F;
  player.follow(preset);
  EXPECT_EQ(player.effect().state_hash(), Player(preset, load_assets(preset, file_host(""))).effect().state_hash());
}

TEST(BurningMesh, IsFittedAnimatedAndOverAReflectingFloor) {
  const std::string file = fixture("flag.gltf");
  const Preset preset = burning_mesh(file, *load_assets({AssetRequest::mesh(file)}, file_host("")).mesh(file));
  EXPECT_TRUE(preset.scene.ground.visible && preset.scene.ground.reflection > 0);
  const EmitterSettings& emitter = preset.find_layer("Body")->sprites()->emitter;
  EXPECT_EQ(emitter.mesh.animation, "slide");
  EXPECT_EQ(emitter.mesh.fit, 2);
  EXPECT_TRUE(effect_of(preset).problems().empty());
}

TEST(Preferences, ComeBackAndADamagedFileIsPassedOver) {
  const Folder folder;
  Preferences preferences{.window = {80, 45}, .grid = true};
  for (const char* path : {"/a.json", "/b.json", "/a.json"}) preferences.remember(path);
  save_preferences(preferences, folder / "new/studio.json");
  const Preferences loaded = load_preferences(folder / "new/studio.json");
  EXPECT_EQ(loaded.window, vec2(80, 45));
  EXPECT_EQ(loaded.recent, std::vector<std::string>({"/a.json", "/b.json"}));
  EXPECT_EQ(load_preferences(folder.write("bad.json", "{")).window, Preferences().window);
}

}  // namespace
}  // namespace fw::test
