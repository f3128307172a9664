#include "authoring/io/shipped.h"
#include "authoring/presets/documents.h"
#include "core/base/text.h"
#include "tests/support.h"

namespace fw::test {
namespace {

/// The mean of a frame's alpha, from 0 to 255.
double cover(const Image& frame) {
  double sum = 0;
  for (const Rgba c : frame.pixels) sum += c.a;
  return sum / static_cast<double>(frame.pixels.size());
}

int strongest(const Image& frame) { return std::ranges::max(frame.pixels, {}, &Rgba::a).a; }

std::vector<double> covers(const fs::path& sheet) {
  std::vector<double> all;
  for (const Image& frame : cells(sheet)) all.push_back(cover(frame));
  return all;
}

std::string warnings_of(const Folder& folder, const std::string& command) {
  const Outcome outcome = shell(folder, command);
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  std::string warnings;
  for (const std::string& line : split(outcome.err, '\n')) warnings += line.starts_with("warning") ? line + "\n" : "";
  return warnings;
}

TEST(DefaultBake, ALateLayerBurnsInEveryFrameOfTheLoop) {
  const Folder folder;
  folder.write("p.json", preset_text(R"({"type": "sprites", "start": 3})", R"("name": "p")"));
  ASSERT_TRUE(succeeds(folder, "fw export p.json --to godot3 -o g --size 32x32"));
  const auto [least, most] = std::ranges::minmax(covers(folder / "g/p.png"));
  EXPECT_GT(least, 0.5 * most);
  EXPECT_GT(least, 10);
  EXPECT_TRUE(sidecar_of(folder / "g/p.png").loop);
}

TEST(DefaultBake, ALoopHasNoIgnition) {
  const Folder folder;
  ASSERT_TRUE(succeeds(folder,
                       "fw bake classic -o k.png --loop --size 64x40 --set '/keyframes/intensity=[[0,0],[1.5,1]]' && "
                       "fw bake classic -o plain.png --loop --size 64x40"));
  const double steady = covers(folder / "plain.png")[0];
  for (const double share : covers(folder / "k.png")) EXPECT_NEAR(share, steady, steady * 0.05);

  folder.write("p.json",
               preset_text(R"({"type": "sprites"}, )" + still_layer(R"("name": "Flash", "lifetime": 0.3, "size": 9)")));
  EXPECT_TRUE(holds(warnings_of(folder, "fw bake p.json -o s.png --loop --framing camera --size 32x32"),
                    {"leaves out", "Flash"}));
  EXPECT_LT(std::ranges::max(covers(folder / "s.png")), 128);
}

TEST(DefaultBake, ALastingFireLoopsUnlessItsFramesArePicked) {
  const Folder folder;
  for (const auto& [options, loops] : std::map<std::string, bool>{
           {"", true}, {"--once", false}, {"--frames 8", false}, {"--start 2", false}, {"--frames 8 --loop", true}}) {
    ASSERT_TRUE(succeeds(folder, "fw bake classic -o k.png --size 32x20 " + options));
    EXPECT_EQ(sidecar_of(folder / "k.png").loop, loops) << options;
  }
}

TEST(DefaultBake, ALoopTakesAWholeRoundOfAPathOrAnAnimation) {
  const Folder folder;
  folder.write("path.json",
               preset_text(R"({"type": "sprites", "emitter": {"path": {"shape": "circle", "period": 3.2}}})"));
  ASSERT_TRUE(succeeds(folder,
                       "fw bake path.json -o p.png --size 16x16 && fw bake balrog --set /layers/2/spawn/per_step=10 -o "
                       "b.png --size 16x16"));
  EXPECT_EQ(sidecar_of(folder / "p.png").frame_count, 96);
  EXPECT_EQ(sidecar_of(folder / "b.png").frame_count, 120);
}

void expect_one_run(const fs::path& sheet) {
  const std::vector<Image> frames = cells(sheet);
  const std::vector<double> shares = covers(sheet);
  const auto height = std::ranges::max_element(shares);
  EXPECT_FALSE(sidecar_of(sheet).loop);
  for (const Image& frame : frames) EXPECT_GT(strongest(frame), 4);
  EXPECT_LT(shares.front(), *height * 0.25);
  EXPECT_LT(shares.back(), *height * 0.05);
  // It does not flare up again.
  EXPECT_TRUE(std::is_sorted(shares.end() - std::ssize(shares) / 8, shares.end(), std::greater()));
}

TEST(DefaultBake, ABlastRunsOnceFromItsFirstLightToItsLastInTheCells) {
  const Folder folder;
  EXPECT_EQ(warnings_of(folder, "fw bake fireball -o fb.png --grid 8x8 --size 48x48"), "");
  EXPECT_EQ(warnings_of(folder, "fw export fireball --to unity -o u --grid 8x8 --size 48x48 --set /warm_up=1"), "");
  expect_one_run(folder / "fb.png");
  EXPECT_EQ(cells(folder / "u/fireball.png"), cells(folder / "fb.png"));
  // Its longest sprite lives for 2.7 s at most.
  EXPECT_NEAR(64 / sidecar_of(folder / "fb.png").fps, 2.55, 0.2);
}

TEST(DefaultBake, AFireThatDiesDownEndsWhenItDoes) {
  const Folder folder;
  EXPECT_EQ(warnings_of(folder, "fw export painted-word --to godot3 -o g --size 64x36"), "");
  expect_one_run(folder / "g/painted_word.png");
  const ClipInfo info = sidecar_of(folder / "g/painted_word.png");
  EXPECT_NEAR(info.frame_count / info.fps, 6, 0.2);
  EXPECT_TRUE(holds(read_file(folder / "g/painted_word_2d.tscn"), {fmt::format("hframes = {}", info.columns)}));
}

TEST(DefaultBake, AOneShotThatIsCutShortOrRunsOnBlankSaysSo) {
  const Folder folder;
  EXPECT_TRUE(holds(warnings_of(folder, "fw bake fireball -o f.png --frames 8 --fps 30 --size 32x32"),
                    {"cut off", "still burns"}));
  EXPECT_TRUE(
      holds(warnings_of(folder, "fw bake fireball -o f.gif --frames 12 --fps 4 --size 32x32"), {"blank", "11"}));
  // The next blast is not this one burning on.
  EXPECT_FALSE(
      holds(warnings_of(folder, "fw bake fireball -o f.png --frames 12 --fps 4 --size 32x32"), {"still burns"}));
  const Outcome nothing = shell(folder, "fw bake campfire -o none.png --size 16x16 --set /layers=[]");
  EXPECT_TRUE(nothing.status == 1 && holds(nothing.err, {"every frame would be blank"}));
  EXPECT_FALSE(fs::exists(folder / "none.png"));
}

TEST(DefaultBake, ASlowFireMapRepeatsNoFrameUnlessARateIsChosen) {
  const Folder folder;
  folder.write("map.json", read_file(fixture("format-1/gallery/pixel-flame.json")));
  const auto repeats = [&] {
    const std::vector<Image> frames = cells(folder / "p.png");
    return std::ranges::adjacent_find(frames) != frames.end();
  };
  for (const char* options : {"", "--set /controls/speed=0.7"}) {
    EXPECT_FALSE(holds(warnings_of(folder, std::string("fw bake map.json -o p.png --loop --size 48x48 ") + options),
                       {"repeat"}));
    EXPECT_FALSE(repeats()) << options;
  }
  EXPECT_TRUE(holds(warnings_of(folder, "fw bake map.json -o p.png --loop --size 48x48 --fps 30"),
                    {"12 of the 60 frames repeat"}));
  EXPECT_TRUE(repeats());
}

TEST(DefaultBake, AFireMapIsFittedInWholePixelsAndNotSqueezed) {
  const Folder folder;
  folder.write("map.json", read_file(fixture("format-1/gallery/pixel-flame.json")));
  const std::string bake = "fw bake map.json --loop --frames 4 --fps 24 ";
  ASSERT_TRUE(succeeds(folder, bake + "-o own.png --size 48x48 && " + bake + "-o narrow.png --size 32x48 && " + bake +
                                   "-o large.png --size 70x100"));
  const Image own = cells(folder / "own.png")[2];
  const Image large = cells(folder / "large.png")[2];
  const auto shown = [](const Image& frame) { return map_pixels(frame, [](Rgba c) { return c.a > 0 ? c : Rgba{}; }); };
  EXPECT_EQ(shown(cells(folder / "narrow.png")[2]), shown(crop(own, {8, 0}, {32, 48})));
  EXPECT_DOUBLE_EQ(cover(large) * 70 * 100, 4 * cover(own) * 48 * 48);
}

TEST(DefaultBake, AFlameThatReachesTheTopOfItsMapIsWarnedOf) {
  const Folder folder;
  const std::string bake = "fw bake classic -o k.png --frames 2 --size 32x20 ";
  EXPECT_EQ(warnings_of(folder, bake), "");
  EXPECT_TRUE(holds(warnings_of(folder, bake + "--set /layers/0/size=[320,40]"), {"Fire", "top", "cut off"}));
}

TEST(DefaultBake, AppearingIsNotMotion) {
  const Folder folder;
  const auto scale = [&](const char* start) {
    EXPECT_TRUE(succeeds(
        folder,
        fmt::format("fw bake fireball --set /loop_steps=0 -o f.png --frames 8 --size 64x64 --motion-vectors --start {}",
                    start)));
    return sidecar_of(folder / "f.png").motion_scale;
  };
  const float from_blank = scale("0");
  EXPECT_EQ(strongest(cells(folder / "f.png")[0]), 0);
  EXPECT_LT(from_blank, 1.5 * scale("0.034"));
}

TEST(DefaultBake, AVideoThatGoesAwayIsAnError) {
  const Folder folder;
  ffmpeg(folder, "-f lavfi -i testsrc=s=32x32:d=0.2 v.mp4");
  folder.write("p.json", preset_text(still_layer(R"("lifetime": 100, "clip": {"file": "v.mp4"})")));
  const Outcome outcome = shell(folder,
                                "fw bake p.json -o 'f_#.png' --start 0.1 --frames 900 --size 16x16 & until [ $(ls -A | "
                                "wc -l) -gt 6 ]; do kill -0 $! || exit 99; done; mv v.mp4 w.mp4; wait $!");
  EXPECT_EQ(outcome.status, 1);
  EXPECT_TRUE(holds(outcome.err, {"v.mp4", "no longer"}));
  EXPECT_EQ(folder.files(), 3);
}

TEST(DefaultBake, OldFramesAfterASequenceAreNamed) {
  const Folder folder;
  const std::string bake = "fw bake classic --size 16x10 -o 'f_##.png' --frames ";
  EXPECT_EQ(warnings_of(folder, bake + "8"), "");
  EXPECT_TRUE(holds(warnings_of(folder, bake + "4"), {"f_04.png, f_05.png, f_06.png, f_07.png"}));
}

TEST(DefaultBake, OnlyWhatIsPlainlyAPatternMakesASequence) {
  const Folder folder;
  const std::map<std::string, std::string> first_files{
      {"take #2.png", "take #2.png"}, {"50%done.png", "50%done.png"},         {"C# fire.png", "C# fire.png"},
      {"a_#.png", "a_0.png"},         {"take #2_###.png", "take #2_000.png"}, {"b%d.png", "b0.png"},
      {"c%03dx.png", "c000x.png"}};
  for (const auto& [name, first] : first_files)
    EXPECT_EQ(
        split(shell(folder, fmt::format("fw bake classic --size 16x10 --frames 2 -o '{}'", name)).out, '\n').at(0),
        first);
}

TEST(DefaultBake, NtscRatesAreTheirFractionsAndAPaddedMp4IsSaid) {
  const Folder folder;
  for (const auto& [typed, stored] : std::map<std::string, std::string>{
           {"29.97", "30000/1001"}, {"23.976", "24000/1001"}, {"30000/1001", "30000/1001"}, {"12.5", "25/2"}}) {
    EXPECT_EQ(shell(folder, "fw bake classic -o f.mp4 --size 32x20 --frames 4 --fps " + typed +
                                " >../listed && ffprobe -v error -show_entries stream=r_frame_rate -of csv=p=0 f.mp4")
                  .out,
              stored + "\n");
  }
  EXPECT_TRUE(holds(warnings_of(folder, "fw bake classic -o f.mp4 --size 853x480 --frames 1"), {"853x480", "854x480"}));
}

class GalleryBake : public testing::TestWithParam<std::string> {
 protected:
  static void expect_no_silent_fault(const fs::path& sheet, const std::string& warnings) {
    const std::vector<Image> frames = cells(sheet);
    const ClipInfo info = sidecar_of(sheet);
    const auto cut_off = [](const Image& frame) { return strongest(crop(frame, {0, 0}, {frame.width, 1})) > 64; };
    const bool repeats =
        std::ranges::adjacent_find(frames) != frames.end() || (info.loop && frames.front() == frames.back());
    EXPECT_EQ(info.frame_count, info.columns * info.rows);
    EXPECT_TRUE(std::ranges::all_of(frames, [](const Image& frame) { return strongest(frame) > 4; }));
    EXPECT_FALSE(repeats);
    // The water is a tile, and fills its frame.
    EXPECT_TRUE(GetParam() == "water" || std::ranges::none_of(frames, cut_off) || holds(warnings, {"cut off"}))
        << warnings;
    EXPECT_FALSE(holds(warnings, {"blank"}) || holds(warnings, {"repeat"})) << warnings;
  }
};

TEST_P(GalleryBake, HasNoBlankRepeatedOrCutOffFrameWithoutAWarning) {
  const Folder folder;
  const std::string options = GetParam() + " --size 48x48 --supersample 1" +
                              (shows_gas(gallery_preset(GetParam())) ? " --set /layers/0/resolution=32" : "");
  expect_no_silent_fault(folder / "s.png", warnings_of(folder, "fw bake -o s.png " + options));
  const std::string warnings =
      warnings_of(folder, "fw export --to pixi -o engine --grid 4x4 --set /name=fire " + options);
  expect_no_silent_fault(folder / "engine/fire.png", warnings);
}

INSTANTIATE_TEST_SUITE_P(Each, GalleryBake, testing::ValuesIn(shipped_names(kGallery)),
                         [](const auto& info) { return join(split(info.param, '-'), "_"); });

}  // namespace
}  // namespace fw::test
