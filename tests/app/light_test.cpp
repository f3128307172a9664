// Unclipped and six-way light on their ways in and out, through the command line.
#include <nlohmann/json.hpp>

#include "authoring/images/exr_encode.h"
#include "authoring/io/shipped.h"
#include "authoring/presets/documents.h"
#include "core/assets/hdr_coding.h"
#include "tests/support.h"

namespace fw::test {
namespace {

constexpr const char* kSmallGas = R"({"type": "gas", "resolution": 24, "brightness": 12, "smoke": 6,
  "bake": {"cell": [32, 48], "frames": 4, "takes": 2, "loop": false, "warm_up": 0.5}})";

float brightest_in(const Clip& clip, int frame) {
  const HdrCoding coding(clip.info.peak);
  float most = 0;
  for (const Rgba c : clip.frames[frame].pixels) most = std::max(most, coding.light(c).r);
  return most;
}

TEST(Passes, SixWayLightAndNormalsOfABallFollowLambert) {
  const Folder folder;
  folder.write("ball.json", preset_text(still_layer(R"("size": 0.1, "emitter": {"position": [-0.9, 0.9, 0]})"), R"(
    "colliders": [{"shape": "sphere", "size": [1.6, 1.6, 1.6], "grain": 0}], "tone_map": "none", "bloom": {"strength": 0},
    "camera": {"target": [0, 0, 0], "yaw": 0, "pitch": 0, "distance": 100, "field_of_view": 1.146})"));
  for (const char* turned : {"", "--set /camera/yaw=70 --set /camera/pitch=30"}) {
    ASSERT_TRUE(succeeds(folder, fmt::format("fw bake ball.json {} --passes six-way,Normal --frames 1 --start 0.1 "
                                             "--size 64x64 --framing camera -o b.png",
                                             turned)));
    const Image positive = load_png(folder / "b.six-way-positive.png");
    const Image negative = load_png(folder / "b.six-way-negative.png");
    const Image normals = load_png(folder / "b.normal.png");
    for (const ivec2 pixel : {ivec2(45, 32), ivec2(20, 22), ivec2(32, 48)}) {
      const vec2 across = (vec2(pixel) + 0.5F - 32.0F) / 25.6F * vec2(1, -1);
      const vec3 normal(across, std::sqrt(1 - glm::dot(across, across)));
      const vec3 right_top_back = normal * vec3(1, 1, -1);
      EXPECT_LT(glm::distance(to_floats(positive.at(pixel.x, pixel.y)), vec4(glm::max(right_top_back, 0.0F), 1)), 0.05);
      EXPECT_LT(glm::distance(to_floats(negative.at(pixel.x, pixel.y)), vec4(glm::max(-right_top_back, 0.0F), 0)),
                0.05);
      EXPECT_LT(glm::distance(vec3(to_floats(normals.at(pixel.x, pixel.y))) * 2.0F - 1.0F, normal), 0.06);
    }
    EXPECT_EQ(positive.at(62, 62).a, 0);
    if (*turned == '\0') {
      EXPECT_EQ(negative.at(3, 3).a, 255) << "the sprite only emits";
    }
  }
  EXPECT_EQ(load_clip(folder.path(), {.file = "b.png"})->six_way.size(), 2);
}

TEST(Passes, AnUnknownOneAndAFileThatCannotHoldThemAreRefused) {
  const Folder folder;
  EXPECT_TRUE(
      holds(shell(folder, "fw bake doom --passes six-way,colour -o a.png").err, {"--passes", "colour", "normal"}));
  EXPECT_TRUE(holds(shell(folder, "fw bake doom --passes normal -o a.gif").err, {"passes", ".png"}));
  EXPECT_FALSE(fs::exists(folder / "a.png") || fs::exists(folder / "a.gif"));
}

TEST(LightClips, GasGivesTakesThatDifferWithLightPastWhiteAndSixWaySmoke) {
  const Folder folder;
  folder.write("gas.json", preset_text(kSmallGas));
  ASSERT_TRUE(succeeds(
      folder,
      "fw clip simulate gas.json -o c.png && fw clip simulate gas.json --set /layers/0/bake/hdr=false -o plain.png"));
  const auto clip = load_clip(folder.path(), {.file = "c.png"});
  ASSERT_EQ(clip->frames.size(), 8);
  EXPECT_EQ(clip->six_way.size(), 16);
  EXPECT_GT(brightest_in(*clip, 0), 5);
  EXPECT_GT(difference(clip->frames[0], clip->frames[4]), 2);
  const auto plain = load_clip(folder.path(), {.file = "plain.png"});
  EXPECT_TRUE(!plain->is_hdr() && plain->six_way.empty());
}

TEST(LightClips, ExrFootageKeepsItsLightUnlessAskedNotTo) {
  const Folder folder;
  const std::array levels{0.5F, 3.0F, 24.0F};
  for (int i = 0; i < 3; ++i) {
    FloatImage frame(64, 64, vec4(0, 0, 0, 1));
    paste(frame, FloatImage(20, 30, vec4(vec3(1, 0.25F, 0.02F) * levels[i], 1)), {22, 17});
    folder.write(fmt::format("f_{}.exr", i), encode_exr(frame));
  }
  for (const char* key : {"none", "auto"}) {
    ASSERT_TRUE(succeeds(folder, fmt::format("fw clip import 'f_#.exr' --once --key {} --crop none -o c.png", key)));
    const auto clip = load_clip(folder.path(), {.file = "c.png"});
    ASSERT_TRUE(clip->is_hdr());
    for (int i = 0; i < 3; ++i) {
      const Image& frame = clip->frames[i];
      const vec3 light = HdrCoding(clip->info.peak).light(frame.at(frame.width / 2, frame.height / 2));
      EXPECT_NEAR(light.r / levels[i], 1, 0.05) << key;
      EXPECT_NEAR(light.g / light.r, 0.25, 0.02) << key;
    }
  }
  ASSERT_TRUE(succeeds(folder, "fw clip import 'f_#.exr' --once --hdr off -o plain.png"));
  EXPECT_EQ(sidecar_of(folder / "plain.png").peak, 0);
}

TEST(LightClips, APackCanShrinkThemAndKeepsTheirLight) {
  const Folder folder;
  folder.write("p.json", preset_text(R"({"type": "sprites", "clip": {"file": "builtin:lick"}},
    {"type": "sprites", "role": "smoke", "clip": {"file": "builtin:haze"}}, {"type": "sprites", "clip": {"file": "builtin:tongue"}})"));
  ASSERT_TRUE(succeeds(
      folder, "fw export p.json --to pack -o whole.json && fw export p.json --to pack --clip-size 64 -o small.json"));
  EXPECT_LT(fs::file_size(folder / "small.json"), fs::file_size(folder / "whole.json") / 3);
  Warnings warnings;
  const Effect whole = effect_of(load_preset(folder / "whole.json", warnings).preset);
  const Effect small = effect_of(load_preset(folder / "small.json", warnings).preset);
  for (size_t layer = 0; layer < 3; ++layer) {
    const Clip& before = *whole.sprites(layer).clip;
    const Clip& after = *small.sprites(layer).clip;
    EXPECT_EQ(after.frames[0].height, 64);
    EXPECT_EQ(after.info, before.info);
    EXPECT_EQ(after.six_way.size(), before.six_way.size());
    EXPECT_NEAR(after.light[5].r / before.light[5].r, 1, 0.08) << layer;
  }
}

TEST(LightClips, WhatIsEmbeddedStaysUnderFortyMegabytes) {
  size_t bytes = 0;
  for (const EmbeddedFiles* files : {&shipped_files(), &font_files()}) {
    for (const auto& file : *files) bytes += file.second.size();
  }
  EXPECT_LT(bytes, 40'000'000);
}

}  // namespace
}  // namespace fw::test
