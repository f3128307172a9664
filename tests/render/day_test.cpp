// The sun, the sky and the shadows.
#include "tests/render/rendering.h"

namespace fw::test {
namespace {

class Day : public Rendering {
 protected:
  /// From straight above, 64 pixels and 8 m a side, with +X to the right and +Z down. The ground gives back half.
  static Preset from_above(const std::string& layers, const std::string& keys) {
    Preset preset = preset_of(layers, keys);
    preset.scene.camera = {vec3(0), 0, 89, 400, 1.146F};
    preset.scene.ground = {.visible = true, .color = rgb(0xBCBCBC), .radius = 40, .grain = 0};
    preset.scene.tone_map = ToneMap::kNone;
    preset.scene.bloom = preset.scene.firelight.flicker = 0;
    preset.scene.firelight.ambient = rgb(0);
    return preset;
  }
  static float at(const FloatImage& light, vec2 place) {
    return light.at(nearest_int(32 + place.x * 8), nearest_int(32 + place.y * 8)).g;
  }

  static std::string sun(int azimuth, int elevation) {
    return fmt::format(R"("sun": {{"strength": 2, "azimuth": {}, "elevation": {}, "color": "#FFFFFF"}})", azimuth,
                       elevation);
  }
  static constexpr const char* kPost =
      R"("colliders": [{"shape": "box", "position": [0, 1, 0], "size": [0.5, 2, 0.5]}])";
};

TEST_F(Day, TheGroundTakesTheSunByItsCosineAndTheWholeSky) {
  EXPECT_NEAR(at(light_of(from_above("", sun(0, 30))), {0, 0}), 0.5 * 2 * 0.5, 0.01);
  EXPECT_NEAR(at(light_of(from_above("", sun(0, 90))), {0, 0}), 0.5 * 2, 0.02);
  EXPECT_NEAR(at(light_of(from_above("", R"("sky": {"strength": 0.6, "color": "#FFFFFF"})")), {0, 0}), 0.5 * 0.6, 0.01);
}

TEST_F(Day, APostsShadowPointsAwayFromTheSunAndIsAsLongAsItsHeightSays) {
  const FloatImage from_x = light_of(from_above("", sun(90, 45) + "," + kPost));
  EXPECT_LT(at(from_x, {-2, 0}), 0.02);
  for (const vec2 lit : {vec2(-2.5F, 0), vec2(1, 0), vec2(-1, 0.6F)})
    EXPECT_NEAR(at(from_x, lit), 0.707, 0.02) << lit.x;
  const FloatImage from_z = light_of(from_above("", sun(0, 60) + "," + kPost));
  EXPECT_LT(at(from_z, {0, -1.1F}), 0.02);
  EXPECT_GT(at(from_z, {0, -1.7F}), 0.8);
}

TEST_F(Day, ASunThatHasSetLightsNoBody) {
  const auto side_of_post = [&](int elevation) {
    Preset preset = from_above("", sun(0, elevation) + "," + kPost);
    preset.scene.camera = {{0, 1, 0}, 0, 0, 5, 10};
    return light_of(preset).at(32, 32).g;
  };
  EXPECT_GT(side_of_post(10), 0.02);
  EXPECT_EQ(side_of_post(-10), 0);
}

TEST_F(Day, SmokeShadesTheGroundByItsThickness) {
  const auto shade = [&](float opacity) {
    const std::string smoke =
        still_layer(fmt::format(R"("role": "smoke", "additive": 0, "opacity": {}, "rotation": 0, "spin": 0,
      "turbulence": {{"strength": 0}}, "emitter": {{"position": [0, 2, 0]}})",
                                opacity));
    const FloatImage light = light_of(from_above(smoke, sun(90, 45)));
    return at(light, {-2, 0}) / at(light, {2, 0});
  };
  EXPECT_NEAR(shade(0), 1, 0.01);
  EXPECT_NEAR(shade(0.3F), 0.7, 0.08);
  EXPECT_LT(shade(1), 0.15);
}

TEST_F(Day, GasSmokeHasASunlitSideAndAShadow) {
  const std::string column =
      R"({"type": "gas", "resolution": 32, "flame": 0, "smoke": 60, "power": 300, "smoke_color": "#FFFFFF",
    "shimmer": 0, "box": {"size": [2, 3, 2], "position": [0, 1.5, 0]}, "emitter": {"radius": 0.4}})";
  const FloatImage ground = light_of(from_above(column, sun(90, 30)), 50);
  EXPECT_LT(at(ground, {-1.5F, 0}), 0.5 * at(ground, {1.5F, 0}));
  for (const int azimuth : {90, -90}) {
    Preset preset = scene(column, sun(azimuth, 5));
    preset.scene.camera.target.y = 1;
    const FloatImage light = light_of(preset, 50);
    vec2 halves(0);
    for (int i = 0; i < 64 * 64; ++i) halves[(i % 64 >= 32) == (azimuth > 0) ? 0 : 1] += light.pixels[i].g;
    EXPECT_GT(halves.x, 1.3 * halves.y) << azimuth;
  }
}

TEST_F(Day, ABodyCastsTheFiresShadowOnlyWhenAsked) {
  const std::string fire = still_layer(R"("size": 0.3, "light": 20, "emitter": {"position": [2, 1, 0]})");
  const FloatImage plain = light_of(from_above(fire, kPost));
  const FloatImage shadowed = light_of(from_above(fire, kPost + std::string(R"(, "firelight": {"shadows": 1})")));
  EXPECT_LT(at(shadowed, {-1.5F, 0}), 0.05 * at(plain, {-1.5F, 0}));
  EXPECT_NEAR(at(shadowed, {-1.5F, 2}) / at(plain, {-1.5F, 2}), 1, 0.05);
}

TEST_F(Day, TheFiresShadowsDance) {
  Preset preset =
      from_above(still_layer(R"("size": 3, "light": 1, "opacity": 0.1, "emitter": {"position": [2, 1, 0]})"), kPost);
  preset.scene.firelight.flicker = 1;
  const auto middle_at = [&](int step) {
    preset.scene.firelight.shadows = 0;
    const FloatImage plain = light_of(preset, step);
    preset.scene.firelight.shadows = 1;
    const FloatImage shadowed = light_of(preset, step);
    vec2 sum(0);
    for (int y = 0; y < 64; ++y) sum += vec2(y, 1) * (1 - shadowed.at(8, y).g / plain.at(8, y).g);
    return sum.x / sum.y;
  };
  Bounds places;
  for (const int step : {1, 12, 24, 36}) places.add(vec3(middle_at(step)));
  EXPECT_GT(places.size().x, 2);
}

TEST_F(Day, AShadowCatcherKeepsOnlyShadowAndFirelight) {
  Preset preset =
      from_above("", sun(90, 45) + "," + kPost +
                         R"(, "sky": {"strength": 0.5, "color": "#FFFFFF"}, "backdrop": {"color": "#C8C8C8"})");
  preset.scene.ground.catcher = true;
  const Image over_plate = draw(preset);
  EXPECT_TRUE(is_near(over_plate.at(50, 50), {200, 200, 200, 255}, 1));
  // The plate, as if only the sky lit it.
  const float shaded = linear_to_srgb(linear_light(rgb(0xC8C8C8)) * 0.5F / (0.5F + 1.414F)).x * 255;
  EXPECT_NEAR(over_plate.at(20, 32).g, shaded, 4);
  EXPECT_EQ(draw(preset, 1, {{64, 64}, Output::kStraight}).at(50, 50).a, 0);

  Preset night = from_above(still_layer(R"("size": 0.3, "light": 4, "emitter": {"position": [2, 1, 0]})"), "");
  const float on_ground = at(light_of(night), {1, 0});
  night.scene.ground.catcher = true;
  EXPECT_NEAR(at(light_of(night), {1, 0}) / on_ground, 1, 0.03);
  EXPECT_EQ(light_of(night).at(40, 32).a, 0);
}

TEST_F(Day, TheBackdropCanBeTheSky) {
  Preset preset = preset_of(
      "", R"("sky": {"strength": 0.5}, "backdrop": {"kind": "sky"}, "tone_map": "none", "ground": {"visible": true},
    "camera": {"pitch": 0})");
  const Image picture = draw(preset);
  EXPECT_GT(picture.at(32, 2).b, picture.at(32, 2).r + 60);
  EXPECT_GT(picture.at(32, 30).r, picture.at(32, 2).r + 20);
  for (const int x : {0, 32, 63}) EXPECT_LT(picture.at(x, 40).b, 130) << "the ground runs on to the horizon";
}

TEST_F(Day, AFlameStaysSaturatedAgainstTheSky) {
  const std::string flame = still_layer(R"("tint": "#E07010")");
  const Preset preset = scene(flame, sun(0, 45) + R"(, "sky": {"strength": 0.5}, "backdrop": {"kind": "sky"})");
  const Image picture = draw(preset);
  ASSERT_GT(picture.at(2, 30).b, 220);
  EXPECT_GT(picture.at(32, 30).r, 220);
  EXPECT_LT(picture.at(32, 30).b, 110);
}

TEST_F(Day, GlowAndBloomFallAway) {
  const auto spill = [&](const std::string& layer, const std::string& day) {
    Preset preset = scene(layer, day);
    preset.scene.bloom = 1;
    return light_of(preset).at(54, 32).r;
  };
  for (const std::string& layer :
       {still_layer(""),
        still_layer(R"("role": "glow", "size": 2, "color_over_life": {"colors": [[0, "#FFFFFF"]]})")}) {
    ASSERT_GT(spill(layer, ""), 0.02);
    EXPECT_LT(spill(layer, sun(0, 45)), 0.1 * spill(layer, ""));
  }
}

TEST_F(Day, SixWayLightComesFromTheMapOfItsSideHoweverTheSpriteIsTurned) {
  const Sheet smoke{.image = Image(8, 8, {255, 255, 255, 255}),
                    .six_way_positive = Image(8, 8, {200, 150, 25, 255}),
                    .six_way_negative = Image(8, 8, {100, 50, 250, 0})};
  save_clip(smoke, folder_ / "smoke.png");
  const auto lit = [&](int azimuth, int elevation, int rotation) {
    const std::string layer =
        still_layer(fmt::format(R"("additive": 0, "rotation": {}, "clip": {{"file": "smoke.png"}})", rotation));
    Preset preset = scene(layer, sun(azimuth, elevation));
    preset.scene.sun.strength = 50;
    return light_of(preset).at(32, 32).g / 50 * 255;
  };
  EXPECT_NEAR(lit(90, 0, 0), 200, 3);
  EXPECT_NEAR(lit(0, 90, 0), 150, 3);
  EXPECT_NEAR(lit(180, 0, 0), 25, 3);
  EXPECT_NEAR(lit(-90, 0, 0), 100, 3);
  EXPECT_NEAR(lit(0, 0, 0), 250, 3);
  EXPECT_NEAR(lit(90, 45, 0), (200 + 150) / 2.0, 3);
  EXPECT_NEAR(lit(0, 90, 180), 50, 3);
  EXPECT_NEAR(lit(0, 90, 90), 200, 3);
}

}  // namespace
}  // namespace fw::test
