#include "core/effect/timing.h"
#include "tests/gas_support.h"

namespace fw::test {
namespace {

/// With all that has a history of its own: sprites that feed it, and a collider that moves.
Preset eventful(const std::string& scene = "") {
  return pool_fire(R"("resolution": 16, "power": 20, "smoke": 3, "from": {"layer": "Sparks"})",
                   R"("colliders": [{"shape": "sphere", "size": [0.3, 0.3, 0.3]}],
                      "tracks": {"/colliders/0/position": {"keys": [[0, [-0.3, 0.5, 0]], [1, [0.3, 0.5, 0]]]}})" +
                       scene,
                   still_layer(R"("name": "Sparks", "spawn": {"per_step": 0.1}, "lifetime": [0.3, 0.6], "size": 0.2,
                     "velocity": [0, 1, 0], "spread": 30, "collision": {"response": "bounce"})"));
}

uint64_t played(const Preset& preset, int steps) {
  Effect effect = effect_of(preset);
  for (int i = 0; i < steps; ++i) effect.step();
  return effect.layer_hash(0);
}

/// A seek tells its progress after each step but the last.
int steps_in_seek(Effect& effect, int step) {
  int reports = 0;
  effect.seek(step, [&](float share) { reports += share < 0.5F ? 1 : 0; });
  return reports;
}

TEST(GasHistory, ASeekInAnyDirectionGivesWhatPlayingDoes) {
  Effect effect = effect_of(eventful());
  for (const int step : {70, 20, 47, 46, 0, 90}) {
    effect.seek(step);
    EXPECT_EQ(effect.layer_hash(0), played(eventful(), step)) << step;
  }
}

TEST(GasHistory, ASeekBackReplaysOnlyFromACheckpoint) {
  Effect effect = effect_of(eventful());
  EXPECT_GE(steps_in_seek(effect, 120), 119);
  EXPECT_LT(steps_in_seek(effect, 100), 15);
}

TEST(GasHistory, OutlivesAnEditOfTheLookAndNoOtherEdit) {
  Preset preset = eventful();
  Effect effect = effect_of(preset);
  effect.seek(60);
  preset.layers[0].gas()->look.brightness = 3;
  preset.scene.camera.yaw = 40;
  preset.layers.push_back(preset_of(still_layer("")).layers[0]);
  effect.apply(preset);
  EXPECT_LT(effect.gas(0).steps_to(50), 15);

  const std::vector<std::function<void()>> edits{
      [&] { preset.layers[0].gas()->fuel.power = 30; }, [&] { preset.layers[1].sprites()->motion.velocity.y = 2; },
      [&] { preset.colliders[0].size = vec3(0.5F); }, [&] { preset.wind.x = 1; }};
  for (const auto& edit : edits) {
    edit();
    effect.apply(preset);
    effect.step(5);
    effect.seek(50);
    EXPECT_EQ(effect.layer_hash(0), played(preset, 50));
  }
}

TEST(GasHistory, GoesOnAfterACancelAndCatchesUpAfterHiding) {
  Effect effect = effect_of(eventful());
  EXPECT_THROW(effect.seek(80,
                           [](float share) {
                             if (share > 0.2F) throw Cancelled();
                           }),
               Cancelled);
  Effect stopped = effect.clone();
  stopped.stop_at_step_reached();
  stopped.catch_up();
  EXPECT_LT(stopped.step_number(), 40);
  EXPECT_EQ(stopped.layer_hash(0), played(eventful(), static_cast<int>(stopped.step_number())));
  effect.catch_up();
  EXPECT_EQ(effect.layer_hash(0), played(eventful(), 80));

  Preset hidden = eventful();
  hidden.layers[0].visible = false;
  Effect resting = effect_of(hidden);
  resting.step(80);
  EXPECT_EQ(resting.gas(0).step(), 0);
  EXPECT_EQ(resting.layer_hash(0), effect.layer_hash(0));
}

TEST(Checkpoints, StayWithinTheirBudgetAndSpreadOverAllThatWasPlayed) {
  Checkpoints<int> saved;
  saved.start(10, 1000);
  for (int step = 1; step <= 10000; ++step) {
    saved.offer(step, step, 100);
    ASSERT_LE(saved.bytes(), 1000);
  }
  for (int step = 2000; step <= 10000; step += 700) EXPECT_LT(step - *saved.before(step), 2000);
  EXPECT_EQ(saved.before(5), nullptr);
}

TEST(GasLoop, RepeatsExactlyOnceItHasBegunAndSaysThatItIsBlended) {
  const Preset preset = eventful(R"(, "loop_steps": 40)");
  Effect effect = effect_of(preset);
  const auto start = static_cast<int>(effect.gas(0).loop_start());
  for (const int phase : {0, 13, 38}) {
    const uint64_t first = played(preset, start + phase);
    EXPECT_EQ(played(preset, start + phase + 80), first) << phase;
    effect.seek(start + phase + 4'000'000);
    EXPECT_EQ(effect.layer_hash(0), first) << phase;
  }
  EXPECT_TRUE(holds(loop_notes(effect).at(0), {"Gas", "blended"}));
}

TEST(GasLoop, HasNoStepThatChangesMuchMoreThanTheOthers) {
  Effect effect = effect_of(pool_fire("", R"("loop_steps": 75)"));
  effect.seek(effect.gas(0).loop_start());
  const auto heat_by_place = [&] {
    std::map<std::array<int64_t, 3>, float> cells;
    for_gas(effect, kHeat, [&](vec3 at, float heat) {
      cells[{nearest(at.x * 500), nearest(at.y * 500), nearest(at.z * 500)}] = heat;
    });
    return cells;
  };
  std::vector<double> changes;
  for (int i = 0; i < 76; ++i) {
    auto cells = heat_by_place();
    effect.step();
    for (const auto& [place, heat] : heat_by_place()) cells[place] -= heat;
    changes.push_back(0);
    for (const auto& [place, change] : cells) changes.back() += std::abs(change);
  }
  std::sort(changes.begin(), changes.end());
  EXPECT_LT(changes.back(), 1.7 * changes[changes.size() / 2]);
}

TEST(GasLoop, ClosesAgainAfterAnEditWhilePlaying) {
  Effect effect = effect_of(pool_fire(R"("resolution": 16)", R"("loop_steps": 30)"));
  effect.step(150);
  effect.apply(pool_fire(R"("resolution": 16, "power": 60)", R"("loop_steps": 30)"));
  effect.step(150);
  const uint64_t once = effect.state_hash();
  effect.step(30);
  EXPECT_EQ(effect.state_hash(), once);
}

}  // namespace
}  // namespace fw::test
