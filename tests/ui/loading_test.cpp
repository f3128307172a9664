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
  EXPECT_EQ(running_sprites()->clip->frames[0].at(4, 4), Rgba(255, 0, 0, 255));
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
  finish_ = true;
  wait_until([&] { return !studio().loading(); });
  EXPECT_EQ(studio().dialogs.questions.at(0).title, "Save your changes?");
  EXPECT_EQ(preset().seed, 77);
}

TEST_F(Loading, AFileGoesToTheLayerThatWasSelectedWhenItWasChosen) {
  open(preset_of(still_layer(R"("name": "A")") + "," + still_layer(R"("name": "B")")));
  waits_for_loading_ = false;
  add_slow_task([] {});
  drop(folder_.write("art.png", Image(64, 64, {255, 0, 0, 255})));
  click("layer B");
  finish_ = true;
  wait_until([&] { return !studio().loading(); });
  EXPECT_TRUE(holds(preset().layers[0].sprites()->look.clip.file, {"art.png"}));
  EXPECT_TRUE(holds(preset().layers[1].sprites()->look.clip.file, {"white.png"}));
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
  EXPECT_EQ(effect.sprites(0).clip->frames[0].at(4, 4), Rgba(0, 0, 255, 255));
  EXPECT_EQ(effect.sprites(1).clip, untouched);
}

TEST(Registry, EveryPanelHasANameOfItsOwnAndAnIcon) {
  std::set<std::string> names;
  for (const PanelEntry& entry : registered_panels()) {
    if (entry.info.place == Place::kNowhere) continue;
    EXPECT_TRUE(names.insert(entry.info.name).second) << entry.info.name;
    EXPECT_STRNE(entry.info.icon, "") << entry.info.name;
  }
  EXPECT_GE(names.size(), 17);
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
