// Each of these fails if its feature is switched off.
#include "tests/render/rendering.h"

namespace fw::test {
namespace {

class Scene : public Rendering {
 protected:
  /// A wall of 1 x 1 m on the origin, which faces the camera.
  std::string wall(const std::string& body) {
    folder_.write("wall.obj", "v -.5 -.5 0\nv .5 -.5 0\nv .5 .5 0\nv -.5 .5 0\nf 1 2 3 4\n");
    return still_layer(R"("spawn": {}, "emitter": {"shape": "mesh", "file": "wall.obj"}, "body": {)" + body + "}");
  }

  /// Looking down at 20 degrees, with no sky.
  static Preset over_ground(const std::string& layers, const std::string& ground = "") {
    Preset preset =
        scene(layers, R"("firelight": {"ambient": "#000000"}, "ground": {"visible": true, "grain": 0)" + ground + "}");
    preset.scene.camera.pitch = 20;
    return preset;
  }

  static std::string lamp(float x, const std::string& keys = R"("light": 1)") {
    return still_layer(fmt::format(R"("size": 0.3, "emitter": {{"position": [{}, 0.6, 0]}}, {})", x, keys));
  }
};

TEST_F(Scene, ShimmerRefractsWhatLiesBehindTheFireAndNothingElse) {
  const auto shimmering = [&](int amount) {
    return draw(scene(still_layer(fmt::format(R"("brightness": 0, "shimmer": {})", amount)),
                      R"("backdrop": {"kind": "checker"})"),
                1, {{256, 256}});
  };
  const Image calm = shimmering(0);
  const Image hot = shimmering(3);
  EXPECT_GT(difference(crop(calm, {96, 64}, {64, 64}), crop(hot, {96, 64}, {64, 64})), 2);
  EXPECT_EQ(crop(calm, {0, 0}, {32, 256}), crop(hot, {0, 0}, {32, 256}));
}

TEST_F(Scene, WarpBendsAClipAndScrolls) {
  const auto warped = [&](float amount, int step) {
    return draw(scene(still_layer(fmt::format(
                    R"("size": 2, "clip": {{"file": "builtin:spark"}}, "warp": {{"amount": {}}})", amount))),
                step);
  };
  EXPECT_EQ(warped(0, 1), warped(0, 20));
  EXPECT_GT(difference(warped(0.3F, 1), warped(0, 1)), 2);
  EXPECT_GT(difference(warped(0.3F, 1), warped(0.3F, 20)), 2);
}

TEST_F(Scene, ASecondTextureIsBlendedIn) {
  folder_.write("d.png", Image(4, 4, {0, 0, 255, 255}));
  const auto blended = [&](const char* mode, float amount) {
    return draw(scene(still_layer(
                    fmt::format(R"("detail": {{"file": "d.png", "blend": "{}", "amount": {}}})", mode, amount))))
        .at(32, 32);
  };
  EXPECT_TRUE(is_near(blended("mix", 0), {255, 255, 255, 255}));
  EXPECT_TRUE(is_near(blended("mix", 0.5F), {128, 128, 255, 255}));
  EXPECT_TRUE(is_near(blended("multiply", 1), {0, 0, 255, 255}));
}

TEST_F(Scene, ASpriteFadesIntoTheFloorAndAdditiveNeverDarkens) {
  for (const int additive : {0, 1}) {
    const auto sunk = [&](float softness, int opacity = 1) {
      Preset preset = over_ground(still_layer(
          fmt::format(R"("light": 0, "additive": {}, "softness": {}, "opacity": {})", additive, softness, opacity)));
      preset.scene.firelight.ambient = rgb(0x808080);
      return draw(preset);
    };
    const Image floor = sunk(0, 0);
    const Image soft = sunk(1);
    EXPECT_EQ(sunk(0).at(32, 30).r, 255);
    EXPECT_EQ(sunk(0).at(32, 36), floor.at(32, 36));
    EXPECT_LT(soft.at(32, 30).r, soft.at(32, 24).r);
    EXPECT_LT(soft.at(32, 24).r, soft.at(32, 18).r);
    for (size_t i = 0; i < soft.pixels.size(); ++i) ASSERT_GE(soft.pixels[i].r, floor.pixels[i].r);
  }
}

TEST_F(Scene, SmokeIsLitFromBelow) {
  const auto smoke = [&](int lit) {
    return draw(scene(still_layer(R"("size": 0.3, "emitter": {"position": [0, -0.8, 0]})") + "," +
                      still_layer(fmt::format(R"("light": 0, "lit": {}, "additive": 0, "brightness": 0.05)", lit))));
  };
  EXPECT_EQ(smoke(0).at(32, 45), smoke(0).at(32, 18));
  EXPECT_GT(smoke(1).at(32, 45).r, smoke(1).at(32, 18).r + 15);
}

TEST_F(Scene, FirelightFallsOnTheGroundUnderTheFireAndFollowsIt) {
  const auto left_and_right = [&](const Preset& preset) {
    const Image picture = draw(preset);
    return std::pair(brightness(picture, {0, 28}, {20, 10}), brightness(picture, {44, 28}, {20, 10}));
  };
  EXPECT_EQ(left_and_right(over_ground(lamp(-0.6F, R"("light": 0)"))), std::pair(0.0, 0.0));
  const auto [under, away] = left_and_right(over_ground(lamp(-0.6F)));
  EXPECT_GT(under, away * 1.5);
  EXPECT_GT(left_and_right(over_ground(lamp(0.6F))).second, away * 1.5);
}

TEST_F(Scene, FirelightFlickersWithTheFlamesAndProjectsAPattern) {
  const auto ground_at = [&](const Preset& preset, int step) { return crop(draw(preset, step), {0, 30}, {64, 12}); };
  Preset steady = over_ground(lamp(0));
  EXPECT_GT(difference(ground_at(steady, 1), ground_at(steady, 15)), 0.5);
  steady.scene.firelight.flicker = 0;
  EXPECT_EQ(ground_at(steady, 1), ground_at(steady, 15));
  steady.layers[0].sprites()->look.clip.file = "builtin:flame";
  steady.scene.firelight.strength = 50;
  EXPECT_GT(difference(ground_at(steady, 1), ground_at(steady, 15)), 0.5);
}

TEST_F(Scene, TheGroundMirrorsTheFire) {
  const auto mirrored = [&](int amount) {
    return draw(over_ground(lamp(0.5F, R"("light": 0)"), fmt::format(R"(, "roughness": 0, "reflection": {})", amount)));
  };
  EXPECT_EQ(mirrored(0).at(48, 50).r, 0);
  EXPECT_GT(mirrored(1).at(48, 50).r, 128);
  EXPECT_EQ(mirrored(1).at(16, 50).r, 0);
}

TEST_F(Scene, ABodyIsDarkLitByTheFireAndCracked) {
  const auto body = [&](const std::string& keys, const std::string& others = "") {
    return brightness(draw(scene(wall(R"("draw": "solid", )" + keys) + others)), {18, 24}, {28, 22});
  };
  const double dark = body(R"("cracks": 0)");
  EXPECT_LT(dark, 5);
  EXPECT_GT(body(R"("cracks": 2)"), dark + 5);
  EXPECT_GT(body(R"("cracks": 0, "glow": 1)"), dark + 50);
  EXPECT_GT(body(R"("cracks": 0)",
                 "," + still_layer(R"("size": 0.3, "brightness": 5, "emitter": {"position": [0, 0.8, 1]})")),
            dark + 5);
}

TEST_F(Scene, AHoldoutHidesOnlyTheFlamesBehindIt) {
  const auto seen = [&](const char* style, float z) {
    const std::string flame = still_layer(fmt::format(R"("size": 2, "emitter": {{"position": [0, 0, {}]}})", z));
    return draw(scene(wall(fmt::format(R"("draw": "{}")", style)) + "," + flame), 1, {{64, 64}, Output::kStraight});
  };
  EXPECT_EQ(seen("none", -1).at(32, 32).a, 255);
  EXPECT_EQ(seen("holdout", -1).at(32, 32).a, 0);
  EXPECT_EQ(seen("holdout", -1).at(8, 32).a, 255);
  EXPECT_EQ(seen("holdout", 1).at(32, 32).a, 255);
}

TEST_F(Scene, AFireMapStandsOnACardOrBurnsOnSprites) {
  const std::string map =
      R"({"type": "firemap", "name": "m", "size": [16, 16], "fuel": [255, 255], "kernel": "doom", "oxygen": 0, )";
  const Image card = draw(scene(map + R"("placement": "card", "card": {"size": [1, 0.5]}})"), 30);
  EXPECT_TRUE(is_near(card.at(32, 24), {255, 255, 85, 255}));
  EXPECT_EQ(brightness(card, {0, 33}, {64, 31}) + brightness(card, {0, 0}, {64, 15}), 0);
  const Preset textured = scene(map + R"("placement": "texture"},)" + still_layer(R"("clip": {"map": "m"})"));
  EXPECT_TRUE(is_near(draw(textured, 4).at(32, 20), {0, 0, 0, 255}));
  EXPECT_TRUE(is_near(draw(textured, 30).at(32, 20), {255, 255, 85, 255}));
  EXPECT_EQ(draw(textured, 30).at(4, 60).r, 0);
}

TEST_F(Scene, DebugViewsCountAndOutlineQuads) {
  const Preset eight = scene(still_layer(R"("spawn": {"burst": 8}, "brightness": 0)"));
  EXPECT_TRUE(
      is_near(draw(eight, 1, {.size = {64, 64}, .debug = DebugView::kOverdraw}).at(32, 32), {26, 179, 77, 255}));
  const Image outlines = draw(eight, 1, {.size = {64, 64}, .debug = DebugView::kOutlines});
  EXPECT_GT(outlines.at(16, 32).b, 128);
  EXPECT_EQ(outlines.at(32, 30).b, 0);
}

}  // namespace
}  // namespace fw::test
