#include "authoring/clips/recipe.h"
#include "authoring/presets/documents.h"
#include "tests/gas_support.h"
#include "tests/ui/driven_studio.h"
#include "ui/document/gas_edits.h"

namespace fw::test {
namespace {

class StudioGas : public DrivenStudio {
 protected:
  const Effect& effect() { return studio().player.effect(); }
  void settle() {
    wait_until([&] { return !studio().player.busy(); });
  }
};

TEST_F(StudioGas, IsAddedOnAShapeWithABoxThatFitsAndOneUndoTakesItAway) {
  open(preset_of(still_layer(
      R"("name": "Knot", "emitter": {"shape": "mesh", "file": "builtin:knot", "fit": 0.4, "position": [3, 0, 0]})")));
  const Preset before = preset();
  click("Add a layer");
  click("menu Gas on the shape of Knot");
  ASSERT_EQ(preset().layers.size(), 2);
  wait_until([&] { return effect().step_number() > 30; });
  const Bounds flame = flame_of(effect(), 1);
  const Bounds box = effect().gas(1).box();
  EXPECT_NEAR(flame.center().x, 3, 0.2);
  EXPECT_GT(flame.size().y, 0.4);
  EXPECT_LT(box.size().x, 5 * flame.size().x);
  EXPECT_EQ(box_advice(effect().gas(1)), "");
  control('Z');
  EXPECT_TRUE(preset() == before);
}

TEST_F(StudioGas, OfTheGalleryNeedsNoAdvice) {
  for (const char* name : {"pool-fire", "log-fire"}) {
    Warnings warnings;
    Effect shipped = effect_of(load_preset(name, warnings).preset);
    for (int i = 0; i < 10; ++i) {
      shipped.step();
      EXPECT_EQ(box_advice(shipped.gas(0)), "") << name;
    }
  }
}

TEST_F(StudioGas, SaysWhenItsFuelHasLeftTheBoxAndFitsTheBoxAgain) {
  open(pool_fire(R"("emitter": {"position": [2, 0, 0]})"));
  EXPECT_TRUE(holds(box_advice(effect().gas(0)), {"box"}));
  click("Fit the box");
  wait_until([&] { return !flame_of(effect()).empty(); });
  EXPECT_NEAR(preset().layers[0].gas()->box.position.x, 2, 0.2);
}

TEST_F(StudioGas, AGridThatIsTooLargeToPlayIsPreviewedAndOnePastTheLimitIsRefused) {
  open(pool_fire(R"("resolution": 256)"));
  settle();
  EXPECT_LT(effect().gas(0).resolution(), 128);
  EXPECT_TRUE(landmarks().contains("Full detail"));
  click("resolution[0]");
  enter("1000");
  EXPECT_EQ(preset().layers[0].gas()->resolution, 256);
  EXPECT_TRUE(holds(studio().dialogs.status, {"would fit"}));
}

TEST_F(StudioGas, AnEditAfterALongPlayDoesNotReplayItAll) {
  open(pool_fire(R"("resolution": 16)"));
  studio().player.seek(1200);
  studio().player.set_playing(false);
  settle();
  preset().layers[0].gas()->look.brightness = 2;
  frames(2);
  EXPECT_EQ(effect().step_number(), 1200);
  preset().layers[0].gas()->fuel.power = 50;
  frames(2);
  EXPECT_LT(effect().step_number(), 200);
}

TEST_F(StudioGas, ARecipeOpensAsGasWhichBecomesAClipThatCanBeMadeAgain) {
  const std::string recipe = write_recipe({.name = "Tiny", .resolution = 32, .cell = {16, 32}, .frames = 6});
  drop(folder_.write("r.json", recipe));
  frames(2);
  ASSERT_NE(preset().layers[0].gas(), nullptr);
  EXPECT_TRUE(studio().document.path().empty());
  click("Make a clip");
  enter((folder_ / "tiny.png").string());
  wait_until([&] { return preset().layers.size() == 2 && running_sprites() != nullptr && running_sprites()->clip; });
  EXPECT_FALSE(preset().layers[0].visible);
  EXPECT_EQ(running_sprites()->clip->frames.size(), 6);
  for (int i = 0; i < 20; ++i, frames())
    EXPECT_TRUE(effect().step_number() == 0 || running_sprites()->system.live() == 1);

  preset().layers[0].gas()->clip.frames = 4;
  click("Make the clip again");
  wait_until([&] { return running_sprites()->clip->frames.size() == 4; });
  EXPECT_EQ(preset().layers.size(), 2);
}

TEST_F(StudioGas, MakingAClipCanBeCancelled) {
  open(pool_fire(R"("bake": {"frames": 1000, "cell": [64, 64]})"));
  click("Make a clip");
  keys({GLFW_KEY_ENTER});
  click("Cancel");
  keys({GLFW_KEY_SPACE});
  wait_until([&] { return !studio_->animating(); });
  EXPECT_FALSE(fs::exists(folder_ / "untitled-clip.png"));
  EXPECT_EQ(preset().layers.size(), 1);
}

}  // namespace
}  // namespace fw::test
