#include <random>

#include "core/effect/frame_builder.h"
#include "core/sprites/depth_sort.h"
#include "tests/support.h"

namespace fw::test {
namespace {

Effect run(const std::string& layer_keys, int steps, const std::string& keys = "") {
  Effect effect = effect_of(preset_of(still_layer(layer_keys), keys));
  for (int i = 0; i < steps; ++i) effect.step();
  return effect;
}

size_t live(const Effect& effect) { return effect.sprites(0).system.pool().live(); }
int64_t born(const Effect& effect) { return effect.sprites(0).born(); }

std::vector<Sprite> quads_of(const Effect& effect, float moment = 1) {
  FrameBuilder builder;
  const std::span<const Sprite> sprites = std::get<SpriteDraw>(builder.build(effect, moment).layers[0]).sprites;
  return {sprites.begin(), sprites.end()};
}

TEST(Births, RolesHaveTheirOwnRates) {
  Effect effect = effect_of(preset_of(R"({"type": "sprites", "role": "fire"}, {"type": "sprites", "role": "smoke"},
    {"type": "sprites", "role": "glow"}, {"type": "sprites", "role": "spark"})"));
  EXPECT_EQ(live(effect), 0);
  effect.seek(10000);
  EXPECT_EQ(effect.sprites(0).born(), 10000);
  EXPECT_EQ(effect.sprites(1).born(), 20000);
  EXPECT_EQ(effect.sprites(2).born(), 10000);
  EXPECT_NEAR(effect.sprites(3).born(), 3000, 150);
}

TEST(Births, FractionsAddUp) {
  const Effect effect = run(R"("spawn": {"per_step": 0.0083333}, "lifetime": 100)", 1200);
  EXPECT_EQ(live(effect), 10);
  EXPECT_EQ(born(effect), 10);
  EXPECT_EQ(live(run(R"("spawn": {"per_step": 2.5})", 100)), 250);
}

TEST(Births, AChanceOfNoneOrAllIsExact) {
  EXPECT_EQ(live(run(R"("spawn": {"chance": 0})", 300)), 0);
  EXPECT_EQ(live(run(R"("spawn": {"chance": 100})", 300)), 300);
  const Effect some = run(R"("spawn": {"chance": 40})", 500);
  EXPECT_EQ(born(some), live(some));
}

TEST(Births, BurstsRepeatWithinTheLayersTime) {
  const std::string keys = R"("spawn": {"burst": 7, "burst_every": 0.5}, "start": 1, "duration": 1.2)";
  EXPECT_EQ(live(run(keys, 60)), 0);
  EXPECT_EQ(live(run(keys, 61)), 7);
  EXPECT_EQ(live(run(keys, 400)), 21);
  EXPECT_EQ(born(run(keys, 400)), 21);
}

TEST(Births, SpritesLiveExactlyTheirLifetime) {
  EXPECT_EQ(live(run(R"("spawn": {"per_step": 1}, "lifetime": 1)", 500)), 60);
}

TEST(Births, AFullPoolReplacesItsOldest) {
  const Effect effect = run(R"("spawn": {"per_step": 3}, "capacity": 30, "velocity": [0, 60, 0])", 200);
  EXPECT_EQ(born(effect), 600);
  ASSERT_EQ(live(effect), 30);
  EXPECT_NEAR(positions(effect).front().y, 10, 0.01);
  EXPECT_EQ(live(run(R"("spawn": {"burst": 500}, "capacity": 30)", 2)), 30);
}

TEST(Births, AFastJetIsAnEvenStream) {
  const std::vector<vec3> points = positions(run(R"("spawn": {"per_step": 2.5}, "velocity": [0, 150, 0])", 20));
  for (size_t i = 1; i < points.size(); ++i) EXPECT_NEAR(points[i - 1].y - points[i].y, 1, 1e-3);
}

TEST(Births, AMovingEmitterLeavesAnEvenTrail) {
  const std::vector<vec3> points = positions(
      run(R"("spawn": {"per_step": 8}, "emitter": {"path": {"shape": "circle", "size": 5, "period": 2}})", 30));
  const float gap = 5 * kTau / 120 / 8;
  for (size_t i = 1; i < points.size(); ++i) EXPECT_NEAR(glm::distance(points[i - 1], points[i]), gap, gap / 50);
}

TEST(Motion, GravityGivesAParabolaAndDragATerminalSpeed) {
  EXPECT_NEAR(positions(run(R"("velocity": [0, 10, 0], "buoyancy": -9.8)", 60))[0].y, 10 - 4.9, 0.1);
  const Effect risen = run(R"("buoyancy": 6, "drag": 3)", 400);
  const Pool& pool = risen.sprites(0).system.pool();
  EXPECT_NEAR(pool.velocity(pool.begin()).y, 2, 1e-3);
}

TEST(Motion, SmokeDriftsWithTheWind) {
  const auto drift = [](const char* wind) {
    Effect effect = effect_of(preset_of(R"({"type": "sprites", "role": "smoke"})", fmt::format(R"("wind": {})", wind)));
    effect.seek(200);
    return mean(positions(effect));
  };
  EXPECT_GT(drift("[2, 0, 0]").x - drift("[0, 0, 0]").x, 0.3);
  EXPECT_LT(drift("[0, 0, -2]").z - drift("[0, 0, 0]").z, -0.3);
}

TEST(Motion, SpreadFillsItsConeEvenly) {
  const std::vector<vec3> points =
      positions(run(R"("spawn": {"burst": 5000}, "velocity": [0, 60, 0], "spread": 60)", 1));
  EXPECT_EQ(share_where(points, [](vec3 p) { return p.y > 0.4999F && std::abs(glm::length(p) - 1) < 1e-4F; }), 1);
  EXPECT_NEAR(mean(points).y, 0.75, 0.01);
}

TEST(Motion, TurbulenceSwirlsWithoutSourcesOrSinks) {
  const Forces forces = forces_at({.turbulence = {1, 1, 1}}, 1, vec3(0), vec3(0), {}, 5, 9);
  float divergence = 0;
  float shear = 0;
  for (int i = 0; i < 200; ++i) {
    const vec3 p = random_direction(hash(1, i)) * 3.0F;
    const auto slope = [&](int axis) {
      return (turbulence(forces, p + mat3(0.002F)[axis]) - turbulence(forces, p - mat3(0.002F)[axis])) / 0.004F;
    };
    divergence += std::abs(slope(0).x + slope(1).y + slope(2).z);
    shear += std::abs(slope(0).y - slope(1).x);
  }
  EXPECT_LT(divergence, shear / 100);
}

TEST(Motion, LocalSpritesGoAlongAndWorldSpritesStay) {
  const std::string path = R"("emitter": {"path": {"shape": "line", "size": 2, "period": 4}})";
  EXPECT_NEAR(quads_of(run(path, 60))[0].position.x, 0, 1e-4);
  EXPECT_NEAR(quads_of(run(path + R"(, "space": "local")", 60))[0].position.x, 2, 1e-4);
  // It leaves at the emitter's 2 m x 2 pi / 4 s, times a half.
  EXPECT_NEAR(quads_of(run(path + R"(, "inherit": 0.5)", 60))[0].position.x, kTau / 4, 0.01);
}

TEST(Motion, SimdEqualsPlain) {
  const Preset preset =
      preset_of(still_layer(R"("spawn": {"per_step": 7.3, "chance": 40}, "lifetime": [0.2, 1], "capacity": 230,
    "velocity": [1, 2, 0], "spread": 40, "drag": 1, "pull": 2, "swirl": 3, "turbulence": {"strength": 9})"),
                R"("wind": [1, 0, 2])");
  const auto hash_on = [&](Path path) {
    Effect effect = effect_of(preset, {}, path);
    for (int i = 0; i < 150; ++i) effect.step();
    return effect.state_hash();
  };
  on_every_instruction_set([&] { EXPECT_EQ(hash_on(Path::kSimd), hash_on(Path::kPlain)); });
}

TEST(Looks, SizeOpacityColourAndSpinRunOverLife) {
  const Sprite sprite = quads_of(run(R"("lifetime": 2, "size": 2, "size_over_life": [[0, 1], [1, 3]], "spin": 90,
    "opacity_over_life": [[0, 1], [1, 0]], "color_over_life": {"colors": [[0, "#FF0000"], [1, "#0000FF"]]})",
                                     60))[0];
  EXPECT_NEAR(sprite.size.y, 4, 1e-3);
  EXPECT_NEAR(sprite.color.a, 0.5, 1e-3);
  EXPECT_NEAR(sprite.color.r, 0.214, 0.002);
  EXPECT_NEAR(sprite.rotation, kTau / 4, 1e-3);
}

TEST(Looks, StartFrameMirroringAndSizeVaryFromSpriteToSprite) {
  const std::vector<Sprite> sprites = quads_of(run(
      R"("spawn": {"burst": 400}, "size": [1, 2], "clip": {"file": "builtin:tongue", "mirror": true, "random_start": 1})",
      1));
  EXPECT_NEAR(std::ranges::count_if(sprites, [](const Sprite& s) { return s.size.x < 0; }), 200, 40);
  EXPECT_NEAR(std::ranges::count_if(sprites, [](const Sprite& s) { return s.size.y < 1.5F; }), 200, 40);
  EXPECT_NEAR(std::ranges::count_if(sprites, [](const Sprite& s) { return s.frame < 32; }), 200, 40);
}

TEST(Looks, DrawingInterpolatesBetweenSteps) {
  EXPECT_NEAR(quads_of(run(R"("velocity": [60, 0, 0])", 10), 0.25F)[0].position.x, 9.25, 1e-4);
}

TEST(Sorting, AgreesWithAStableSort) {
  std::mt19937 random(1);
  std::vector<float> depths(5000);
  for (float& depth : depths) depth = static_cast<float>(random() % 700) / 7 - 50;
  std::vector<uint32_t> expected(depths.size());
  std::iota(expected.begin(), expected.end(), 0);
  std::ranges::stable_sort(expected, [&](uint32_t a, uint32_t b) { return depths[a] > depths[b]; });
  EXPECT_TRUE(std::ranges::equal(DepthSorter().sort(depths), expected));
}

}  // namespace
}  // namespace fw::test
