// A host that sets a control in every step.
#include "authoring/presets/documents.h"
#include "core/effect/frame_builder.h"
#include "tests/support.h"

namespace fw::test {
namespace {

void set(Effect& effect, Control control, float value) {
  ControlValues values = effect.preset().controls.values;
  values[control] = value;
  effect.set_controls(values);
}

/// How many sprites each layer has spawned by the end of each step of a fade from step 3600 to 5400.
std::vector<std::vector<int>> spawned_in_fade(Preset preset, Control control, float to, bool by_keyframes) {
  preset.warm_up = 0;
  if (by_keyframes) preset.controls.keys[static_cast<size_t>(control)] = {{60, 1}, {90, to}};
  Effect effect = effect_of(preset);
  effect.seek(3600);
  std::vector<std::vector<int>> totals(preset.layers.size(), {0});
  for (int i = 1; i <= 1800; ++i) {
    if (!by_keyframes) set(effect, control, lerp(1, to, static_cast<float>(i) / 1800));
    effect.step();
    for (size_t layer = 0; layer < totals.size(); ++layer)
      totals[layer].push_back(totals[layer].back() + static_cast<int>(effect.sprites(layer).system.newborn()));
  }
  return totals;
}

TEST(AFade, SpawnsAsTheSameFadeByKeyframesDoes) {
  for (const auto& [control, to] :
       {std::pair(Control::kIntensity, 0.5F), {Control::kSmoke, 0.1F}, {Control::kSpeed, 0.5F}}) {
    const auto live = spawned_in_fade(gallery_preset("campfire"), control, to, false);
    const auto keyed = spawned_in_fade(gallery_preset("campfire"), control, to, true);
    for (size_t layer = 0; layer < live.size(); ++layer) {
      // Keyframes leave the time between bursts as it is, and the control itself does not.
      if (control == Control::kSpeed && gallery_preset("campfire").layers[layer].sprites()->spawn.burst > 0) continue;
      int furthest = 0;
      for (size_t i = 0; i < live[layer].size(); ++i)
        furthest = std::max(furthest, std::abs(live[layer][i] - keyed[layer][i]));
      EXPECT_LE(furthest, 1) << kControlNames[static_cast<size_t>(control)] << " " << layer;
    }
  }
}

TEST(AFade, OfTheSpeedKeepsBurstsComing) {
  const Preset preset = preset_of(still_layer(R"("spawn": {"burst": 1, "burst_every": 1})"));
  // The speed falls evenly from 1 to a half over 30 s, so 22.5 seconds' worth of bursts are due.
  EXPECT_NEAR(spawned_in_fade(preset, Control::kSpeed, 0.5F, false)[0].back(), 22.5, 1);
}

TEST(AFade, ThatHasEndedLeavesTheFireThatASeekGives) {
  Effect effect = effect_of(preset_of(still_layer(R"("spawn": {"per_step": 0.37}, "lifetime": 1)")));
  for (int i = 0; i < 300; ++i) {
    set(effect, Control::kIntensity, 1 - static_cast<float>(i) / 600);
    effect.step();
  }
  for (int i = 0; i < 200; ++i) effect.step();
  Effect sought = effect_of(effect.preset());
  sought.seek(500);
  EXPECT_EQ(effect.state_hash(), sought.state_hash());
}

TEST(Keyframes, SpawnTheSameWhateverElseAHostSetsInEveryStep) {
  const Preset preset = preset_of(still_layer(R"("spawn": {"per_step": 0.37}, "lifetime": 1)"),
                                  R"("keyframes": {"intensity": [[0, 1], [120, 0.2]]})");
  Effect calm = effect_of(preset);
  Effect driven = effect_of(preset);
  for (int i = 0; i < 500; ++i) {
    set(driven, Control::kHeat, static_cast<float>(i) / 500);
    driven.step();
  }
  calm.seek(500);
  EXPECT_EQ(driven.state_hash(), calm.state_hash());
}

TEST(AFrame, IsBuiltWithoutWakingAHiddenMapOrChangingAnyState) {
  const Preset preset = preset_of(R"({"type": "firemap", "visible": false, "size": [32, 32]},)" +
                                  still_layer(R"("spawn": {"per_step": 2})"));
  Effect watched = effect_of(preset);
  Effect unwatched = effect_of(preset);
  FrameBuilder builder;
  for (int i = 0; i < 20; ++i) {
    watched.step();
    unwatched.step();
    builder.build(std::as_const(watched), 0.5F);
  }
  EXPECT_EQ(watched.map(0).step(), 0);
  EXPECT_EQ(watched.state_hash(), unwatched.state_hash());
  EXPECT_EQ(watched.map(0).step(), 20);
}

}  // namespace
}  // namespace fw::test
