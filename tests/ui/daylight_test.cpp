// Day and night, and what new work starts with.
#include "core/preset/preset_json.h"
#include "tests/ui/driven_studio.h"
#include "ui/document/daylight_edits.h"

namespace fw::test {
namespace {

using Daylight = DrivenStudio;

TEST_F(Daylight, OneKeyBringsTheDayAndOneUndoTheNight) {
  const Preset night = preset();
  keys({GLFW_KEY_D});
  EXPECT_GT(daylight_of(preset().scene), 0.7);
  EXPECT_EQ(preset().scene.backdrop.kind, BackdropKind::kSky);
  studio().document.undo();
  EXPECT_TRUE(preset() == night);
}

TEST_F(Daylight, ALookAtTheNightKeepsTheDayAsItWas) {
  open(gallery_preset("burning-barrel"));
  const Preset day = preset();
  keys({GLFW_KEY_D});
  EXPECT_EQ(daylight_of(preset().scene), 0);
  keys({GLFW_KEY_D});
  EXPECT_TRUE(preset() == day);
}

TEST_F(Daylight, BringsAGroundOnlyForTheDayAndNeverOverABody) {
  studio().files.new_preset();
  frames();
  keys({GLFW_KEY_D});
  EXPECT_TRUE(preset().scene.ground.visible);
  keys({GLFW_KEY_D});
  EXPECT_FALSE(preset().scene.ground.visible);
  open(gallery_preset("candle"));
  keys({GLFW_KEY_D});
  EXPECT_EQ(preset().scene.backdrop.kind, BackdropKind::kSky);
  EXPECT_FALSE(preset().scene.ground.visible);
}

TEST_F(Daylight, KeepsItsColoursUnderACameraThatWasBalancedForFlame) {
  const auto lit_ground = [](float white_balance, float tint) {
    Preset day = preset_of("", R"("tone_map": "camera", "ground": {"color": "#606060", "grain": 0})");
    day.scene.sensor.white_balance = white_balance;
    day.scene.sensor.tint = tint;
    DaylightSwitch().make_day(day, effect_of(day));
    const Folder folder;
    folder.write("day.json", write_preset(day));
    shell(folder, "fw render day.json --size 64x64 -o day.png");
    const vec3 color(to_floats(load_png(folder / "day.png").at(32, 60)));
    return color / color.g;
  };
  EXPECT_LT(glm::distance(lit_ground(5000, 0.3F), lit_ground(6500, 0)), 0.04);
}

TEST_F(Daylight, NewWorkIsFilmedByTheCameraAndKeepsItsLight) {
  studio().files.new_preset();
  frames();
  EXPECT_EQ(preset().scene.tone_map, ToneMap::kCamera);
  EXPECT_TRUE(effect_of(preset()).sprites(0).clip->is_hdr());
}

}  // namespace
}  // namespace fw::test
