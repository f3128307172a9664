#include "core/effect/frame_builder.h"
#include "core/effect/timing.h"
#include "core/preset/preset_json.h"
#include "tests/support.h"

namespace fw::test {
namespace {

std::string track(const std::string& pointer, const std::string& keys, const std::string& ease = "linear") {
  return fmt::format(R"("tracks": {{"{}": {{"ease": "{}", "keys": {}}}}})", pointer, ease, keys);
}

TEST(Tracks, MoveTheCameraByEachEasingAndHoldBeyondTheirKeys) {
  const auto yaw_at = [](const char* ease, int step, float moment = 1) {
    Effect effect = effect_of(preset_of("", track("/camera/yaw", "[[1, 10], [5, 90]]", ease)));
    effect.seek(step);
    return FrameBuilder().build(effect, moment).scene.camera.yaw;
  };
  EXPECT_FLOAT_EQ(yaw_at("linear", 120), 30);
  EXPECT_NEAR(yaw_at("linear", 120, 0.5F), 30 - 20.0 / 120, 1e-4);
  EXPECT_FLOAT_EQ(yaw_at("smooth", 120), 10 + 80 * (3.0F / 16 - 2.0F / 64));
  EXPECT_EQ(yaw_at("hold", 299), 10);
  EXPECT_EQ(yaw_at("hold", 300), 90);
  EXPECT_EQ(yaw_at("linear", 0), 10);
  EXPECT_EQ(yaw_at("linear", 9000), 90);
}

TEST(Tracks, MoveColoursAndTheLookOfLivingSprites) {
  Effect effect = effect_of(preset_of(still_layer(R"("tint": "#FF0000", )" + track("/brightness", "[[0, 0], [1, 4]]")),
                                      track("/ground/color", R"([[0, "#000000"], [1, "#C86400"]])")));
  effect.seek(30);
  FrameBuilder builder;
  const Frame& frame = builder.build(effect);
  EXPECT_EQ(frame.scene.ground.color, rgb(0x643200));
  EXPECT_LT(glm::distance(std::get<SpriteDraw>(frame.layers[0]).sprites[0].color, {2, 0, 0, 1}), 1e-5);
}

TEST(Tracks, CarryAnEmitterEvenlyAndLeaveNoStreakWhereALoopGoesBack) {
  Effect effect = effect_of(preset_of(
      still_layer(R"("spawn": {"per_step": 4}, )" + track("/emitter/position", "[[0, [0, 1, 0]], [2, [8, 1, 0]]]")),
      R"("loop_steps": 60)"));
  effect.seek(120);
  const std::vector<vec3> born = origins(effect);
  ASSERT_EQ(born.size(), 480);
  for (size_t i = 0; i < born.size(); ++i) EXPECT_NEAR(born[i].x, static_cast<double>(i % 240) / 60, 1e-4);
}

TEST(Tracks, OfBirthsAddUpToTheirIntegralAndEndTheFire) {
  const Preset preset =
      preset_of(still_layer(R"("spawn": {"per_step": 1}, )" + track("/spawn/per_step", "[[0, 0], [1, 10], [2, 0]]")));
  Effect effect = effect_of(preset);
  effect.seek(200);
  EXPECT_NEAR(positions(effect).size(), 600, 1);
  EXPECT_EQ(effect.sprites(0).born(), positions(effect).size());
  EXPECT_FLOAT_EQ(burning_time(preset), 12);
}

TEST(Tracks, OfTheWindPushByItsIntegral) {
  Effect effect = effect_of(preset_of(still_layer(""), track("/wind", "[[0, [0, 0, 0]], [2, [6, 0, 0]]]")));
  effect.seek(120);
  EXPECT_NEAR(positions(effect).at(0).x, 3 * 8.0 / 6, 0.11);
}

TEST(Tracks, OfAFireMapTurnItsFuelOff) {
  Effect effect = effect_of(preset_of(R"({"type": "firemap", "size": [16, 12], )" +
                                      track("/fuel", "[[0, [200, 256]], [1, [0, 0]]]", "hold") + "}"));
  effect.seek(59);
  EXPECT_GT(std::ranges::max(effect.map(0).map.heat().pixels), 100);
  effect.seek(400);
  EXPECT_EQ(std::ranges::max(effect.map(0).map.heat().pixels), 0);
}

TEST(Tracks, ALifetimeThatWasLongerStillSeeksExactly) {
  const Preset preset = preset_of(
      still_layer(R"("spawn": {"per_step": 1}, "lifetime": 0.1, )" + track("/lifetime", "[[0, 5], [1, 0.1]]")));
  Effect played = effect_of(preset);
  for (int i = 0; i < 200; ++i) played.step();
  Effect sought = effect_of(preset);
  sought.seek(200);
  EXPECT_GT(positions(sought).size(), 20);
  EXPECT_EQ(sought.state_hash(), played.state_hash());
}

TEST(Tracks, ThatCannotPlayAreRefusedByName) {
  const auto refuses = [](const std::string& keys, const std::vector<std::string>& words) {
    return fails_with([&] { preset_of(still_layer(keys)); }, words);
  };
  EXPECT_TRUE(refuses(track("/capacity", "[[0, 5]]"), {"/layers/0/tracks", "capacity"}));
  EXPECT_TRUE(refuses(track("/opacity", "[[0, 5]]"), {"opacity", "5"}));
  EXPECT_TRUE(refuses(track("/opacity", "[[500, 1]]"), {"opacity", "120"}));
  EXPECT_TRUE(refuses(track("/velocity", "[[0, 1]]"), {"velocity"}));
  EXPECT_TRUE(refuses(track("/opacity", "[[0, 1]]", "bouncy"), {"ease", "smooth"}));
}

TEST(Splines, AreTravelledOnceAtAnEvenSpeedThroughTheirPointsFacingForward) {
  const Places points{{0, 0, 0}, {0.3F, 0.4F, 0}, {4, 2, 1}, {4.5F, 0, -3}};
  Preset preset =
      preset_of(still_layer(R"("emitter": {"path": {"shape": "spline", "start": 0.5, "period": 4, "turn": true}})"));
  preset.layers[0].sprites()->emitter.placement.path_points = points;
  Effect effect = effect_of(preset);
  std::vector<mat4> frames;
  for (int step = 30; step <= 270; ++step) {
    effect.seek(step);
    frames.push_back(effect.sprites(0).emitter.frame());
  }
  const float stride = glm::distance(frames[1][3], frames[0][3]);
  for (size_t i = 1; i < frames.size(); ++i) {
    const vec3 way(frames[i][3] - frames[i - 1][3]);
    EXPECT_NEAR(glm::length(way) / stride, 1, 0.01) << i;
    EXPECT_GT(glm::dot(glm::normalize(way), vec3(frames[i][2])), 0.995) << i;
  }
  for (const vec3 point : points)
    EXPECT_TRUE(
        std::ranges::any_of(frames, [&](const mat4& frame) { return glm::distance(vec3(frame[3]), point) < stride; }));
  effect.seek(5000);
  EXPECT_LT(glm::distance(vec3(effect.sprites(0).emitter.frame()[3]), points.back()), 1e-4);
}

}  // namespace
}  // namespace fw::test
