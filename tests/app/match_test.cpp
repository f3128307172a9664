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

}  // namespace
}  // namespace fw::test
