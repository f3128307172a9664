#include "authoring/presets/documents.h"
#include "tests/support.h"

namespace fw::test {
namespace {

class Spreading : public testing::Test {
 protected:
  /// At half a metre a second.
  Effect lit(const std::string& obj, const std::string& from, float climb = 0, const std::string& emitter = "",
             float unevenness = 0) {
    folder_.write("mesh.obj", obj);
    return effect_of(
        preset_of(still_layer(fmt::format(
            R"("spawn": {{"per_step": 100}}, "lifetime": 60, "emitter": {{"shape": "mesh", "file": "mesh.obj",
      "burn": {{"from": [{}], "speed": 0.5, "duration": 1, "climb": {}, "unevenness": {}}}{}}})",
            from, climb, unevenness, emitter))),
        folder_.path());
  }

  /// The worst error of the front's way, in metres, beside `exact` of a vertex's place.
  static float worst_error(const Effect& effect, const std::function<float(vec3)>& exact) {
    const Emitter& emitter = effect.sprites(0).emitter;
    float worst = 0;
    for (size_t i = 0; i < emitter.mesh()->mesh()->vertices.size(); ++i) {
      const vec3 place = transform_point(emitter.shape_to_world(), emitter.mesh()->rest().positions[i]);
      worst = std::max(worst, std::abs(emitter.front()->way_to_vertex(i) - exact(place)));
    }
    return worst;
  }

  Folder folder_;
};

constexpr const char* kFloor = "v -2 0 -2\nv 2 0 -2\nv 2 0 2\nv -2 0 2\nf 4 3 2 1\n";
constexpr const char* kWall = "v -2 -2 0\nv 2 -2 0\nv 2 2 0\nv -2 2 0\nf 1 2 3 4\n";

TEST_F(Spreading, TheFrontIsACircleOnTwoTriangles) {
  EXPECT_LT(worst_error(lit(kFloor, "[0.5, 3, -0.3]"),
                        [](vec3 p) {
                          return glm::distance(p, {0.5F, 0, -0.3F});
                        }),
            0.06);
}

TEST_F(Spreading, FlamesAreBornOnlyWhileAPlaceBurnsAndAsDenselyAsEver) {
  Effect effect = lit(kFloor, "[0, 0, 0]");
  effect.seek(180);
  const Pool& pool = effect.sprites(0).system.pool();
  pool.for_each_live([&](size_t slot) {
    const float since_front = 3 - pool.age(slot) / 60 - glm::length(pool.record(slot).origin) / 0.5F;
    EXPECT_NEAR(since_front, 0.5, 0.5 + 0.1);
  });
  // The ring's area, summed over three seconds, as a share of the whole floor's.
  const double burnt = M_PI * 0.25 * (27 - 8) / 3;
  EXPECT_NEAR(static_cast<double>(pool.live()) / (6000 * burnt / 16), 1, 0.08);
  effect.seek(600);
  const size_t in_the_end = effect.sprites(0).system.live();
  EXPECT_NEAR(in_the_end, 6000, 200);
  effect.step(60);
  EXPECT_EQ(effect.sprites(0).system.live(), in_the_end);
}

TEST_F(Spreading, ItClimbsFasterAndSinksNoSlower) {
  const auto exact = [](vec3 p) { return glm::length(vec3(p.x, p.y > 0 ? p.y / 3 : p.y, p.z)); };
  EXPECT_LT(worst_error(lit(kWall, "[0, 0, 0]", 2), exact), 0.07);
  // Up is the world's, and metres are those after scaling.
  EXPECT_LT(worst_error(lit(kFloor, "[0, 0, 0]", 2, R"(, "rotation": [90, 0, 0], "scale": [0.5, 1, 0.5])"), exact),
            0.035);
}

TEST_F(Spreading, ItGoesRoundAFoldAcrossSplitSeamsAndNeverThroughTheAir) {
  // Two sheets 5 cm apart, joined at their far end, and a third that touches nothing. No face shares a vertex.
  std::string obj;
  for (const char* corners :
       {"v 0 0 0\nv 2 0 0\nv 2 0 1\nv 0 0 1\n", "v 2 0 0\nv 2 0.05 0\nv 2 0.05 1\nv 2 0 1\n",
        "v 0 0.05 0\nv 2 0.05 0\nv 2 0.05 1\nv 0 0.05 1\n", "v 0 -0.05 0\nv 2 -0.05 0\nv 2 -0.05 1\nv 0 -0.05 1\n"})
    obj += std::string(corners) + "f -4 -3 -2 -1\n";
  const Effect effect = lit(obj, "[0, 0, 0.5]");
  const auto unfolded = [](vec3 p) {
    return p.y < 0 ? BurnFront::kNever : glm::length(vec2(p.y == 0 ? p.x : 4 + p.y - p.x, p.z - 0.5F));
  };
  EXPECT_LT(worst_error(effect, unfolded), 0.04);
  EXPECT_FALSE(effect.sprites(0).emitter.front()->reaches_all());
}

TEST_F(Spreading, ItLeapsOnlyTheGapsThatItIsAllowedTo) {
  Effect effect = lit(std::string(kFloor) + "v 2.3 0 -2\nv 4 0 -2\nv 4 0 2\nv 2.3 0 2\nf 8 7 6 5\n", "[0, 0, 0]");
  Preset preset = effect.preset();
  for (const float leap : {0.25F, 0.4F}) {
    preset.layers[0].sprites()->emitter.burn.leap = leap;
    effect.apply(preset);
    EXPECT_EQ(effect.sprites(0).emitter.front()->reaches_all(), leap > 0.3F);
  }
  EXPECT_LT(worst_error(effect, [](vec3 p) { return glm::length(p); }), 0.15);
}

TEST_F(Spreading, ItPassesToPartsThatTouchOrCutThrough) {
  for (const char* foot : {"0", "-0.37"}) {
    const Effect effect =
        lit(fmt::format("{}v 1 {} 0.1\nv 1 1 0.1\nv 1 1 0.6\nf 5 6 7\nv 1 {} 0.6\nf 5 7 8\n", kFloor, foot, foot),
            "[0, 0, 0.3]");
    EXPECT_TRUE(effect.sprites(0).emitter.front()->reaches_all()) << foot;
  }
}

TEST_F(Spreading, SeveralPointsAndUnevenness) {
  const auto nearer = [](vec3 p) { return std::min(glm::distance(p, {-2, 0, -2}), glm::distance(p, {2, 0, 1})); };
  EXPECT_LT(worst_error(lit(kFloor, "[-2, 0, -2], [2, 0, 1]"), nearer), 0.06);
  const float ragged = worst_error(lit(kFloor, "[-2, 0, -2], [2, 0, 1]", 0, "", 0.6F), nearer);
  EXPECT_GT(ragged, 0.2);
  EXPECT_LT(ragged, 1.5);
}

TEST_F(Spreading, OnASkinTheFrontMovesWithTheAnimation) {
  const auto balrog = [](const char* animation) {
    Effect effect = effect_of(preset_of(still_layer(
        fmt::format(R"("spawn": {{"per_step": 50}}, "emitter": {{"shape": "mesh", "file": "builtin:balrog", "fit": 2,
      "animation": "{}", "burn": {{"from": [[0, 1, 0]], "speed": 0.3}}}})",
                    animation))));
    effect.seek(100);
    return origins(effect);
  };
  const std::vector<vec3> still = balrog("");
  const std::vector<vec3> moving = balrog("Roar");
  EXPECT_GT(still.size(), 50);
  EXPECT_EQ(moving.size(), still.size());
  EXPECT_NE(moving, still);
}

TEST_F(Spreading, EachLetterBurnsByItselfForAllLayersThatShareTheText) {
  const std::string word = still_layer(R"("name": "word", "spawn": {"per_step": 20}, "lifetime": 60,
    "emitter": {"shape": "text", "text": "II", "height": 1, "position": [5, 0, 0], "burn": {"from": [[-1, 0, 0]], "speed": 1, "climb": 0, "unevenness": 0}})");
  Effect effect = effect_of(preset_of(
      word + "," + still_layer(R"("spawn": {"per_step": 20}, "lifetime": 60, "emitter": {"shape_from": "word"})")));
  for (const int step : {30, 600}) {
    effect.seek(step);
    for (const size_t layer : {0, 1}) {
      const std::vector<vec3> born = origins(effect, layer);
      EXPECT_EQ(share_where(born, [](vec3 p) { return p.x > 4.5F && p.x < 5; }), 1);
      EXPECT_NEAR(std::ranges::max(born, {}, [](vec3 p) { return p.y; }).y, step == 30 ? 0.46 : 0.98, 0.06);
    }
  }
}

TEST_F(Spreading, AFireMapIsFedAlongTheFrontOverItsPicture) {
  const Preset preset = preset_of(
      R"({"type": "firemap", "size": [100, 50], "fuel": [250, 250], "decay": 255, "edges": "closed", "card": {"size": [2, 1]},
    "source": {"from": "image", "image": "white.png", "burn": {"from": [[0, 0.5, 0]], "speed": 0.2, "duration": 0.5, "climb": 0, "unevenness": 0}}})");
  Effect effect = effect_of(preset);
  ASSERT_EQ(effect.problems(), Warnings());
  effect.seek(120);
  const GreyImage& fuel = effect.map(0).map.mask().fuel;
  EXPECT_GT(effect.map(0).map.heat().at(68, 25), 50);
  EXPECT_EQ(effect.map(0).map.heat().at(75, 25), 0);
  for (int y = 0; y < 50; ++y) {
    for (int x = 0; x < 100; ++x) {
      const float radius = glm::distance(vec2(x, y) + 0.5F, vec2(50, 25)) / 50;
      EXPECT_TRUE(fuel.at(x, y) > 0 ? radius > 0.28F && radius < 0.41F : radius < 0.31F || radius > 0.38F)
          << x << " " << y;
    }
  }
}

TEST_F(Spreading, AnEditOfTheSpeedKeepsTheFrontThatLayersShare) {
  Preset preset = gallery_preset("spreading-fire");
  Effect effect = effect_of(preset);
  const std::shared_ptr<const BurnFront> front = effect.sprites(1).emitter.front();
  EXPECT_TRUE(front->reaches_all());
  preset.layers[1].sprites()->emitter.burn.speed *= 2;
  effect.apply(preset);
  EXPECT_EQ(effect.sprites(0).emitter.front(), front);
  EXPECT_EQ(effect.sprites(0).emitter.settings().burn.speed, preset.layers[1].sprites()->emitter.burn.speed);
}

}  // namespace
}  // namespace fw::test
