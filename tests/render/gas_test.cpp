#include "render/backends/gpu_gas.h"
#include "tests/gas_support.h"
#include "tests/render/rendering.h"

namespace fw::test {
namespace {

class GasPicture : public Rendering {
 protected:
  /// The picture is 64 pixels and 2 m a side, with the source in the middle of its bottom edge.
  static Preset seen(const std::string& keys, const std::string& scene = "", const std::string& others = "") {
    Preset preset = pool_fire(keys, kPlain + (scene.empty() ? "" : "," + scene), others);
    preset.scene.camera.target.y = 1;
    return preset;
  }
  static vec3 light_in(const Image& image, ivec2 corner = {0, 0}, ivec2 size = {64, 64}) {
    vec3 sum(0);
    for (const Rgba pixel : crop(image, corner, size).pixels) sum += srgb_to_linear(to_floats(pixel));
    return sum;
  }
  /// A cold, thick cloud in the middle of the picture, which neither rises nor thins.
  static constexpr const char* kCloud =
      R"("flame": 0, "smoke": 400, "smoke_life": 1000, "buoyancy": 0, "flicker": 0, "power": 200,
    "duration": 0.1, "detail": 0, "box": {"size": [1.2, 1.2, 1.2], "position": [0, 1, 0]},
    "emitter": {"shape": "sphere", "radius": 0.3, "thickness": 1, "position": [0, 1, 0]})";
};

TEST_F(GasPicture, AFlameIsBlueAtItsBaseAndWarmAboveOrTakesItsPalette) {
  const Image flame = draw(seen(R"("resolution": 48, "blue": 2, "blue_reach": 2)"), 50, {{128, 128}});
  const vec3 base = light_in(flame, {48, 126}, {32, 2});
  const vec3 above = light_in(flame, {0, 0}, {128, 112});
  EXPECT_GT(base.b / base.r, 10 * above.b / above.r);
  EXPECT_GT(above.r, 1.5 * above.g);
  EXPECT_GT(above.g, 2 * above.b);
  const vec3 green = light_in(draw(seen(R"("palette": {"colors": [[0, "#00FF00"], [1, "#00FF00"]]})"), 50));
  EXPECT_GT(green.g, 5);
  EXPECT_EQ(green.r + green.b, 0);
}

TEST_F(GasPicture, TearsOpenHolesWhereThereWasFlame) {
  const auto flame = [&](int tears) {
    return draw(seen(fmt::format(R"("resolution": 48, "blue": 0, "tears": {})", tears)), 50, {{128, 128}});
  };
  const Image whole = flame(0);
  const Image torn = flame(1);
  int holes = 0;
  int left = 0;
  for (size_t i = 0; i < whole.pixels.size(); ++i) {
    if (whole.pixels[i].r > 60) ++(torn.pixels[i].r < 10 ? holes : left);
  }
  EXPECT_GT(holes, left / 50);
  EXPECT_GT(left, holes);
}

TEST_F(GasPicture, ADraftsLongerStepsMissNoPartOfTheFlame) {
  const Preset preset = seen(R"("resolution": 48, "smoke": 0)");
  const Image whole = draw(preset, 50, {{256, 256}});
  const Image draft = draw(preset, 50, {.size = {256, 256}, .draft = true});
  int bright = 0;
  int missed = 0;
  for (int i = 0; i < 256 * 256; ++i) {
    if (whole.pixels[i].r < 80) continue;
    ++bright;
    // An edge may fall into the next pixel.
    int near = 0;
    for (int k = 0; k < 9; ++k) near = std::max<int>(near, draft.clamped(i % 256 + k % 3 - 1, i / 256 + k / 3 - 1).r);
    missed += near < whole.pixels[i].r / 2 ? 1 : 0;
  }
  EXPECT_GT(bright, 500);
  EXPECT_LT(missed, bright / 100);
}

TEST_F(GasPicture, SootTakesLightByBeersLaw) {
  Preset thin = seen(kCloud);
  thin.layers[0].gas()->flow.smoke = 3;
  Effect effect = effect_of(thin);
  effect.seek(10);
  const float cell = effect.gas(0).cell_size();
  double depth = 0;
  for_gas(effect, kSoot, [&](vec3 at, float soot) {
    depth += std::abs(at.x) < cell && std::abs(at.y - 1) < cell ? soot * cell / 4 : 0;
  });
  const Image picture = renderer_.render_image(FrameBuilder().build(effect), {{64, 64}, Output::kPremultiplied});
  EXPECT_GT(depth, 0.5);
  EXPECT_NEAR(picture.at(32, 32).a / 255.0, 1 - std::exp(-depth), 0.05);
}

TEST_F(GasPicture, SmokeShadesItselfAndIsLitByAFire) {
  const std::string white = kCloud + std::string(R"(, "smoke_color": "#C0C0C0")");
  const Image cloud = draw(seen(white), 10);
  EXPECT_GT(cloud.at(32, 26).g, cloud.at(32, 38).g + 30);
  EXPECT_NEAR(draw(seen(white + R"(, "shadow": 0)"), 10).at(32, 38).g, 0xC0, 8);
  const std::string lamp = still_layer(
      R"("spawn": {"burst": 1}, "size": 0.2, "light": 4, "tint": "#FF0000", "emitter": {"position": [0.7, 1, 0.4]})");
  const Image lit = draw(seen(white, "", lamp), 10);
  EXPECT_GT(lit.at(38, 32).r - lit.at(38, 32).g, 2 * (lit.at(25, 32).r - lit.at(25, 32).g) + 10);
}

TEST_F(GasPicture, StandsAmongSolidsAndSpritesWhateverTheirOrder) {
  const auto middle = [&](float z, bool sprite_first) {
    Preset preset = seen(kCloud, R"("firelight": {"strength": 0})",
                         still_layer(fmt::format(R"("spawn": {{"burst": 1}}, "size": 0.3,
      "tint": "#00FF00", "emitter": {{"position": [0, 1, {}]}})",
                                                 z)));
    if (sprite_first) std::swap(preset.layers[0], preset.layers[1]);
    return draw(preset, 10).at(32, 32).g;
  };
  for (const bool sprite_first : {false, true}) {
    EXPECT_GT(middle(1, sprite_first), 250);
    EXPECT_LT(middle(-1, sprite_first), 80);
  }
  const auto behind_wall = [&](float z) {
    return light_in(
               draw(seen("", fmt::format(
                                 R"("colliders": [{{"position": [0, 1, {}], "size": [3, 3, 0.1], "draw": "holdout"}}])",
                                 z)),
                    40))
        .r;
  };
  EXPECT_EQ(behind_wall(1), 0);
  EXPECT_GT(behind_wall(-1), 5);
}

TEST_F(GasPicture, GivesAboutTheSameLightFromAnySideAndFromInside) {
  Preset preset = seen(R"("brightness": 0.2)");
  const float front = light_in(draw(preset, 40)).r;
  preset.scene.camera.yaw = 125;
  EXPECT_NEAR(light_in(draw(preset, 40)).r, front, front * 0.25);
  preset.scene.camera = {{0, 0.2F, 0}, 0, 0, 0.05F, 60};
  EXPECT_GT(light_in(draw(preset, 40)).r, 5);
}

TEST_F(GasPicture, LightsTheGroundIsReflectedAndBendsTheAir) {
  const auto ground = [&](const std::string& keys, const std::string& more) {
    Preset preset = seen(keys, R"("firelight": {"ambient": "#000000"}, "ground": {"visible": true)" + more + "}");
    preset.scene.camera.target.y = 0;
    preset.scene.camera.pitch = 20;
    return light_in(draw(preset, 40), {24, 36}, {16, 20}).r;
  };
  EXPECT_EQ(ground(R"("light": 0)", ""), 0);
  EXPECT_GT(ground("", ""), 0.5);
  EXPECT_GT(ground(R"("light": 0)", R"(, "reflection": 1)"), 0.5);
  const auto over_checker = [&](const std::string& shimmer) {
    return draw(seen(R"("brightness": 0, "blue": 0, "shimmer": )" + shimmer, R"("backdrop": {"kind": "checker"})"), 40,
                {{128, 128}});
  };
  const Image bent = over_checker("3");
  EXPECT_GT(difference(bent, over_checker("0")), 0.02);
  EXPECT_EQ(crop(bent, {0, 0}, {30, 128}), crop(over_checker("0"), {0, 0}, {30, 128}));
}

TEST_F(GasPicture, ShowsNoWallOfABoxThatIsTooSmall) {
  const Image cut = draw(
      seen(
          R"("power": 300, "smoke": 30, "smoke_color": "#FFFFFF", "box": {"size": [0.8, 1, 0.8], "position": [0, 0.5, 0]})"),
      50, {{64, 64}, Output::kPremultiplied});
  EXPECT_GT(cut.at(32, 44).a, 200);
  for (int x = 0; x < 64; ++x) EXPECT_LT(cut.at(x, 32).a, 12) << x;
}

TEST_F(GasPicture, TheShutterSmearsAlongTheRealVelocity) {
  // A cloud that a wind of 1 m/s carries: a picture's width in two seconds.
  Preset drifting = seen(kCloud + std::string(R"(, "smoke_color": "#FFFFFF", "shadow": 0)"), R"("wind": [2, 0, 0])");
  drifting.layers[0].gas()->fuel.duration = 0.02F;
  drifting.layers[0].gas()->flow.smoke = 2000;
  Effect effect = effect_of(drifting);
  effect.seek(5);
  const FloatImage motion =
      renderer_.render(FrameBuilder().build(effect), {{64, 64}, Output::kGasMotion}).read_floats();
  EXPECT_NEAR(motion.at(34, 32).x / motion.at(34, 32).a, 0.5, 0.03);
  EXPECT_NEAR(motion.at(34, 32).y, 0, 0.02);

  Preset open = drifting;
  open.layers[0].gas()->look.shutter = 120;
  const Image sharp = draw(drifting, 5);
  const Image smeared = draw(open, 5);
  const auto change = [&](ivec2 corner, ivec2 size) {
    return difference(crop(sharp, corner, size), crop(smeared, corner, size));
  };
  EXPECT_GT(change({16, 31}, {36, 2}), 3 * change({34, 14}, {2, 36}));
}

TEST_F(GasPicture, EachDebugViewShowsItsOwnField) {
  std::vector<Image> views;
  for (const DebugView view :
       {DebugView::kNone, DebugView::kGasFuel, DebugView::kGasHeat, DebugView::kGasSoot, DebugView::kGasVelocity}) {
    const Image image = draw(seen(R"("smoke": 3)"), 40, {.size = {64, 64}, .debug = view});
    for (const Image& other : views) EXPECT_GT(difference(image, other), 0.2);
    views.push_back(image);
  }
  // Rising gas is green.
  EXPECT_GT(views.back().at(32, 48).g, views.back().at(32, 48).r + 30);
}

class GpuGasTest : public GasPicture {
 protected:
  static Effect on(Backend backend, const Preset& preset) {
    Effect effect = effect_of(preset);
    use_gas_backend(effect, backend);
    return effect;
  }

  static void expect_same_fields(const Effect& cpu, const Effect& gpu, double tolerance) {
    ASSERT_EQ(gpu.gas(0).gas().grid().in_memory(), nullptr);
    ASSERT_TRUE(cpu.gas(0).gas().window() == gpu.gas(0).gas().window());
    const Volume a = cpu.gas(0).gas().grid().read();
    const Volume b = gpu.gas(0).gas().grid().read();
    for (int channel = 0; channel < kGasChannels; ++channel) {
      float most = 0;
      float worst = 0;
      for_each_cell(ivec3(0), a.size(), [&](ivec3 cell) {
        most = std::max(most, std::abs(a.at(channel, cell)));
        worst = std::max(worst, std::abs(a.at(channel, cell) - b.at(channel, cell)));
      });
      EXPECT_GT(most, 0) << channel;
      EXPECT_LT(worst, tolerance * most) << channel;
    }
  }
};

TEST_F(GpuGasTest, HasTheProcessorsFieldsAndPictureAfterTenSteps) {
  const std::string keys =
      R"("resolution": 40, "power": 80, "smoke": 5, "gusts": 3, "viscosity": 3, "diffusion": 5, "steadiness": 2)";
  const std::string scene =
      R"("wind": [1, 0, 0.5], "ground": {"visible": true}, "colliders": [{"shape": "sphere", "size": [0.2, 0.2, 0.2]}],
    "tracks": {"/colliders/0/position": {"keys": [[0, [-0.1, 0.15, 0]], [1, [0.5, 0.3, 0]]]}})";
  for (const char* more :
       {"", R"(, "burst": 20, "collision": {"ground": false}, "emitter": {"position": [0, 0.4, 0]})"}) {
    Effect cpu = on(Backend::kCpu, seen(keys + more, scene));
    Effect gpu = on(Backend::kGpu, seen(keys + more, scene));
    cpu.step(10);
    gpu.step(10);
    expect_same_fields(cpu, gpu, 0.002);
    const Image picture = renderer_.render_image(FrameBuilder().build(cpu), {{64, 64}});
    EXPECT_LT(difference(renderer_.render_image(FrameBuilder().build(gpu), {{64, 64}}), picture), 0.05);
  }
}

TEST_F(GpuGasTest, StandsAndPuffsAsTheProcessorsDoes) {
  const auto watched = [](Backend backend) {
    Effect effect = on(
        backend,
        pool_fire(R"("resolution": 40, "flicker": 0, "box": {"size": [0.6, 1.05, 0.6], "position": [0, 0.525, 0]})"));
    effect.step(60);
    return watch(effect, 0.3F, 2.5);
  };
  const Puffing cpu = watched(Backend::kCpu);
  const Puffing gpu = watched(Backend::kGpu);
  EXPECT_NEAR(gpu.height, cpu.height, cpu.height * 0.1);
  EXPECT_NEAR(gpu.hertz, cpu.hertz, cpu.hertz * 0.1);
}

TEST_F(GpuGasTest, SeeksLoopsAndHandsItsCellsBack) {
  const Preset preset = pool_fire(R"("resolution": 16, "smoke": 1, "smoke_life": 0.1)", R"("loop_steps": 20)");
  Effect gpu = on(Backend::kGpu, preset);
  const int64_t start = gpu.gas(0).loop_start();
  gpu.seek(start + 15);
  const uint64_t in_seam = gpu.state_hash();
  gpu.step(20);
  EXPECT_EQ(gpu.state_hash(), in_seam);
  gpu.seek(3);
  gpu.seek(start + 15);
  EXPECT_EQ(gpu.state_hash(), in_seam);
  Effect copy = gpu.clone();
  EXPECT_NE(copy.gas(0).gas().grid().in_memory(), nullptr);
  EXPECT_EQ(copy.state_hash(), in_seam);
}

}  // namespace
}  // namespace fw::test
