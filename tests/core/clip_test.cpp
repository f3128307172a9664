#include "authoring/clips/clip_file.h"
#include "authoring/clips/flow.h"
#include "authoring/io/shipped.h"
#include "authoring/presets/file_assets.h"
#include "tests/support.h"

namespace fw::test {
namespace {

/// Each cell's red is its number plus 100.
Image numbered_sheet(ivec2 size, ivec2 grid) {
  Image sheet(size);
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      const ivec2 cell = (2 * ivec2(x, y) + 1) * grid / (2 * size);
      sheet.at(x, y) = {static_cast<uint8_t>(100 + cell.y * grid.x + cell.x), 0, 0, 255};
    }
  }
  return sheet;
}

FloatImage blob_at(vec2 center) {
  FloatImage image(64, 64);
  for (int i = 0; i < 64 * 64; ++i)
    image.pixels[i] = vec4(smoothstep(12, 2, glm::distance(vec2(i % 64, i / 64), center)));
  return image;
}

double step_between(const Clip& clip, size_t a, size_t b) { return difference(clip.frames[a], clip.frames[b]); }

TEST(Sheet, GivesEachCellOnceInReadingOrderEvenIfCellsAreFractional) {
  for (const ivec2 grid : {ivec2(8, 6), ivec2(3, 2), ivec2(1, 7)}) {
    for (const ivec2 size : {grid * 8, ivec2(101, 67)}) {
      const Clip clip = cut_sheet({{.columns = grid.x, .rows = grid.y}, numbered_sheet(size, grid)});
      ASSERT_EQ(clip.frames.size(), grid.x * grid.y);
      for (size_t i = 0; i < clip.frames.size(); ++i) {
        EXPECT_TRUE(std::ranges::all_of(clip.frames[i].pixels, [&](Rgba c) { return c.r == 100 + i; })) << i;
      }
    }
  }
}

TEST(Sheet, AGridThatCannotFitIsRefused) {
  EXPECT_TRUE(fails_with([] { cut_sheet({{.columns = 9}, Image(8, 8)}); }, {"9x1", "8x8"}));
  EXPECT_TRUE(fails_with([] { cut_sheet({{.columns = 2, .frame_count = 3}, Image(8, 8)}); }, {"3 frames", "2x1"}));
}

TEST(Playhead, BlendsAcrossRowEndsWrapsALoopAndHoldsAOneShot) {
  const auto at = [](float position, bool loop) {
    const FramePair pair = frames_at(position, 48, loop);
    return std::tuple(pair.first, pair.second, pair.blend);
  };
  EXPECT_EQ(at(7.5F, true), std::tuple(7, 8, 0.5F));
  EXPECT_EQ(at(47.25F, true), std::tuple(47, 0, 0.25F));
  EXPECT_EQ(at(48, false), std::tuple(47, 47, 0.0F));
}

TEST(ClipFile, ComesBackWithItsSidecarAndMotion) {
  const Folder folder;
  const ClipInfo info{
      .columns = 3, .rows = 2, .frame_count = 5, .fps = 12.5F, .loop = false, .aspect = 0.4F, .pivot = {0.3F, 0.9F}};
  save_clip({info, numbered_sheet({30, 20}, {3, 2}), Image(6, 4)}, folder / "c.png");
  EXPECT_TRUE(holds(read_file(folder / "c.json"),
                    {R"("columns": 3)", R"("alpha": "straight")", R"("image": "c.png")", R"("duration": 80)"}));
  const std::shared_ptr<const Clip> clip = load_clip(folder.path(), {.file = "c.png"});
  ClipInfo expected = info;
  expected.motion_image = "c.motion.png";
  EXPECT_TRUE(clip->info == expected);
  EXPECT_EQ(clip->motion.size(), 5);
}

TEST(ClipFile, NeverReplacesAPresetOrItsOwnSource) {
  const Folder folder;
  folder.write("fire.json", preset_text(""));
  const auto begin = [&](const char* name) {
    const Drafts drafts({sheet_outputs(folder / name, {}), {folder / "white.png"}});
  };
  EXPECT_TRUE(fails_with([&] { begin("fire.png"); }, {"fire.json", "another name"}));
  EXPECT_TRUE(fails_with([&] { begin("white.png"); }, {"its own source"}));
}

TEST(Files, AFailedWriteLeavesTheOldFilesAndNoLitter) {
  const Folder folder;
  folder.write("a.txt", "old");
  const size_t before = folder.files();
  EXPECT_TRUE(fails_with(
      [&] {
        fs::create_directory(folder / "absent");
        Drafts drafts({{{folder / "a.txt"}, {folder / "absent/b.txt"}}});
        fs::remove(folder / "absent");
        drafts.write(folder / "a.txt", "new");
        drafts.write(folder / "absent/b.txt", "new");
        drafts.move_in();
      },
      {"b.txt", "cannot be written"}));
  EXPECT_EQ(read_file(folder / "a.txt"), "old");
  EXPECT_EQ(folder.files(), before);
}

TEST(Flow, FindsAKnownShiftAndMorphsWithoutAGhost) {
  const Flow flow = optical_flow(blob_at({30, 38}), blob_at({34, 28}), {32, 32});
  EXPECT_LT(glm::distance(flow.at(16, 16) * 64.0F, vec2(4, -10)), 1);
  const Image middle = map_pixels(morph(blob_at({30, 38}), blob_at({34, 28}), flow, 0.5F), to_bytes);
  EXPECT_LT(difference(middle, map_pixels(blob_at({32, 33}), to_bytes)), 0.5);
}

TEST(Clips, PassesThatAreMissingOrDoNotFitAreNamedAndOddTakesCountAsOne) {
  const Folder folder;
  folder.write("c.png", Image(12, 4, {255, 255, 255, 255}));
  folder.write("dot.png", Image(1, 1, {255, 0, 0, 255}));
  folder.write("row.png", Image(3, 1, {255, 0, 0, 255}));
  const auto load = [&](const std::string& keys) {
    folder.write("c.json", fmt::format(R"({{"meta": {{"columns": 3, "peak": 8, {}}}}})", keys));
    return load_clip(folder.path(), {.file = "c.png"});
  };
  EXPECT_TRUE(fails_with([&] { load(R"("color_image": "gone.png")"); }, {"gone.png"}));
  EXPECT_TRUE(fails_with([&] { load(R"("color_image": "dot.png")"); }, {"3x1", "1x1"}));
  EXPECT_TRUE(fails_with([&] { load(R"("six_way_positive_image": "row.png")"); }, {"six-way"}));
  EXPECT_EQ(load(R"("takes": 2)")->info.takes, 1);
  const auto red =
      load(R"("color_image": "row.png", "six_way_positive_image": "row.png", "six_way_negative_image": "row.png")");
  EXPECT_LT(glm::distance(red->light[2], vec3(8, 0, 0)), 0.01);
  EXPECT_EQ(red->picture(2).at(3, 3), (Rgba{255, 0, 0, 255}));
}

TEST(ShippedClips, StayClearOfTheirBordersAndLoopWithoutASeam) {
  for (const std::string& name : shipped_names(kClips)) {
    const std::shared_ptr<const Clip> clip = load_clip("", {.file = "builtin:" + name});
    EXPECT_TRUE(find_shipped(kRecipes, name) || find_shipped({"clip-sources/", ".json"}, name)) << name;
    // A steady flame would be torn by the flow that runs through it.
    EXPECT_EQ(clip->motion.size(), name == "candle-flame" ? 0 : clip->frames.size());
    double largest_step = 0;
    for (size_t i = 0; i < clip->frames.size(); ++i) {
      const Image& frame = clip->frames[i];
      for (int x = 0; x < frame.width; ++x) ASSERT_EQ(frame.at(x, 0).a + frame.at(x, frame.height - 1).a, 0) << name;
      for (int y = 0; y < frame.height; ++y) ASSERT_EQ(frame.at(0, y).a + frame.at(frame.width - 1, y).a, 0) << name;
      if (i > 0 && i < 32) largest_step = std::max(largest_step, step_between(*clip, i - 1, i));
    }
    const size_t length = clip->info.take_length();
    for (size_t first = 0; first < clip->frames.size() && clip->info.loop; first += length)
      EXPECT_LT(step_between(*clip, first + length - 1, first), largest_step * 1.2) << name;
  }
}

TEST(ShippedClips, OfRecipesTakeUnderEightMegabytes) {
  size_t total = 0;
  for (const auto& [name, bytes] : shipped_files()) {
    const std::string stem = fs::path(name).stem().stem().string();
    total +=
        (name.starts_with("clips/") || name.starts_with("recipes/")) && find_shipped(kRecipes, stem) ? bytes.size() : 0;
  }
  EXPECT_LT(total, 8'000'000);
}

}  // namespace
}  // namespace fw::test
