// Unclipped light, from a clip through the camera.
#include "authoring/clips/light_frames.h"
#include "authoring/clips/sheet_builder.h"
#include "tests/render/rendering.h"

namespace fw::test {
namespace {

class Filming : public Rendering {
 protected:
  void save_light(const std::vector<FloatImage>& frames, ClipInfo info = {}) {
    LightFrames light;
    for (const FloatImage& frame : frames) light.add(frame);
    info.peak = light.peak();
    save_clip(build_sheet(light.take_coded(), info, false), folder_ / "light.png");
  }

  /// A square of the colour of a flame, half as wide as the picture.
  static Preset filmed(const std::string& keys, Rgb color = rgb(0xFF8A20)) {
    Preset preset = preset_of(still_layer(fmt::format(R"("tint": "{}")", format_color(color))), keys);
    preset.scene.camera = scene("").scene.camera;
    preset.scene.tone_map = ToneMap::kCamera;
    preset.scene.bloom = 0;
    return preset;
  }
};

TEST_F(Filming, AClipKeepsEachLevelPastWhite) {
  const std::array levels{0.1F, 1.0F, 7.0F, 40.0F};
  FloatImage frame(32, 32);
  for (int i = 0; i < 32 * 32; ++i) frame.pixels[i] = vec4(1, 0.3F, 0.05F, 0) * levels[i % 32 / 8];
  save_light({frame});
  const FloatImage shown = light_of(scene(still_layer(R"("size": 2, "clip": {"file": "light.png"})")));
  for (int i = 0; i < 4; ++i) {
    const vec4 pixel = shown.at(16 * i + 8, 32);
    EXPECT_NEAR(pixel.r / levels[i], 1, 0.03) << levels[i];
    EXPECT_NEAR(pixel.g / pixel.r, 0.3, 0.02) << levels[i];
    EXPECT_NEAR(pixel.b / pixel.r, 0.05, 0.01) << levels[i];
  }
}

TEST_F(Filming, AClipIsFilteredAsLight) {
  // Filtering its bytes would give about 0.7.
  FloatImage stripes(256, 256);
  for (int i = 0; i < 256 * 256; ++i) stripes.pixels[i] = vec4(i % 2 == 0 ? 20 : 0);
  save_light({stripes});
  EXPECT_NEAR(light_of(scene(still_layer(R"("clip": {"file": "light.png"})"))).at(32, 32).r, 10, 0.3);
  save_light({FloatImage(8, 8, vec4(20)), FloatImage(8, 8, vec4(0))}, {.fps = 30});
  const Preset halfway = scene(still_layer(R"("clip": {"file": "light.png"})"));
  const float first = light_of(halfway, 1).at(32, 32).r;
  EXPECT_NEAR(std::abs(light_of(halfway, 2).at(32, 32).r - first), 10, 0.3);
}

TEST_F(Filming, EachSpriteStaysInOneTakeAndAllTakesArePlayed) {
  save_light(std::vector(12, FloatImage(4, 4, vec4(1))), {.takes = 3});
  Effect effect =
      effect_of(scene(still_layer(R"("spawn": {"burst": 300}, "clip": {"file": "light.png", "random_start": 1})")),
                folder_.path());
  FrameBuilder builder;
  std::vector<int> first;
  for (int step = 0; step < 12; ++step) {
    effect.step();
    std::vector<int> takes;
    for (const Sprite& sprite : std::get<SpriteDraw>(builder.build(effect).layers[0]).sprites) {
      takes.push_back(static_cast<int>(sprite.frame) / 4);
      ASSERT_EQ(static_cast<int>(sprite.next_frame) / 4, takes.back());
    }
    if (step == 0) first = takes;
    ASSERT_EQ(takes, first);
  }
  for (int take = 0; take < 3; ++take) EXPECT_GT(std::ranges::count(first, take), 70) << take;
}

TEST_F(Filming, TheCameraClipsRedThenGreenThenBlue) {
  std::array<int, 3> clips_at{};
  for (int stops = 8; stops >= -2; --stops) {
    const Rgba c = draw(filmed(fmt::format(R"("exposure": {})", stops))).at(32, 32);
    for (int channel = 0; channel < 3; ++channel)
      clips_at[channel] = to_floats(c)[channel] > 0.97F ? stops : clips_at[channel];
    if (stops == 8) {
      EXPECT_TRUE(is_near(c, {255, 255, 255, 255}));
    }
    if (stops == -2) {
      EXPECT_TRUE(c.r > 2 * c.g - 10 && c.b < 10) << int{c.r} << " " << int{c.g} << " " << int{c.b};
    }
  }
  EXPECT_LT(clips_at[0], clips_at[1]);
  EXPECT_LT(clips_at[1], clips_at[2]);
}

TEST_F(Filming, TheCameraKeepsMiddleTonesAndItsToeCrushesDarkOnes) {
  const auto shown = [&](uint32_t color, float toe) {
    return draw(filmed(fmt::format(R"("sensor": {{"toe": {}}})", toe), rgb(color))).at(32, 32);
  };
  EXPECT_TRUE(is_near(shown(0xA06030, 0), {0xA0, 0x60, 0x30, 255}));
  EXPECT_TRUE(is_near(shown(0x181818, 0), {0x18, 0x18, 0x18, 255}));
  EXPECT_LT(shown(0x181818, 1).r, 6);
  EXPECT_GT(shown(0xC0C0C0, 1).r, shown(0xC0C0C0, 0).r - 8);
}

TEST_F(Filming, LightOfTheWhiteBalanceIsGrey) {
  // CIE illuminant A is a black body at 2856 K, with x 0.4476 and y 0.4074.
  const Rgba c = draw(filmed(R"("exposure": -1.5, "sensor": {"white_balance": 2856})", rgb(0xFFB264))).at(32, 32);
  EXPECT_NEAR(c.r, c.g, 6);
  EXPECT_NEAR(c.b, c.g, 8);
}

TEST_F(Filming, SaturationKeepsLumaAndTintMovesGreen) {
  const auto shown = [&](uint32_t color, const char* key) {
    return draw(filmed(fmt::format(R"("sensor": {{"toe": 0, {}}})", key), rgb(color))).at(32, 32);
  };
  // By Rec. 709, the luma of this colour is 106.
  EXPECT_TRUE(is_near(shown(0xA06030, R"("saturation": 0)"), {106, 106, 106, 255}));
  EXPECT_TRUE(is_near(shown(0xA06030, R"("saturation": 1.3)"), {176, 93, 31, 255}, 4));
  const Rgba pink = shown(0x808080, R"("tint": 1)");
  const Rgba green = shown(0x808080, R"("tint": -1)");
  EXPECT_GT(std::min(pink.r, pink.b), pink.g + 20);
  EXPECT_GT(green.g, std::max(green.r, green.b) + 20);
}

TEST_F(Filming, AFullKneeHalvesTheStopsAboveItAndKeepsTheColour) {
  const auto shown = [&](float exposure, int knee) {
    return draw(filmed(fmt::format(R"("exposure": {}, "sensor": {{"knee": {}, "halation": 0}})", exposure, knee),
                       rgb(0xFF8030)))
        .at(32, 32);
  };
  const float at_knee = std::log2(0.36F);
  EXPECT_EQ(shown(at_knee - 1, 1), shown(at_knee - 1, 0));
  EXPECT_TRUE(is_near(shown(at_knee + 4, 1), shown(at_knee + 2, 0), 1));
}

TEST_F(Filming, TheVideoLookRimsAnEdgeAndLeavesTheBackdropAlone) {
  const auto picture = [&](int video) {
    return draw(filmed(fmt::format(R"("backdrop": {{"kind": "checker"}}, "exposure": -2,
                                      "sensor": {{"video": {}, "halation": 0}})",
                                   video),
                       rgb(0xFFFFFF)),
                1, {{540, 540}});
  };
  const Image plain = picture(0);
  const Image video = picture(1);
  EXPECT_EQ(crop(video, {0, 0}, {540, 120}), crop(plain, {0, 0}, {540, 120}));
  EXPECT_TRUE(is_near(video.at(270, 270), plain.at(270, 270), 1));
  const auto rim = [&](int video_look) {
    const Image square = draw(
        filmed(fmt::format(R"("exposure": -2, "sensor": {{"video": {}, "halation": 0}})", video_look), rgb(0xFFFFFF)),
        1, {{540, 540}, Output::kPremultiplied});
    return std::ranges::max(crop(square, {0, 270}, {540, 1}).pixels, {}, &Rgba::g).g - square.at(270, 270).g;
  };
  EXPECT_EQ(rim(0), 0);
  EXPECT_GT(rim(1), 8);
}

TEST_F(Filming, HalationIsRedAndTightAndOnlyAroundWhatClips) {
  const auto picture = [&](int stops) {
    return draw(filmed(fmt::format(R"("exposure": {}, "sensor": {{"halation": 1, "toe": 0}})", stops)), 1,
                {{256, 256}});
  };
  const Image bright = picture(4);
  EXPECT_GT(bright.at(195, 128).r, 60);
  EXPECT_GT(bright.at(195, 128).r, 2 * bright.at(195, 128).g);
  EXPECT_LT(bright.at(225, 128).r, 4);
  EXPECT_EQ(picture(0).at(195, 128).r, 0);
}

TEST_F(Filming, TheShutterStreaksASparkByItsSpeedAndKeepsItsLight) {
  const auto spark = [&](int shutter) {
    Preset preset = scene(still_layer(
        R"("size": 0.25, "facing": "motion", "velocity": [0, 10, 0], "emitter": {"position": [0, -0.1, 0]})"));
    preset.scene.tone_map = ToneMap::kCamera;
    preset.scene.sensor.shutter = static_cast<float>(shutter);
    vec2 sum(0);
    const FloatImage light = light_of(preset);
    for (int y = 0; y < 64; ++y) sum += vec2(light.at(32, y).r > 0 ? 1 : 0, light.at(32, y).r);
    return sum;
  };
  // Half a metre is 16 pixels.
  EXPECT_NEAR(spark(50).x - spark(0).x, 16, 1.5);
  EXPECT_NEAR(spark(50).y / spark(0).y, 1, 0.1);
}

TEST_F(Filming, TheShutterSmearsAClipAlongItsMotion) {
  Image line(32, 32);
  for (int x = 0; x < 32; ++x) line.at(x, 16) = line.at(x, 15) = {255, 255, 255, 255};
  save_clip({{.fps = 10, .motion_scale = 0.25F}, line, Image(4, 4, {128, 1, 0, 255})}, folder_ / "rising.png");
  const auto rows_lit = [&](float shutter) {
    Preset preset = scene(still_layer(R"("size": 2, "clip": {"file": "rising.png", "rate": 1})"));
    preset.scene.tone_map = ToneMap::kCamera;
    preset.scene.sensor.shutter = shutter;
    const FloatImage light = light_of(preset);
    int rows = 0;
    for (int y = 0; y < 64; ++y) rows += light.at(32, y).r > 0.005F ? 1 : 0;
    return rows;
  };
  EXPECT_GE(rows_lit(80), rows_lit(0) + 8);
}

TEST_F(Filming, ALongSmearOfAClipHasNoRibs) {
  Image line(64, 64);
  for (int x = 0; x < 64; ++x) line.at(x, 32) = {255, 255, 255, 255};
  save_clip({{.fps = 10, .motion_scale = 0.125F}, line, Image(4, 4, {128, 1, 0, 255})}, folder_ / "rising.png");
  Preset preset = scene(still_layer(R"("size": 2, "clip": {"file": "rising.png", "rate": 1})"));
  preset.scene.tone_map = ToneMap::kCamera;
  preset.scene.sensor.shutter = 200;
  const FloatImage light = light_of(preset);
  int bands = 0;
  int rows = 0;
  for (int y = 1; y < 64; ++y) {
    const bool lit = light.at(32, y).r > 1e-4F;
    rows += lit ? 1 : 0;
    bands += lit && light.at(32, y - 1).r <= 1e-4F ? 1 : 0;
  }
  EXPECT_EQ(bands, 1);
  // Two frames pass, and each moves it by an eighth.
  EXPECT_NEAR(rows, 16, 3);
}

TEST_F(Filming, CharcoalHasReliefThatTurnsWithTheFire) {
  folder_.write("wall.obj", "v -1 -1 0\nv 1 -1 0\nv 1 1 0\nv -1 1 0\nf 1 2 3 4\n");
  // Beside a smooth wall's, so that only the texture is left.
  const auto texture_lit_from = [&](int x) {
    const auto wall = [&](int grain) {
      const std::string lamp = fmt::format(R"("light": 50, "emitter": {{"position": [{}, 0, 1]}})", x);
      return light_of(scene(still_layer(lamp) + fmt::format(R"(, {{"type": "sprites", "spawn": {{"per_step": 0}},
          "emitter": {{"shape": "mesh", "file": "wall.obj"}}, "body": {{"draw": "solid", "color": "#FFFFFF",
          "charcoal": true, "cracks": 0, "crack_size": 0.4, "grain": {}}}}})",
                                                            grain)));
    };
    FloatImage texture = wall(1);
    const FloatImage smooth = wall(0);
    for (size_t i = 0; i < smooth.pixels.size(); ++i) texture.pixels[i] /= smooth.pixels[i];
    return crop(texture, {8, 8}, {48, 48});
  };
  const FloatImage left = texture_lit_from(-3);
  const FloatImage right = texture_lit_from(3);
  ivec2 sides(0);
  for (size_t i = 0; i < left.pixels.size(); ++i)
    sides += ivec2(left.pixels[i].g > 1.3F * right.pixels[i].g, right.pixels[i].g > 1.3F * left.pixels[i].g);
  EXPECT_GT(std::min(sides.x, sides.y), 48 * 48 / 10);
}

}  // namespace
}  // namespace fw::test
