#include "authoring/presets/file_assets.h"
#include "core/effect/frame_builder.h"
#include "core/effect/timing.h"
#include "core/preset/preset_json.h"
#include "tests/support.h"

namespace fw::test {
namespace {

/// It flies along X at 6 m/s, a metre up, for a second.
std::string shot(const std::string& keys = "") {
  return still_layer(R"("name": "shot", "lifetime": 1, "velocity": [6, 0, 0], "emitter": {"position": [0, 1, 0]})" +
                     keys);
}

std::string child(const std::string& on, const std::string& spawn, const std::string& keys = "",
                  const std::string& parent = "shot") {
  return still_layer(fmt::format(R"("spawn": {{{}, "from": {{"layer": "{}", "on": {}}}}}{})", spawn, parent, on, keys));
}

bool all_near(const std::vector<vec3>& points, vec3 place, float within = 1e-3F) {
  return !points.empty() && std::ranges::all_of(points, [&](vec3 p) { return glm::distance(p, place) < within; });
}

TEST(Descent, ABirthAndADeathEachBearABurstWhereTheyHappen) {
  Effect effect = effect_of(preset_of(child(R"("death")", R"("burst": 7)", R"(, "emitter": {"position": [0, 0, 2]})") +
                                      "," + shot() + "," + child(R"("birth")", R"("burst": 3)")));
  effect.seek(60);
  EXPECT_EQ(positions(effect, 0).size(), 0);
  effect.seek(100);
  EXPECT_EQ(positions(effect, 0).size(), 7);
  EXPECT_TRUE(all_near(positions(effect, 0), {6, 1, 2}));
  EXPECT_EQ(positions(effect, 2).size(), 3);
  EXPECT_TRUE(all_near(positions(effect, 2), {0, 1, 0}));
}

TEST(Descent, ATrailIsEvenlySpacedAtAnyRate) {
  for (const double rate : {0.25, 1.0, 3.5}) {
    Effect effect = effect_of(preset_of(shot() + "," + child(R"("life")", fmt::format(R"("per_step": {})", rate))));
    effect.seek(100);
    const std::vector<vec3> trail = positions(effect, 1);
    EXPECT_EQ(trail.size(), 60 * rate);
    for (size_t i = 1; i < trail.size(); ++i) EXPECT_NEAR(trail[i].x - trail[i - 1].x, 0.1 / rate, 1e-4);
  }
}

TEST(Descent, ABurstFollowsTheWallAndTakesItsNormalAndTheVelocity) {
  for (const float wall : {2.0F, 4.5F}) {
    const std::string layers = shot(R"(, "collision": {"response": "die", "radius": 0.25})") + "," +
                               child(R"("hit", "align": "normal")", R"("burst": 4)", R"(, "velocity": [0, 1, 0])") +
                               "," + child(R"("hit")", R"("burst": 1)", R"(, "inherit": 0.5)");
    Effect effect =
        effect_of(preset_of(layers, fmt::format(R"("colliders": [{{"position": [{}, 1, 0]}}])", wall + 0.5F)));
    effect.seek(120);
    const float since = 2 - (wall - 0.25F) / 6;
    EXPECT_EQ(positions(effect, 1).size(), 4);
    EXPECT_TRUE(all_near(origins(effect, 1), {wall, 1, 0}));
    EXPECT_TRUE(all_near(positions(effect, 1), {wall - since, 1, 0}, 0.002F));
    EXPECT_TRUE(all_near(positions(effect, 2), {wall - 3 * since, 1, 0}, 0.002F));
  }
}

TEST(Descent, AMarkThatSticksMovesAndTurnsWithWhatWasHit) {
  const std::string mark =
      child(R"("hit", "align": "normal")", R"("burst": 1)", R"(, "collision": {"response": "stick"})");
  Effect effect = effect_of(preset_of(shot(R"(, "collision": {"response": "die", "radius": 0.2})") + "," + mark,
                                      R"("colliders": [{}], "tracks": {
    "/colliders/0/position": {"keys": [[0, [2, 1, 0]], [1, [5, 1, 0]]]}, "/colliders/0/rotation": {"keys": [[1, [0, 0, 0]], [2, [0, 90, 0]]]}})"));
  effect.seek(150);
  EXPECT_TRUE(all_near(positions(effect, 1), {5, 1, 0.5F}));
  const Pool& pool = effect.sprites(1).system.pool();
  EXPECT_GT(pool.record(pool.begin()).normal.z, 0.999);
}

TEST(Descent, AChanceIsDrawnForEachEvent) {
  Effect effect = effect_of(preset_of(shot(R"(, "capacity": 4000)") + "," + child(R"("death")", R"("chance": 25)")));
  Preset preset = effect.preset();
  preset.layers[0].sprites()->spawn.burst = 4000;
  effect.apply(preset);
  effect.seek(70);
  EXPECT_NEAR(positions(effect, 1).size(), 1000, 90);
}

Preset chain(const std::string& keys) {
  const std::string rain = still_layer(
      R"("name": "shot", "spawn": {"per_step": 0.3}, "lifetime": [0.5, 1], "velocity": [0, 3, 0], "spread": 40,
    "buoyancy": -9.8, "collision": {"response": "bounce"}, "ribbon": {"length": 0.7})");
  return preset_of(
      child(R"("death")", R"("burst": 2)", R"(, "lifetime": [0.2, 0.9], "capacity": 150)", "trail") + "," + rain + "," +
          child(R"("hit")", R"("burst": 3)", R"(, "name": "splash", "lifetime": [0.3, 0.6], "outward": 1)") + "," +
          child(R"("life")", R"("per_step": 0.2)", R"(, "name": "trail", "lifetime": [0.1, 0.4], "inherit": 0.3)",
                "splash"),
      keys);
}

TEST(Descent, ASeekThroughAChainEqualsStepping) {
  for (const char* keys : {"", R"("loop_steps": 70)", R"("controls": {"speed": 0.6})"}) {
    Effect played = effect_of(chain(keys), {}, Path::kPlain);
    Effect sought = effect_of(chain(keys));
    for (const int step : {5, 90, 700, 703, 1500}) {
      while (played.step_number() < step) played.step();
      sought.seek(step);
      ASSERT_EQ(sought.state_hash(), played.state_hash()) << keys << step;
    }
    EXPECT_GT(positions(sought, 0).size(), 50);
    FrameBuilder a;
    FrameBuilder b;
    const auto ribbons = [](const Frame& frame) {
      std::vector<vec3> points;
      for (const Sprite& point : std::get<SpriteDraw>(frame.layers[1]).sprites) points.push_back(point.position);
      return points;
    };
    EXPECT_EQ(ribbons(a.build(played, 0.5F)), ribbons(b.build(sought.clone(), 0.5F)));
  }
}

TEST(Descent, ALoopRepeatsExactly) {
  Effect effect = effect_of(chain(R"("loop_steps": 70)"));
  effect.seek(400);
  const uint64_t first = effect.state_hash();
  effect.step(70);
  EXPECT_EQ(effect.state_hash(), first);
}

TEST(Descent, ASeekToAnHourRunsAsManyStepsAsOneToAMinute) {
  const auto steps_run = [](int seconds) {
    Effect effect = effect_of(chain(""));
    int reports = 0;
    effect.seek(effect.clock().steps(seconds), [&](float /*unused*/) { ++reports; });
    return reports;
  };
  EXPECT_EQ(steps_run(3600), steps_run(60));
  EXPECT_NEAR(steps_run(60), 60 * (1 + 0.6 + 0.4 + 0.9), 15);
}

TEST(Descent, ACancelledSeekGoesOnAndAChildThatIsAddedCatchesUp) {
  Effect whole = effect_of(chain(""));
  whole.seek(500);
  Preset fewer = chain("");
  fewer.layers.erase(fewer.layers.begin());
  Effect effect = effect_of(fewer);
  EXPECT_THROW(effect.seek(500,
                           [](float share) {
                             if (share > 0.2F) throw Cancelled();
                           }),
               Cancelled);
  effect.catch_up();
  EXPECT_EQ(effect.layer_hash(2), whole.layer_hash(3));
  effect.apply(chain(""));
  effect.catch_up();
  EXPECT_EQ(effect.state_hash(), whole.state_hash());
}

TEST(Descent, CirclesAndFloodsAreRefusedByNameAndAMissingParentIsAProblem) {
  const auto link = [](const char* name, const char* parent, const char* on, const char* spawn) {
    return child(on, spawn, fmt::format(R"(, "name": "{}")", name), parent);
  };
  EXPECT_TRUE(fails_with(
      [&] {
        preset_of(link("hen", "egg", R"("death")", R"("burst": 1)") + "," +
                  link("egg", "hen", R"("life")", R"("per_step": 1)"));
      },
      {"circle", "hen", "egg"}));
  EXPECT_TRUE(fails_with([&] { preset_of(link("self", "self", R"("birth")", R"("burst": 1)")); }, {"circle", "self"}));
  EXPECT_TRUE(fails_with(
      [&] {
        preset_of(shot() + "," + link("a", "shot", R"("death")", R"("burst": 3000)") + "," +
                  link("b", "a", R"("death")", R"("burst": 3000)"));
      },
      {R"("shot" > "a" > "b")", "4000000"}));
  Effect orphan(preset_of(link("a", "nobody", R"("death")", R"("burst": 3)")), file_host(fixture("")));
  orphan.seek(10);
  EXPECT_TRUE(holds(orphan.problems().at(0), {"/layers/0/spawn/from/layer", "nobody"}));
  EXPECT_EQ(positions(orphan).size(), 0);
}

TEST(Descent, AFireBurnsUntilItsLastChildIsOut) {
  EXPECT_FLOAT_EQ(burning_time(preset_of(shot() + "," + child(R"("life")", R"("per_step": 1)", R"(, "lifetime": 2)"))),
                  3);
}

TEST(Ribbons, RunAlongThePathOfTheGivenTime) {
  Effect effect = effect_of(
      preset_of(shot(R"(, "size": 0.2, "buoyancy": -2, "ribbon": {"length": 0.5, "width": 0.5, "head": false})")));
  effect.seek(45);
  FrameBuilder builder;
  const Frame& frame = builder.build(effect);
  ASSERT_EQ(frame.layers.size(), 1);
  const std::span<const Sprite> points = std::get<SpriteDraw>(frame.layers[0]).sprites.subspan(1);
  EXPECT_NEAR(points.front().position.x, 4.5, 1e-3);
  EXPECT_NEAR(points.back().position.x, 1.5, 1e-3);
  EXPECT_EQ(points.back().size.y, 0);
  for (const Sprite& point : points) {
    EXPECT_NEAR(point.position.y, 1 - std::pow(point.position.x / 6, 2), 0.015);
    EXPECT_FLOAT_EQ(std::abs(point.size.x), 0.1F);
  }
}

TEST(Chunks, TumbleInFlightAndLieStillOnTheGround) {
  Effect effect = effect_of(preset_of(shot(
      R"(, "buoyancy": -9.8, "spin": 180, "chunk": {"on": true}, "collision": {"response": "bounce", "friction": 1})")));
  Preset preset = effect.preset();
  preset.layers[0].sprites()->lifetime = {9, 9};
  effect.apply(preset);
  const auto angle_at = [&](int step) {
    effect.seek(step);
    FrameBuilder builder;
    return builder.build(effect).chunks.at(0).sprites[0].rotation;
  };
  EXPECT_NEAR(angle_at(20), M_PI / 3, 1e-3);
  EXPECT_EQ(angle_at(300), angle_at(400));
}

}  // namespace
}  // namespace fw::test
