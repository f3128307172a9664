#include "tests/ui/driven_studio.h"

namespace fw::test {
namespace {

using StudioFiles = DrivenStudio;

TEST_F(StudioFiles, ASavedFrameEqualsARenderOfTheSavedPresetFromAnotherFolder) {
  keys({GLFW_KEY_SPACE});
  drop(folder_.write("art/flame_2x1.png",
                     join_cells({Image(8, 8, {255, 90, 0, 255}), Image(8, 8, {0, 90, 255, 255})}, {2, 1})));
  EXPECT_EQ(sprites().look.clip.grid, ivec2(2, 1));
  preset().wind.x = 1;
  preset().scene.frame_size = {160, 90};
  keys({GLFW_KEY_LEFT_CONTROL, GLFW_KEY_LEFT_SHIFT, 'S'});
  enter("my fire");
  EXPECT_FALSE(studio().document.modified());
  EXPECT_EQ(studio().preferences.recent.at(0), folder_ / "my fire.json");
  keys({GLFW_KEY_LEFT_CONTROL, GLFW_KEY_LEFT_SHIFT, 'E'});
  enter("frame");
  ASSERT_EQ(shell(folder_, fmt::format("cd art && fw render '../my fire.json' --step {} -o r.png",
                                       studio().player.effect().step_number()))
                .status,
            0);
  EXPECT_GT(difference(load_png(folder_ / "frame.png"), Image(160, 90)), 1);
  EXPECT_LT(difference(load_png(folder_ / "frame.png"), load_png(folder_ / "art/r.png")), 0.01);
}

TEST_F(StudioFiles, SavingOverAnotherFileAsksFirst) {
  folder_.write("other.json", "theirs");
  keys({GLFW_KEY_LEFT_CONTROL, GLFW_KEY_LEFT_SHIFT, 'S'});
  enter("other.json");
  EXPECT_EQ(read_file(folder_ / "other.json"), "theirs");
  click("Replace");
  EXPECT_TRUE(holds(read_file(folder_ / "other.json"), {"Flames"}));
}

TEST_F(StudioFiles, AnEnterThatIsHeldDoesNotAnswerItsOwnQuestion) {
  folder_.write("other.json", "theirs");
  keys({GLFW_KEY_LEFT_CONTROL, GLFW_KEY_LEFT_SHIFT, 'S'});
  type("other.json");
  input_.push({InputEvent::kKey, GLFW_KEY_ENTER, true});
  frames(40);
  input_.push({InputEvent::kKey, GLFW_KEY_ENTER, false});
  frames(4);
  EXPECT_EQ(read_file(folder_ / "other.json"), "theirs");
  keys({GLFW_KEY_ENTER});
  EXPECT_TRUE(holds(read_file(folder_ / "other.json"), {"Flames"}));
}

TEST_F(StudioFiles, UnsavedWorkIsAskedAbout) {
  preset().seed = 5;
  control('Q');
  click("Cancel");
  EXPECT_FALSE(studio().quit);
  click("gallery campfire");
  EXPECT_EQ(preset().seed, 5);
  click("Save");
  EXPECT_EQ(preset().name, "Campfire");
  EXPECT_TRUE(holds(read_file(folder_ / "open.json"), {R"("seed": 5)"}));
}

TEST_F(StudioFiles, ABadFileShowsItsErrorAndTheOpenWorkStays) {
  preset().seed = 5;
  const Preset before = preset();
  const std::map<fs::path, std::string> causes{
      {folder_.write("bad.json", preset_text(R"({"type": "firemap", "oxygen": "x"})")), "/layers/0/oxygen"},
      {folder_.write("lost.json", preset_text(still_layer(R"("clip": {"file": "gone.png"})"))), "gone.png"},
      {folder_.write("bad.png", "no picture"), "bad.png"},
      {folder_.write("bad.obj", ""), "empty"},
      {folder_.write("notes.txt", ""), "notes.txt"}};
  for (const auto& [path, cause] : causes) {
    drop(path);
    frames(2);
    EXPECT_TRUE(holds(studio().dialogs.questions.at(0).text, {cause}));
    keys({GLFW_KEY_ESCAPE});
    EXPECT_TRUE(studio().dialogs.questions.empty() && preset() == before);
  }
}

TEST_F(StudioFiles, ADroppedStripIsAPaletteAndADroppedMeshBurns) {
  drop(folder_.write("strip.png", Image(5, 1, {1, 2, 3, 255})));
  EXPECT_EQ(sprites().look.palette.colors.at(0).value, rgb(0x010203));
  drop(fixture("flag.gltf"));
  frames(3);
  click("Discard");
  EXPECT_EQ(sprites().emitter.file, fixture("flag.gltf"));
  EXPECT_TRUE(sprites().emitter.mesh.in_metres);
  EXPECT_GT(running_sprites()->system.pool().live(), 0);
}

TEST_F(StudioFiles, DroppedFootageBecomesTheLayersClip) {
  for (int i = 0; i < 12; ++i) {
    Image frame(48, 48, {0, 0, 0, 255});
    paste(frame, Image(8, 10 + 2 * i, {255, 160, 40, 255}), {20, 32 - 2 * i});
    folder_.write(fmt::format("take/{}.png", i), frame);
  }
  drop(folder_ / "take");
  wait_until([&] { return landmarks().contains("import source"); });
  wait_until([&] {
    click("Make the clip");
    return landmarks().contains("Up one folder");
  });
  keys({GLFW_KEY_ENTER});
  wait_until([&] { return studio().navigation.page == "Effect"; });
  EXPECT_EQ(sprites().look.clip.file, folder_ / "take-clip.png");
  EXPECT_LT(running_sprites()->clip->info.aspect, 0.6);
}

}  // namespace
}  // namespace fw::test
