#include "authoring/presets/documents.h"
#include "core/effect/frame_builder.h"
#include "core/effect/timing.h"
#include "tests/support.h"

namespace fw::test {
namespace {

Preset campfire_with(Control control, float value) {
  Preset preset = gallery_preset("campfire");
  preset.controls.values[control] = value;
  return preset;
}

/// The mean over several moments of what `measure` finds in the sprites of a role.
double average(const Preset& preset, Role role, const std::function<float(const Sprite&)>& measure) {
  Effect effect = effect_of(preset);
  FrameBuilder builder;
  double sum = 0;
  for (int step = 600; step < 1800; step += 30) {
    effect.seek(step);
    for (const auto& layer : builder.build(effect).layers) {
      const auto& draw = std::get<SpriteDraw>(layer);
      for (const Sprite& sprite : draw.sprites) sum += draw.role == role ? measure(sprite) / 40 : 0;
    }
  }
  return sum;
}

TEST(Controls, EachDoesWhatItsNameSays) {
  const auto gain = [](Control control, float value, Role role, const std::function<float(const Sprite&)>& measure) {
    return average(campfire_with(control, value), role, measure) / average(gallery_preset("campfire"), role, measure);
  };
  const auto one = [](const Sprite& /*unused*/) { return 1.0F; };
  EXPECT_NEAR(gain(Control::kSize, 2, Role::kFire, [](auto& s) { return s.size.y; }), 2, 0.1);
  EXPECT_GT(gain(Control::kIntensity, 2, Role::kFire, [](auto& s) { return s.color.r * s.color.a; }), 1.5);
  EXPECT_EQ(gain(Control::kIntensity, 0, Role::kFire, one), 0);
  EXPECT_GT(gain(Control::kHeat, 1, Role::kFire, [](auto& s) { return s.color.b / s.color.r; }), 2);
  EXPECT_NEAR(gain(Control::kSpeed, 2, Role::kFire, one), 1, 0.1);
  EXPECT_NEAR(gain(Control::kSmoke, 3, Role::kSmoke, one), 3, 0.4);
  EXPECT_NEAR(gain(Control::kSparks, 2, Role::kSpark, one), 2, 0.3);
  EXPECT_EQ(gain(Control::kSparks, 2, Role::kFire, one), 1);
  EXPECT_GT(gain(Control::kWildness, 3, Role::kSpark, [](auto& s) { return std::abs(s.axis.z); }), 1.3);
  EXPECT_LT(average(campfire_with(Control::kWind, -4), Role::kSmoke, [](auto& s) { return s.position.x; }), -1);
}

TEST(Controls, ActOnAFireMapToo) {
  const auto heat = [](const std::string& controls) {
    Effect effect = effect_of(
        preset_of(R"({"type": "firemap", "size": [64, 200], "oxygen": 0.1})", R"("controls": {)" + controls + "}"));
    effect.seek(400);
    const auto& cells = effect.map(0).map.heat().pixels;
    return std::accumulate(cells.begin(), cells.end(), 0);
  };
  EXPECT_GT(heat(R"("size": 2)"), 1.2 * heat(""));
  EXPECT_EQ(heat(R"("intensity": 0)"), 0);
}

TEST(Keyframes, ScaleTheBirthsByTheAreaUnderThem) {
  Effect effect =
      effect_of(preset_of(still_layer(R"("spawn": {"per_step": 10, "keyframes": [[0, 0], [2, 1], [3, 0]]})")));
  effect.seek(600);
  EXPECT_NEAR(effect.sprites(0).born(), 10 * 60 * 1.5, 2);
}

TEST(Keyframes, LightAFireAndPutItOutAndScrubbingEqualsPlaying) {
  Preset preset = gallery_preset("campfire");
  preset.warm_up = 0;
  preset.controls.keys[static_cast<size_t>(Control::kIntensity)] = {{0, 0}, {1, 1}, {2, 1}, {3, 0}};
  preset.controls.keys[static_cast<size_t>(Control::kSpeed)] = {{0, 2}, {2, 0.7F}};
  Effect played = effect_of(preset);
  Effect scrubbed = effect_of(preset);
  for (int step = 1; step <= 1200; ++step) {
    played.step();
    if (step % 75 != 0) continue;
    scrubbed.seek(0);
    scrubbed.seek(step);
    EXPECT_EQ(scrubbed.state_hash(), played.state_hash()) << step;
    EXPECT_EQ(bounds_of(FrameBuilder().build(played)).high.y > 0.6, step < 225) << step;
  }
  EXPECT_GT(burning_time(preset), 3);
}

TEST(Seeking, DoesNoMoreWorkFurtherOn) {
  for (const char* name : {"campfire", "classic"}) {
    const auto work = [&](int64_t step) {
      int steps = 0;
      effect_of(gallery_preset(name)).seek(step, [&](float /*unused*/) { ++steps; });
      return steps;
    };
    EXPECT_LE(work(900'000'000), 1.5 * work(100'000)) << name;
  }
}

TEST(Seeking, AMapThatNeverSettlesReplaysAndGoesOnAfterACancel) {
  const Preset preset = preset_of(
      R"({"type": "firemap", "size": [16, 16], "kernel": [[0, 0, 0, 0, 0], [0, 0, 0, 0, 0], [0, -1, 0, -1, 0], [0, 2, 2, 2, 0], [0, 0, 0, 0, 0]]})");
  Effect effect = effect_of(preset);
  EXPECT_THROW(effect.seek(5000,
                           [](float share) {
                             if (share > 0.5) throw Cancelled();
                           }),
               Cancelled);
  effect.catch_up();
  Effect played = effect_of(preset);
  for (int i = 0; i < 5000; ++i) played.step();
  EXPECT_EQ(effect.state_hash(), played.state_hash());
}

}  // namespace
}  // namespace fw::test
