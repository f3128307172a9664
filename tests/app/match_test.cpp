#include "authoring/presets/documents.h"
#include "tests/support.h"

namespace fw::test {
namespace {

struct Distances {
  double before = 0;
  double after = 0;
};

Distances match(const Folder& folder, const std::string& reference, const std::string& preset) {
  const Outcome outcome = shell(folder, fmt::format("fw match '{}' {} -o out.json", reference, preset));
  Distances found;
  EXPECT_EQ(std::sscanf(outcome.out.c_str(), "distance before: %lf distance after: %lf", &found.before, &found.after),
            2)
      << outcome.err;
  return found;
}

/// The width and height of what is bright in a render, and its mean colour.
std::pair<vec2, vec3> flame_in(const Folder& folder, const std::string& preset) {
  shell(folder, "fw render " + preset + " --size 240x240 -o r.png");
  const Image image = load_png(folder / "r.png");
  Bounds box;
  vec4 sum(0);
  for (int i = 0; i < 240 * 240; ++i) {
    if (max_of(to_floats(image.pixels[i])) < 0.5) continue;
    box.add(vec3(i % 240, i / 240, 0));
    sum += to_floats(image.pixels[i]);
  }
  return {box.size(), vec3(sum) / sum.a};
}

TEST(Match, FindsTheColourAndTheProportionsOfARenderWhoseValuesAreKnown) {
  const Folder folder;
  folder.write(
      "start.json",
      preset_text(
          R"({"type": "sprites", "spawn": {"per_step": 0.03}, "lifetime": 1.5, "size": 1.6, "velocity": [0, 0, 0],
      "buoyancy": 0, "emitter": {"shape": "point"}, "clip": {"file": "builtin:candle"}})"));
  const std::string truth = "start.json --set /layers/0/width=1.8 --set /layers/0/palette=blue";
  const auto [true_size, true_color] = flame_in(folder, truth);
  fs::rename(folder / "r.png", folder / "truth.png");
  const Distances distances = match(folder, "truth.png", "start.json");
  EXPECT_LT(distances.after, distances.before / 3);
  const auto [size, color] = flame_in(folder, "out.json");
  EXPECT_NEAR(size.x / size.y / (true_size.x / true_size.y), 1, 0.2);
  EXPECT_LT(glm::distance(color, true_color), 0.15);
}

TEST(Match, FindsTheFlickerOfFootageWhoseSpeedIsKnown) {
  const Folder folder;
  folder.write("start.json",
               preset_text(R"({"type": "sprites", "spawn": {"per_step": 0.1}, "clip": {"file": "builtin:tongue"}})"));
  const auto fitted = [&](const char* speed) {
    shell(
        folder,
        fmt::format("fw bake start.json --set /controls/speed={} --size 160x160 --frames 50 --fps 25 -o f.mp4", speed));
    const Distances distances = match(folder, "f.mp4", "start.json");
    EXPECT_LT(distances.after, distances.before);
    Warnings warnings;
    return load_preset(folder / "out.json", warnings).preset.controls.values[Control::kSpeed];
  };
  EXPECT_LT(fitted("0.35"), 0.7);
  EXPECT_GT(fitted("2"), 1.1);
}

TEST(Match, ReachesAnotherCamerasColoursWithoutAPalette) {
  const Folder folder;
  // The clip stands still, since one frame of it is not as bright as another.
  folder.write("start.json", preset_text(R"({"type": "sprites", "spawn": {"burst": 1, "per_step": 0}, "lifetime": 60,
      "size": 1.8, "velocity": [0, 0, 0], "buoyancy": 0, "opacity_over_life": [[0, 1]], "emitter": {"shape": "point"},
      "brightness": 1, "clip": {"file": "builtin:blaze", "rate": 0}})",
                                         R"("tone_map": "camera", "exposure": 1)"));
  const vec3 start = flame_in(folder, "start.json").second;
  const vec3 truth = flame_in(folder, "start.json --set /sensor/saturation=0.8 --set /sensor/tint=0.3").second;
  fs::rename(folder / "r.png", folder / "truth.png");
  match(folder, "truth.png", "start.json");
  EXPECT_LT(glm::distance(flame_in(folder, "out.json").second, truth), glm::distance(start, truth) / 3);
  Warnings warnings;
  EXPECT_TRUE(load_preset(folder / "out.json", warnings).preset.layers[0].sprites()->look.palette.none());
}

TEST(Match, TakesTheColourOfABlastFromItsBrightPartAndKeepsItsShape) {
  const Folder folder;
  const std::string redder = "fireball --set /sensor/tint=0.4 --set /sensor/white_balance=11000 --set /exposure=1.2";
  const auto [start_size, start] = flame_in(folder, "fireball");
  const vec3 truth = flame_in(folder, redder).second;
  ASSERT_TRUE(succeeds(folder, "fw bake " + redder + R"( --size 160x160 --start 1 --frames 25 --fps 25 -o f.mp4 &&
      ffmpeg -v error -i f.mp4 -vf tpad=start_duration=8 late.mp4)"));
  match(folder, "late.mp4", "fireball");
  const auto [size, color] = flame_in(folder, "out.json");
  EXPECT_LT(glm::distance(color, truth), glm::distance(start, truth) / 2);
  EXPECT_NEAR(size.x / size.y / (start_size.x / start_size.y), 1, 0.1);
}

TEST(Match, APictureWithoutAFlameIsRefused) {
  const Folder folder;
  EXPECT_TRUE(holds(shell(folder, "fw match white.png candle -o out.json").err, {"white.png", "flame"}));
  EXPECT_FALSE(fs::exists(folder / "out.json"));
}

TEST(SampleFootage, IsMatched) {
  SKIP_WITHOUT(sample("footage"));
  const Folder folder;
  const Distances distances = match(folder, sample("footage/candle_on_black.mp4"), "candle");
  EXPECT_LT(distances.after, 0.6 * distances.before);
}

TEST(SampleFootage, LeavesAMatchedCandleItsBlueBase) {
  SKIP_WITHOUT(sample("footage"));
  const Folder folder;
  match(folder, sample("footage/candle_on_black.mp4"), "candle");
  flame_in(folder, "out.json");
  EXPECT_GT(std::ranges::count_if(load_png(folder / "r.png").pixels, [](Rgba c) { return c.b > c.r + 20; }), 10);
}

TEST(SampleFootage, ByDayGivesAMatchTheFilmsMeanColour) {
  SKIP_WITHOUT(sample("footage"));
  const Folder folder;
  match(folder, sample("footage/campfire_pot.avi"), "campfire");
  flame_in(folder, "out.json");
  vec4 sum(0);
  for (const Rgba c : load_png(folder / "r.png").pixels) sum += c.r > 200 ? vec4(c.r, c.g, c.b, 1) : vec4(0);
  // The mean of the film's own pixels with a red over 200.
  EXPECT_LT(glm::distance(vec3(sum) / sum.w, vec3(234, 203, 148)), 25);
}

}  // namespace
}  // namespace fw::test
