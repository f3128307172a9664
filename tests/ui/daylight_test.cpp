// Day and night, and what new work starts with.
#include "tests/ui/driven_studio.h"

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

TEST_F(Daylight, NewWorkIsFilmedByTheCameraAndKeepsItsLight) {
  studio().files.new_preset();
  frames();
  EXPECT_EQ(preset().scene.tone_map, ToneMap::kCamera);
  EXPECT_TRUE(effect_of(preset()).sprites(0).clip->is_hdr());
}

}  // namespace
}  // namespace fw::test
