#include "authoring/clips/clip_file.h"
#include "authoring/presets/documents.h"
#include "tests/render/rendering.h"

namespace fw::test {
namespace {

constexpr Rgba kRed{255, 0, 0, 255};
constexpr Rgba kGreen{0, 255, 0, 255};
constexpr Rgba kBlue{0, 0, 255, 255};
constexpr Rgba kBlack{0, 0, 0, 255};

std::string covering(const char* color, const std::string& keys) {
  return still_layer(fmt::format(R"("additive": 0, "color_over_life": {{"colors": [[0, "{}"]]}}, {})", color, keys));
}

TEST_F(Rendering, AFireMapShowsItsPalettesBytesOverTheBackdrop) {
  for (const char* filter : {"smooth", "pixel"}) {
    const Preset preset =
        preset_of(fmt::format(R"({{"type": "firemap", "size": [64, 48], "oxygen": 0.2, "filter": "{}"}})", filter),
                  R"("backdrop": {"color": "#204080"})");
    Effect effect = effect_of(preset);
    effect.seek(90);
    const Image picture = draw(preset, 90, {{64, 48}});
    const Image clear = draw(preset, 90, {{64, 48}, Output::kStraight});
    for (size_t i = 0; i < picture.pixels.size(); ++i) {
      const int heat = effect.map(0).map.heat().pixels[i];
      const vec4 entry = vec4(255, std::min(255, 2 * heat), heat / 3, std::min(255, 5 * heat)) / 255.0F;
      ASSERT_TRUE(is_near(picture.pixels[i], to_bytes({glm::mix(to_floats(rgb(0x204080)), vec3(entry), entry.a), 1}),
                          heat > 50 ? 0 : 1));
      ASSERT_TRUE(heat == 0 || is_near(clear.pixels[i], to_bytes(entry), 0));
    }
  }
}

TEST_F(Rendering, AMapIsStretchedSmoothlyOrWithHardPixels) {
  const auto colors = [&](const char* filter) {
    std::set<int> greens;
    for (const Rgba c :
         draw(preset_of(fmt::format(R"({{"type": "firemap", "size": [4, 4], "filter": "{}"}})", filter)), 5).pixels)
      greens.insert(c.g);
    return greens.size();
  };
  EXPECT_LE(colors("pixel"), 16);
  EXPECT_GT(colors("smooth"), 32);
}

TEST_F(Rendering, ASpriteHasItsSizeAndCanStandOnItsBase) {
  EXPECT_NEAR(brightness(draw(scene(still_layer("")))), 255.0 / 4, 1);
  const Image standing = draw(scene(still_layer(R"("pivot": "base", "facing": "upright")")));
  EXPECT_NEAR(brightness(standing, {16, 0}, {32, 32}), 255, 1);
  EXPECT_EQ(brightness(standing, {0, 32}, {64, 32}), 0);
}

TEST_F(Rendering, SpritesPointAlongTheirMotionOrNormalAndLeanWithTheWind) {
  const Image streak =
      draw(scene(still_layer(R"("size": 0.25, "facing": "motion", "velocity": [1, 0, 0], "stretch": 1)")));
  EXPECT_NEAR(brightness(streak, {16, 30}, {32, 4}), 255, 1);
  EXPECT_EQ(brightness(streak, {0, 0}, {64, 26}), 0);
  const Image along_normal = draw(scene(still_layer(R"("width": 0.2, "facing": "normal", "pivot": "base",
    "emitter": {"shape": "disc", "radius": 0, "rotation": [0, 0, 90]})")));
  EXPECT_NEAR(brightness(along_normal, {2, 30}, {28, 4}), 255, 1);
  const Image leaning = draw(scene(
      still_layer(R"("width": 0.2, "facing": "upright", "pivot": "base", "wind_share": 0)"), R"("wind": [5, 0, 0])"));
  EXPECT_GT(brightness(leaning, {40, 0}, {24, 32}), 10);
  EXPECT_EQ(brightness(leaning, {0, 0}, {28, 32}), 0);
}

TEST_F(Rendering, FramesPlayInOrderBlendAndHoldTheLast) {
  folder_.write(
      "s.png", join_cells({Image(8, 8, kRed), Image(8, 8, kGreen), Image(8, 8, kBlue), Image(8, 8, {255, 255, 0, 255})},
                          {2, 2}));
  const Preset preset =
      scene(still_layer(R"("lifetime": 1, "clip": {"file": "s.png", "grid": [2, 2], "play": "once"})"),
            R"("steps_per_second": 8)");
  EXPECT_TRUE(is_near(draw(preset, 2).at(32, 32), kGreen));
  EXPECT_TRUE(is_near(draw(preset, 3).at(32, 32), {0, 128, 128, 255}));
  EXPECT_TRUE(is_near(draw(preset, 8).at(32, 32), {255, 255, 0, 255}));
}

TEST_F(Rendering, ASmallSpriteShowsNothingOfItsNeighbouringCells) {
  Image sheet(257, 130);
  for (int i = 0; i < 257 * 130; ++i)
    sheet.pixels[i] = ((2 * (i % 257) + 1) * 4 / 514 + i / 257 / 65) % 2 == 0 ? kRed : kGreen;
  folder_.write("s.png", sheet);
  const Image picture =
      draw(scene(still_layer(R"("size": 0.1, "clip": {"file": "s.png", "grid": [4, 2], "rate": 0})")));
  EXPECT_GT(picture.at(32, 32).r, 200);
  EXPECT_EQ(std::ranges::max(picture.pixels, {}, &Rgba::g).g, 0);
}

TEST_F(Rendering, MotionVectorsSlideOneFrameIntoTheNext) {
  std::vector<Image> frames(2, Image(32, 32));
  paste(frames[0], Image(4, 32, kRed), {6, 0});
  paste(frames[1], Image(4, 32, kRed), {22, 0});
  save_clip({{.columns = 2, .frame_count = 2, .motion_scale = 0.5F},
             join_cells(frames, {2, 1}),
             Image(8, 4, {255, 128, 0, 255})},
            folder_ / "s.png");
  const auto middle = [&](const char* on) {
    return draw(scene(still_layer(fmt::format(R"("size": 2, "clip": {{"file": "s.png", "motion_vectors": {}}})", on))))
        .at(32, 32);
  };
  EXPECT_TRUE(is_near(middle("true"), kRed));
  EXPECT_TRUE(is_near(middle("false"), kBlack));
}

TEST_F(Rendering, APaletteRecoloursAClip) {
  const Image blue = draw(scene(still_layer(R"("size": 2, "palette": "blue", "clip": {"file": "builtin:flame"})")));
  const vec3 light = mean_light(blue);
  EXPECT_GT(light.b, 3 * light.r);
  EXPECT_TRUE(is_near(blue.at(1, 1), kBlack, 0));
}

TEST_F(Rendering, OverexposedFootageDimsToItsOwnColourAndNotToGrey) {
  Image flame(8, 8, {255, 128, 0, 255});
  paste(flame, Image(4, 4, {255, 255, 255, 255}), {2, 2});
  folder_.write("f.png", flame);
  const auto core = [&](float highlights) {
    return draw(scene(still_layer(
                    fmt::format(R"("clip": {{"file": "f.png"}}, "brightness": 0.1, "highlights": {})", highlights))))
        .at(32, 32);
  };
  EXPECT_TRUE(is_near(core(0), {89, 89, 89, 255}));
  // Lifted fivefold to a red of 0.5, with a green of 0.5 x 0.502 ^ 1.5.
  EXPECT_TRUE(is_near(core(0.8F), {188, 117, 0, 255}));
}

TEST_F(Rendering, LightAddsLinearlyAndExposureToneMapAndBloomShapeIt) {
  const std::string quarter = still_layer(R"("brightness": 0.25)");
  EXPECT_NEAR(draw(scene(quarter + "," + quarter)).at(32, 32).r, 188, 1);
  EXPECT_NEAR(draw(scene(quarter, R"("exposure": 1)")).at(32, 32).r, 188, 1);
  Preset hot = scene(still_layer(R"("brightness": 8)"), R"("exposure": -4)");
  EXPECT_NEAR(draw(hot).at(32, 32).r, 188, 1);
  hot.scene.exposure = -3;
  for (const ToneMap tone_map : {ToneMap::kFilm, ToneMap::kAces}) {
    hot.scene.tone_map = tone_map;
    EXPECT_NEAR(draw(hot).at(32, 32).r, 232, 15);
  }
  EXPECT_EQ(draw(hot).at(12, 32).r, 0);
  hot.scene.bloom = 0.5F;
  EXPECT_GT(draw(hot).at(12, 32).r, 20);
  EXPECT_NEAR(draw(hot, 1, {{1024, 1024}}).at(200, 520).r, draw(hot).at(12, 32).r, 4);
}

TEST_F(Rendering, HalfWhiteExportsWithStraightAlphaAndSpreadEdges) {
  const Image picture = draw(scene(covering("#FFFFFF", R"("opacity": 0.5)")), 1, {{64, 64}, Output::kStraight});
  EXPECT_TRUE(is_near(picture.at(32, 32), {255, 255, 255, 128}));
  EXPECT_TRUE(is_near(picture.at(14, 32), {255, 255, 255, 0}));
}

TEST_F(Rendering, ATransparentExportOverAColourEqualsTheViewport) {
  Preset preset = gallery_preset("extra-smoke");
  const Image clear = draw(preset, 200, {{160, 90}, Output::kStraight});
  for (const uint32_t color : {0x000000, 0x808080, 0xFFFFFF}) {
    preset.scene.backdrop.color = rgb(color);
    const Image laid = map_pixels(clear, [&](Rgba c) {
      return to_bytes({glm::mix(to_floats(rgb(color)), vec3(to_floats(c)), to_floats(c).a), 1});
    });
    EXPECT_LT(difference(laid, draw(preset, 200, {{160, 90}})), 0.5);
  }
}

TEST_F(Rendering, LayersDrawInOrderUnlessTheyShareASortGroup) {
  const auto front = [&](int group) {
    return draw(scene(covering("#FF0000",
                               fmt::format(R"("sort_group": {}, "emitter": {{"position": [0, 0, 1]}})", group)) +
                      "," + covering("#00FF00", fmt::format(R"("sort_group": {})", group))))
        .at(32, 32);
  };
  EXPECT_TRUE(is_near(front(0), kGreen));
  EXPECT_TRUE(is_near(front(1), kRed));
}

TEST_F(Rendering, AtEqualDepthsTheYoungestStaysInFrontWhileOthersDie) {
  Preset preset = scene(still_layer(R"("spawn": {"per_step": 1}, "lifetime": [0.2, 0.6], "additive": 0,
    "color_over_life": {"interpolation": "constant", "colors": [[0, "#FF0000"], [0.1, "#00FF00"]]})"));
  for (int step = 40; step < 60; ++step) {
    preset.scene.camera.yaw = static_cast<float>(step - 50);
    EXPECT_TRUE(is_near(draw(preset, step).at(32, 32), kRed));
  }
}

TEST_F(Rendering, BackdropsAreAColourACheckerOrAPicture) {
  folder_.write("b.png", join_cells({Image(8, 4, kRed), Image(8, 4, kBlue)}, {1, 2}));
  const Image picture = draw(scene("", R"("backdrop": {"kind": "image", "image": "b.png"})"));
  EXPECT_TRUE(is_near(picture.at(32, 8), kRed));
  EXPECT_TRUE(is_near(picture.at(32, 56), kBlue));
  const Image checker = draw(scene("", R"("backdrop": {"kind": "checker"})"));
  EXPECT_NE(checker.at(1, 1), checker.at(4, 1));
}

}  // namespace
}  // namespace fw::test
