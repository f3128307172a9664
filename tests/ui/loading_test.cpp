// The window while assets load.

#include "tests/ui/driven_studio.h"

namespace fw::test {
namespace {

class Loading : public DrivenStudio {
 protected:
  /// A task that lasts until `finish_` is set, and then runs `then`.
  void add_slow_task(const std::function<void()>& then) {
    studio().loader.add({"slow.glb", "It failed", [this, then](const Progress& progress) -> Loader::Finish {
                           while (!finish_) report(progress, 0.5);
                           return then;
                         }});
  }

  void finish_loading() {
    finish_ = true;
    wait_until([&] { return !studio().loading(); });
  }

  std::atomic<bool> finish_ = false;
};

TEST_F(Loading, TheOldPictureStaysAndTakesOtherEditsUntilTheNewClipIsThere) {
  const std::shared_ptr<const Clip> old = running_sprites()->clip;
  Player& player = studio().player;
  sprites().look.clip.file = asset_name(folder_.write("red.png", Image(8, 8, {255, 0, 0, 255})));
  preset().scene.camera.yaw = 33;
  player.follow(preset());
  EXPECT_TRUE(studio().loading());
  EXPECT_EQ(running_sprites()->clip, old);
  EXPECT_EQ(player.effect().preset().scene.camera.yaw, 33);
  EXPECT_TRUE(player.effect().problems().empty());
  frames();
  EXPECT_EQ(running_sprites()->clip->frames[0].at(4, 4), (Rgba{255, 0, 0, 255}));
  EXPECT_TRUE(player.effect().preset() == preset());
}

TEST_F(Loading, ACancelledAssetStaysInThePresetAndIsNamedUntilItIsReloaded) {
  const std::string name = asset_name(folder_.write("red.png", Image(8, 8, {255, 0, 0, 255})));
  sprites().look.clip.file = name;
  studio().player.follow(preset());
  studio().player.cancel_loading();
  frames(2);
  EXPECT_EQ(sprites().look.clip.file, name);
  EXPECT_TRUE(holds(studio().player.effect().problems().at(0), {"red.png", "cancelled"}));
  keys({GLFW_KEY_F5});
  EXPECT_TRUE(studio().player.effect().problems().empty());
}

TEST_F(Loading, TheFireBurnsOnBehindTheProgressAndCancelDropsTheTask) {
  waits_for_loading_ = false;
  bool finished = false;
  add_slow_task([&] { finished = true; });
  const int64_t before = studio().player.effect().step_number();
  frames(10);
  EXPECT_GT(studio().player.effect().step_number(), before);
  click("Cancel loading");
  EXPECT_FALSE(studio().loading());
  finish_ = true;
  frames(5);
  EXPECT_FALSE(finished);
}

TEST_F(Loading, EditsMadeWhileAnotherPresetLoadsAreAskedAbout) {
  waits_for_loading_ = false;
  add_slow_task([] {});
  studio().files.open_gallery_preset("classic");
  preset().seed = 77;
  finish_loading();
  EXPECT_EQ(studio().dialogs.questions.at(0).title, "Save your changes?");
  EXPECT_EQ(preset().seed, 77);
}

TEST_F(Loading, AFileGoesToTheLayerThatWasSelectedWhenItWasChosen) {
  open(preset_of(still_layer(R"("name": "A")") + "," + still_layer(R"("name": "B")")));
  waits_for_loading_ = false;
  add_slow_task([] {});
  drop(folder_.write("art.png", Image(64, 64, {255, 0, 0, 255})));
  click("layer B");
  finish_loading();
  EXPECT_TRUE(holds(preset().layers[0].sprites()->look.clip.file, {"art.png"}));
  EXPECT_TRUE(holds(preset().layers[1].sprites()->look.clip.file, {"white.png"}));
}

/// Two layers, of which A is selected, and a red sheet on its way to A.
class PendingChoice : public Loading {
 protected:
  void SetUp() override {
    Loading::SetUp();
    open(preset_of(still_layer(R"("name": "A")") + "," + still_layer(R"("name": "B")")));
    waits_for_loading_ = false;
    add_slow_task([] {});
    assets_.emplace(studio().document, studio().selection, studio().player, studio().loader, studio().dialogs,
                    studio().navigation);
    assets_->use_as_clip(folder_.write("red.png", Image(64, 64, {255, 0, 0, 255})));
  }

  bool red_is_used() {
    return std::ranges::any_of(preset().layers, [](const Layer& layer) {
      return layer.sprites() != nullptr && layer.sprites()->look.clip.file.ends_with("red.png");
    });
  }

  std::optional<AssetActions> assets_;
};

TEST_F(PendingChoice, LandsWithoutTakingTheSelectionBack) {
  click("layer B");
  finish_loading();
  EXPECT_TRUE(red_is_used());
  EXPECT_EQ(studio().selection.layer()->name, "B");
}

TEST_F(PendingChoice, GoesToNoOtherLayerWhenItsOwnIsDeleted) {
  keys({GLFW_KEY_DELETE});
  finish_loading();
  EXPECT_EQ(preset().layers.size(), 1);
  EXPECT_FALSE(red_is_used());
  EXPECT_TRUE(holds(studio().dialogs.questions.at(0).text, {"red.png", "deleted"}));
}

TEST_F(PendingChoice, NeitherHoldsUpNorEntersAnotherPreset) {
  studio().files.open_gallery_preset("candle");
  wait_until([&] { return preset().name == "Candle"; });
  finish_loading();
  EXPECT_FALSE(studio().document.modified());
  EXPECT_TRUE(holds(studio().dialogs.questions.at(0).text, {"red.png", "another preset"}));
}

TEST_F(PendingChoice, YieldsToALaterChoice) {
  const Table table = studio().selection.table();
  assets_->form_hooks().choose(*table.find("clip/file"), "builtin:glow");
  finish_loading();
  EXPECT_EQ(sprites().look.clip.file, "builtin:glow");
}

TEST_F(Loading, UndoTakesBackAFileThatIsLoadingBeforeAnyEarlierEdit) {
  preset().seed = 5;
  frames();
  const Preset edited = preset();
  waits_for_loading_ = false;
  add_slow_task([] {});
  drop(folder_.write("red.png", Image(64, 64, {255, 0, 0, 255})));
  control('Z');
  finish_loading();
  EXPECT_TRUE(preset() == edited);
}

TEST_F(Loading, AFileThatChangesBetweenItsReadingAndItsUseIsReadAgain) {
  folder_.write("a.png", Image(8, 8, {255, 0, 0, 255}));
  preset().seed = 5;
  waits_for_loading_ = false;
  studio().files.open({preset_of(still_layer(R"("clip": {"file": "a.png"})")), folder_ / "open.json"});
  wait_until([&] { return !studio().dialogs.questions.empty(); });
  const fs::path changed = folder_.write("a.png", Image(16, 16, {0, 0, 255, 255}));
  fs::last_write_time(changed, fs::file_time_type::clock::now());
  waits_for_loading_ = true;
  frames(2);
  click("Discard");
  frames(20);
  ASSERT_EQ(preset().layers.size(), 1);
  ASSERT_EQ(studio().player.effect().problems(), std::vector<std::string>());
  ASSERT_EQ(running_sprites()->clip->frames[0].size(), ivec2(16));
  EXPECT_EQ(running_sprites()->clip->frames[0].at(4, 4), (Rgba{0, 0, 255, 255}));
}

TEST_F(Loading, AMissingFileIsToldOnceWithTheNamesOfItsLayers) {
  open(preset_of(still_layer(R"("name": "A", "clip": {"file": "gone.png"})") + "," +
                 still_layer(R"("name": "B", "clip": {"file": "gone.png"})")));
  const std::string& text = studio().dialogs.questions.at(0).text;
  EXPECT_TRUE(holds(text, {"\nA, B: ", "gone.png: the file was not found"}));
  EXPECT_EQ(text.find("gone.png"), text.rfind("gone.png"));
}

TEST_F(Loading, AChangedFileIsReadAgainAlone) {
  folder_.write("a.png", Image(8, 8, {255, 0, 0, 255}));
  folder_.write("b.png", Image(8, 8, {0, 255, 0, 255}));
  open(preset_of(still_layer(R"("name": "A", "clip": {"file": "a.png"})") + "," +
                 still_layer(R"("name": "B", "clip": {"file": "b.png"})")));
  frames(20);
  const Effect& effect = studio().player.effect();
  const std::shared_ptr<const Clip> untouched = effect.sprites(1).clip;
  folder_.write("a.png", Image(16, 16, {0, 0, 255, 255}));
  frames(20);
  EXPECT_EQ(effect.sprites(0).clip->frames[0].at(4, 4), (Rgba{0, 0, 255, 255}));
  EXPECT_EQ(effect.sprites(1).clip, untouched);
}

TEST(Registry, EveryPanelHasANameOfItsOwnAndAnIcon) {
  std::set<std::string> names;
  for (const PanelEntry& entry : registered_panels()) {
    if (entry.info.place == Place::kNowhere) continue;
    EXPECT_TRUE(names.insert(entry.info.name).second) << entry.info.name;
    EXPECT_STRNE(entry.info.icon, "") << entry.info.name;
  }
  EXPECT_GE(names.size(), 16);
}

TEST_F(Loading, NoTwoCommandsShareTheirKeysAndTheSearchFindsEveryPanel) {
  std::set<std::string> taken;
  const Commands commands = studio().list_commands();
  for (const Command& command : commands.all())
    EXPECT_TRUE(*command.keys == 0 || taken.insert(command.keys).second) << command.keys;
  control('K');
  enter("Curves");
  EXPECT_TRUE(studio().navigation.shows_tool("Curves"));
}

}  // namespace
}  // namespace fw::test
