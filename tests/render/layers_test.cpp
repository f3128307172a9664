// Layers that share a sort group or a video.
#include <deque>
#include "tests/render/rendering.h"

namespace fw::test {
namespace {

/// Each has another set of the shader's features.
constexpr std::array kLooks{
    R"("clip": {"file": "builtin:glow"}, "additive": 0, "color_over_life": "blue")",
    R"("clip": {"file": "builtin:flame"}, "additive": 1, "warp": {"amount": 0.2}, "facing": "upright")",
    R"("clip": {"file": "builtin:smoke-puff"}, "additive": 0.3, "palette": "flame", "rotation": [0, 360])",
    R"("clip": {"file": "builtin:spark"}, "additive": 0.6, "detail": {"amount": 0.7})",
    R"("clip": {"file": "builtin:glow", "filter": "pixel"}, "additive": 0, "color_over_life": "green")"};

std::string mixed_layers(size_t layers, int sprites, float size) {
  std::string text;
  for (size_t i = 0; i < layers; ++i) {
    text +=
        (i > 0 ? "," : "") +
        still_layer(fmt::format(
            R"({}, "stream": {}, "sort_group": 1, "size": {}, "capacity": {}, "spawn": {{"burst": {}}}, "emitter": {{"shape": "box", "size": [1.6, 1.6, 1.6]}})",
            kLooks[i], i, size, sprites, sprites));
  }
  return text;
}

/// The same picture with a layer of its own for each sprite, from far to near.
Frame one_by_one(const Frame& frame) {
  const View view(frame.scene.camera, 1);
  std::vector<SpriteDraw> singles;
  for (const LayerDraw& layer : frame.layers) {
    const auto& all = std::get<SpriteDraw>(layer);
    for (const Sprite& sprite : all.sprites) singles.emplace_back(all).sprites = {&sprite, 1};
  }
  std::ranges::stable_sort(singles, std::greater(),
                           [&](const SpriteDraw& draw) { return view.depth(draw.sprites[0].position); });
  Frame apart = frame;
  apart.layers.assign(singles.begin(), singles.end());
  return apart;
}

TEST_F(Rendering, FinelyMixedLayersLookAsIfEachSpriteWereDrawnAlone) {
  for (const size_t count : {2, 3, 5}) {
    Effect effect = effect_of(scene(mixed_layers(count, 200, 0.5F)));
    effect.seek(7);
    FrameBuilder builder;
    const Frame& frame = builder.build(effect);
    Frame apart = one_by_one(frame);
    std::deque<LookSettings> looks;
    for (LayerDraw& layer : apart.layers) {
      auto& draw = std::get<SpriteDraw>(layer);
      looks.emplace_back(*draw.look).sort_group = 0;
      draw.look = &looks.back();
    }
    const Image mixed = renderer_.render_image(frame, {{96, 96}});
    EXPECT_GT(brightness(mixed), 80);
    EXPECT_LT(difference(mixed, renderer_.render_image(apart, {{96, 96}})), 0.05) << count;
  }
}

TEST_F(Rendering, TwoLayersOfFiveThousandInOneSortGroupAreOneDrawCall) {
  Effect effect = effect_of(scene(mixed_layers(2, 5000, 0.02F)));
  effect.seek(1);
  FrameBuilder builder;
  const Frame& frame = builder.build(effect);
  SpriteBatches batches;
  Programs programs;
  TextureCache textures;
  batches.sort({frame, View(frame.scene.camera, 1), {64, 64}, programs, textures});
  ASSERT_EQ(batches.at(0).size(), 1);
  EXPECT_EQ(batches.at(0)[0].count, 10000);
  EXPECT_TRUE(batches.at(1).empty());
}

TEST_F(Rendering, TwoLayersPlayOneVideoEachAtItsOwnRate) {
  for (int i = 0; i < 40; ++i)
    folder_.write(fmt::format("{}.png", i), Image(32, 32, {static_cast<uint8_t>(50 + 5 * i), 0, 0, 255}));
  ffmpeg(folder_, "-framerate 10 -i %d.png -c:v ffv1 v.mkv");
  const auto layer = [](int rate) {
    return still_layer(fmt::format(R"("stream": {0}, "clip": {{"file": "v.mkv", "rate": {0}}})", rate));
  };
  Effect effect = effect_of(scene(layer(1) + "," + layer(3)), folder_.path());
  effect.seek(60);
  FrameBuilder builder;
  const Frame& frame = builder.build(effect);
  // Frames 10 and 30, less the black level of 6%.
  EXPECT_NEAR(std::get<SpriteDraw>(frame.layers[0]).live->at(16, 16).r, (100 - 15.3) / 0.94, 2);
  EXPECT_NEAR(std::get<SpriteDraw>(frame.layers[1]).live->at(16, 16).r, (200 - 15.3) / 0.94, 2);
}

}  // namespace
}  // namespace fw::test
