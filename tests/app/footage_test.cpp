#include "authoring/footage/import.h"
#include "authoring/footage/regions.h"
#include "authoring/footage/video_player.h"
#include "authoring/presets/file_assets.h"
#include "core/base/text.h"
#include "tests/support.h"

namespace fw::test {
namespace {

constexpr ivec2 kSize(161, 121);

/// An orange flame on X = 100, from Y = 70 up, that sways with a period of 30 frames over a block of steady wax.
Image candle_frame(int frame, Rgba background) {
  Image image(kSize, background);
  const float sway = 6 * sin_turns(frame / 30.0);
  const float height = 42 + 8 * sin_turns(frame / 15.0 + 0.1);
  for (int y = 0; y < kSize.y; ++y) {
    for (int x = 0; x < kSize.x; ++x) {
      const float up = static_cast<float>(70 - y) / height;
      const float inside =
          smoothstep(1, 0.6F, glm::length(vec2((static_cast<float>(x) - 100 - sway * up) / 9, 2 * up - 1)));
      image.at(x, y) = to_bytes(glm::mix(to_floats(background), vec4(1, 0.8F, 0.35F, 1), inside));
      if (y > 75 && std::abs(x - 100) < 30) image.at(x, y) = {255, 170, 20, 255};
    }
  }
  return image;
}

fs::path write_candle(const Folder& folder, int frames, Rgba background = {6, 4, 4, 255}) {
  for (int i = 0; i < frames; ++i) folder.write(fmt::format("seq/{}.png", i), candle_frame(i, background));
  return folder / "seq";
}

Sheet imported(const fs::path& source, const ImportSettings& settings = {}) {
  Warnings warnings;
  return import_clip(source, settings, warnings);
}

const ImportSettings kUntouched{.loop = LoopChoice::kOnce, .crop = Automatic::kNone, .key = Automatic::kNone};

void expect_clean_flame(const Sheet& sheet) {
  const Clip clip = cut_sheet(sheet);
  double usual = 0;
  for (size_t i = 0; i < clip.frames.size(); ++i) {
    const Image& frame = clip.frames[i];
    for (int x = 0; x < frame.width; ++x) ASSERT_EQ(frame.at(x, 0).a + frame.at(x, frame.height - 1).a, 0);
    for (int y = 0; y < frame.height; ++y) ASSERT_EQ(frame.at(0, y).a + frame.at(frame.width - 1, y).a, 0);
    if (i > 0) usual = std::max(usual, difference(clip.frames[i - 1], frame));
  }
  EXPECT_TRUE(std::has_single_bit<unsigned>(clip.frames[0].width) &&
              std::has_single_bit<unsigned>(clip.frames[0].height));
  EXPECT_TRUE(clip.info.loop);
  EXPECT_LE(difference(clip.frames.back(), clip.frames[0]), usual * 1.2);
  EXPECT_GT(std::ranges::max(clip.frames[0].pixels, {}, &Rgba::a).a, 200);
  // No dark fringe: what is faint is so by its alpha, not its colour.
  EXPECT_TRUE(std::ranges::all_of(sheet.image.pixels, [](Rgba c) {
    return c.a < 16 || std::max({c.r, c.g, c.b}) > 160;
  }));
}

TEST(Import, FindsTheFlameWithoutItsWaxAndItsTruePeriod) {
  const Folder folder;
  const Sheet sheet = imported(write_candle(folder, 53));
  expect_clean_flame(sheet);
  EXPECT_EQ(sheet.info.frame_count, 30);
  EXPECT_NEAR(sheet.info.aspect, 0.47, 0.12);
  EXPECT_NEAR(sheet.info.pivot.x, 0.5, 0.1);
  EXPECT_GT(sheet.info.pivot.y, 0.8);
  EXPECT_FALSE(std::ranges::any_of(sheet.image.pixels, [](Rgba c) { return c.a > 128 && c.b < 40; }));
}

TEST(Import, KeysOutAStillBackground) {
  const Folder folder;
  const Sheet sheet = imported(write_candle(folder, 53, {70, 90, 110, 255}));
  expect_clean_flame(sheet);
  EXPECT_FALSE(std::ranges::any_of(sheet.image.pixels, [](Rgba c) { return c.a > 16 && c.b > c.r; }));
}

TEST(Import, LeavesOutTheGlintsAndTheWaxThatACandleLights) {
  const Folder folder;
  for (const Rgba background : {Rgba{6, 4, 4, 255}, Rgba{70, 56, 60, 255}}) {
    for (int i = 0; i < 60; ++i) {
      Image frame = candle_frame(i, background);
      // Its reflection in a glass sways against it, as bright as it is, and green so that it can be found.
      const int sway = nearest_int(4 * sin_turns(i / 30.0));
      paste(frame, Image(8, 12, {160, 255, 135, 255}), {121 - sway, 26});
      paste(frame, Image(5, 6 + sway, {160, 255, 135, 255}), {79, 44});
      folder.write(fmt::format("seq/{}.png", i), frame);
    }
    const auto glints = [&](const char* options) {
      EXPECT_TRUE(succeeds(folder, fmt::format("fw clip import seq -o c.png {}", options)));
      const Image sheet = load_png(folder / "c.png");
      EXPECT_GT(std::ranges::count_if(sheet.pixels, [](Rgba c) { return c.a > 200 && c.r > c.g; }),
                sheet.pixels.size() / 20);
      return std::ranges::count_if(sheet.pixels, [](Rgba c) { return c.a > 24 && c.g > c.r + 20; });
    };
    EXPECT_EQ(glints(""), 0);
    EXPECT_GT(glints("--keep all"), 1000);
  }
}

TEST(Import, TwoFlamesAreBothKept) {
  const Folder folder;
  for (int i = 0; i < 60; ++i) {
    Image frame = candle_frame(i, {6, 4, 4, 255});
    paste(frame, crop(candle_frame(i + 11, {6, 4, 4, 255}), {80, 0}, {40, 75}), {30, 0});
    folder.write(fmt::format("seq/{}.png", i), frame);
  }
  EXPECT_GT(imported(folder / "seq").info.aspect, 1);
}

TEST(Import, ALongBurstOutOfTheDarkIsAOneShotWithoutItsEmptyEnds) {
  const Folder folder;
  write_candle(folder, 60);
  ffmpeg(folder, "-i seq/%d.png -vf tpad=start=80:stop=60:color=black -pix_fmt yuv444p -crf 8 burst.mp4");
  const Sheet sheet = imported(folder / "burst.mp4");
  EXPECT_FALSE(sheet.info.loop);
  EXPECT_NEAR(sheet.info.frame_count, 60, 1);
}

TEST(Import, ClosesASeamThatTheFootageLeavesOpen) {
  const Folder folder;
  expect_clean_flame(imported(write_candle(folder, 28), {.frames = 20}));
}

TEST(Import, TakesAFolderInNumericOrder) {
  const Folder folder;
  for (int i = 0; i < 12; ++i)
    folder.write(fmt::format("seq/Take {}.{}", i, i % 2 != 0 ? "PNG" : "png"),
                 Image(8, 8, {static_cast<uint8_t>(100 + i), 0, 0, 255}));
  folder.write("seq/notes 1.txt", "");
  const Clip clip = cut_sheet(imported(folder / "seq", kUntouched));
  ASSERT_EQ(clip.frames.size(), 12);
  for (int i = 0; i < 12; ++i) EXPECT_EQ(clip.frames[i].at(4, 4).r, 100 + i);
}

TEST(Import, EachStepCanBeOverridden) {
  const Folder folder;
  const fs::path source = write_candle(folder, 60);
  const Sheet sheet = imported(source, {.in = 1,
                                        .out = 1.5F,
                                        .loop = LoopChoice::kOnce,
                                        .frames = 5,
                                        .crop = Automatic::kManual,
                                        .crop_box = {80, 10, 40, 100},
                                        .key = Automatic::kNone,
                                        .cell = {40, 100}});
  const Clip clip = cut_sheet(sheet);
  ASSERT_EQ(clip.frames.size(), 5);
  EXPECT_FALSE(clip.info.loop);
  EXPECT_EQ(difference(clip.frames[0], crop(candle_frame(30, {6, 4, 4, 255}), {80, 10}, {40, 100})), 0);
  EXPECT_EQ(difference(clip.frames[4], crop(candle_frame(44, {6, 4, 4, 255}), {80, 10}, {40, 100})), 0);
  const auto light = [&](float level) {
    return cut_sheet(imported(source, {.crop = Automatic::kNone, .key = Automatic::kManual, .black_level = level}))
        .light[0]
        .r;
  };
  EXPECT_LT(light(0.9F), light(0.05F) * 0.8);
  EXPECT_TRUE(fails_with(
      [&] {
        imported(source, {.crop = Automatic::kManual, .crop_box = {150, 0, 40, 40}});
      },
      {"crop box", "161x121"}));
  EXPECT_TRUE(fails_with([&] { imported(source, {.in = 9}); }, {"in point", "past the end"}));
}

TEST(Import, ReadsVideoAndGifOfOddSizes) {
  const Folder folder;
  write_candle(folder, 53);
  for (const char* target : {"-pix_fmt yuv444p -crf 8 v.mp4", "-c:v ffv1 v.avi", "v.gif"}) {
    ffmpeg(folder, fmt::format("-framerate 25 -i seq/%d.png {}", target));
    const Sheet sheet = imported(folder / split(target, ' ').back());
    EXPECT_EQ(sheet.info.frame_count, 30) << target;
    EXPECT_NEAR(sheet.info.fps, 25, 0.01);
    expect_clean_flame(sheet);
  }
}

TEST(Import, HonoursRotationRangeAndAlpha) {
  const Folder folder;
  Image picture(64, 32, {0, 0, 0, 255});
  paste(picture, Image(16, 32, {255, 255, 255, 255}), {0, 0});
  folder.write("p.png", picture);
  const auto first_frame = [&](const std::string& name) {
    return cut_sheet(imported(folder / name, kUntouched)).frames[0];
  };
  for (const char* range : {"tv", "pc"}) {
    ffmpeg(folder,
           fmt::format(
               "-y -loop 1 -i p.png -frames:v 4 -vf scale=out_range={0} -color_range {0} -pix_fmt yuv420p -crf 1 r.mp4",
               range));
    EXPECT_LT(difference(first_frame("r.mp4"), picture), 0.6) << range;
  }
  // A tag of 90 degrees turns anticlockwise, which brings the left edge to the bottom.
  ffmpeg(folder,
         "-display_rotation 90 -i r.mp4 -c copy turned.mp4 || ffmpeg -v error -i r.mp4 -c copy -metadata:s:v rotate=90 "
         "turned.mp4");
  const Image turned = first_frame("turned.mp4");
  ASSERT_EQ(turned.size(), ivec2(32, 64));
  EXPECT_GT(turned.at(16, 56).r - turned.at(16, 8).r, 240);
  folder.write("a.png", Image(32, 32, {255, 0, 0, 128}));
  for (const char* target : {"-c:v libvpx-vp9 -pix_fmt yuva420p a.webm", "-c:v qtrle a.mov"}) {
    ffmpeg(folder, fmt::format("-loop 1 -i a.png -frames:v 4 {}", target));
    EXPECT_NEAR(first_frame(split(target, ' ').back()).at(16, 16).a, 128, 3) << target;
  }
}

TEST(Import, BadFootageGetsItsCauseAndLeavesNothing) {
  const Folder folder;
  write_candle(folder, 53);
  ffmpeg(folder, "-i seq/%d.png -pix_fmt yuv444p -g 5 -movflags faststart v.mp4 v.webm -q:v 2 v.avi v.gif");
  ffmpeg(folder, "-f lavfi -i sine=d=0.2 sound.mp4");
  ffmpeg(folder, "-f lavfi -i color=black:64x64:d=1 dark.mp4");
  ffmpeg(folder, "-f lavfi -i color=orange:64x64:d=1 wall.mp4");
  std::map<std::string, std::string> causes{
      {"sound.mp4", "no picture"}, {"dark.mp4", "no flame"}, {"wall.mp4", "no flame"}, {"absent.mp4", "no such file"}};
  for (const std::string extension : {".mp4", ".webm", ".avi", ".gif"}) {
    const std::string bytes = read_file(folder / ("v" + extension));
    folder.write("cut" + extension, bytes.substr(0, bytes.size() * 2 / 3));
    causes["cut" + extension] = "cut short";
  }
  const size_t files = folder.files();
  for (const auto& [name, cause] : causes) {
    const Outcome outcome = shell(folder, "fw clip import " + name + " -o out.png");
    EXPECT_EQ(outcome.status, 1) << name;
    EXPECT_TRUE(holds(outcome.err, {name, cause}));
    EXPECT_EQ(folder.files(), files);
  }
}

TEST(Import, AVideoTrimmedByItsEditListIsNotCutShort) {
  const Folder folder;
  write_candle(folder, 100);
  ffmpeg(folder, "-i seq/%d.png -pix_fmt yuv444p whole.mp4");
  ffmpeg(folder, "-ss 3 -i whole.mp4 -c copy trimmed.mp4");
  EXPECT_EQ(imported(folder / "trimmed.mp4", kUntouched).info.frame_count, 25);
}

TEST(Import, WithoutFfmpegAllButVideoWorks) {
  const Folder folder;
  write_candle(folder, 20);
  ffmpeg(folder, "-i seq/%d.png -pix_fmt yuv444p v.mp4 v.gif");
  EXPECT_TRUE(
      holds(shell(folder, "PATH=/nowhere; fw clip import v.mp4 -o out.png").err, {"FFmpeg", "apt install ffmpeg"}));
  EXPECT_EQ(shell(folder, "PATH=/nowhere; fw clip import v.gif -o out.png && fw clip import seq -o out.png").status, 0);
}

TEST(Import, KeepsABoundedPartOfLongFootage) {
  const Folder folder;
  write_candle(folder, 30);
  ffmpeg(folder,
         "-stream_loop 9 -i seq/%d.png -vf tpad=start=900:color=black -pix_fmt yuv444p -preset ultrafast long.mp4");
  const Survey survey = survey_footage(*open_footage(folder / "long.mp4"), 0, 0, {});
  EXPECT_LE(survey.liveliest.frames.size() + survey.overall.frames.size(), 656);
  EXPECT_EQ(survey.liveliest.first, 800);
  Warnings warnings;
  EXPECT_THROW(import_clip(folder / "long.mp4", {}, warnings,
                           [](float share) {
                             if (share > 0.2F) throw Cancelled();
                           }),
               Cancelled);
}

TEST(Video, PlaysDirectlyTheSameBySeekingAsByPlaying) {
  const Folder folder;
  write_candle(folder, 100);
  ffmpeg(folder, "-framerate 20 -i seq/%d.png -c:v ffv1 v.mkv");
  const std::shared_ptr<const Video> video = play_video(folder / "v.mkv");
  const std::unique_ptr<VideoCursor> played = video->open_cursor();
  const Image first = played->frame_at(0);
  for (int i = 0; i < 67; ++i) played->frame_at(i / 20.0);
  const Image later = played->frame_at(67 / 20.0);
  EXPECT_NE(later, first);
  EXPECT_EQ(video->open_cursor()->frame_at(67 / 20.0), later);
  EXPECT_EQ(played->frame_at(5), first);
}

TEST(SampleFootage, ImportsWithNoOptions) {
  SKIP_WITHOUT(sample("footage"));
  for (const char* name : {"candle_on_black.mp4", "campfire_pot.avi", "candle_seq", "synthetic_fire.gif"}) {
    SCOPED_TRACE(name);
    const Sheet sheet = imported(sample("footage") / name);
    expect_clean_flame(sheet);
    if (name == std::string("candle_on_black.mp4")) {
      EXPECT_LT(sheet.info.aspect, 0.55);
    }
  }
}

TEST(SampleFootage, TheCandleInAGlassIsOneBlobInEveryFrame) {
  SKIP_WITHOUT(sample("footage"));
  for (const Image& frame : cut_sheet(imported(sample("footage/candle_seq"))).frames) {
    const GreyImage solid = map_pixels(frame, [](Rgba c) { return static_cast<uint8_t>(c.a > 100); });
    const Raster<int> blobs = grow_blobs(solid, solid);
    std::vector<double> areas(std::ranges::max(blobs.pixels) + 1);
    for (const int blob : blobs.pixels) areas[blob] += blob > 0 ? 1 : 0;
    EXPECT_GT(std::ranges::max(areas), 0.98 * static_cast<double>(std::ranges::count(solid.pixels, 1)));
  }
}

TEST(SampleSheets, ImportWithTheirGrids) {
  SKIP_WITHOUT(sample("sheets"));
  EXPECT_EQ(imported(sample("sheets/Flame03_16x4.png"), {.source = {.grid = {{16, 4}}}}).info.frame_count, 64);
  EXPECT_FALSE(imported(sample("sheets/smokesprite.png"), {.source = {.grid = {{8, 8}}}}).info.loop);
  const Clip pixels =
      cut_sheet(imported(sample("sheets/fire_basic_flame_animated.png"), {.source = {.grid = {{1, 8}}}}));
  EXPECT_EQ(pixels.frames, cut_sheet({{.rows = 8}, load_png(sample("sheets/fire_basic_flame_animated.png"))}).frames);
}

}  // namespace
}  // namespace fw::test
