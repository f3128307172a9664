#include <gif_lib.h>

#include "authoring/bake/schedule.h"
#include "authoring/export/exporter.h"
#include "authoring/images/picture.h"
#include "authoring/presets/documents.h"
#include "authoring/presets/file_assets.h"
#include "authoring/video/video.h"
#include "core/assets/sidecar.h"
#include "render/headless/offscreen.h"
#include "tests/support.h"

namespace fw::test {
namespace {

constexpr const char* kSmall = " --size 48x64 --supersample 1 ";

Image over(const Image& image, float grey, bool premultiplied) {
  return map_pixels(image, [&](Rgba c) {
    const vec4 color = premultiplied ? to_floats(c) : premultiply(to_floats(c));
    return to_bytes(vec4(vec3(color) + grey * (1 - color.a), 1));
  });
}

TEST(Bake, TheFrameAfterTheLastOfALoopIsTheFirst) {
  for (const char* name : {"campfire", "classic", "torch", "burning-mesh", "fire-card", "painted-word"}) {
    for (const float fps : {30.0F, 23.0F}) {
      Effect effect = effect_of(gallery_preset(name));
      Warnings warnings;
      const BakePlan plan =
          plan_bake(effect.preset(), {.frames = 32, .fps = fps, .play = LoopChoice::kLoop}, BakeKind::kSheet);
      const Schedule schedule = schedule_frames(effect, plan, warnings, {});
      const auto state = [&](int frame) {
        const float moment = schedule.go_to(effect, frame);
        return std::pair(moment, effect.state_hash());
      };
      EXPECT_EQ(schedule.overlap, 0) << name;
      EXPECT_EQ(state(32), state(0)) << name;
      EXPECT_NE(state(31), state(0)) << name;
    }
  }
}

TEST(Bake, ALoopOfLongLivesHasNoSeamNoDipAndNoRepeatedFrame) {
  const Folder folder;
  ASSERT_TRUE(
      succeeds(folder, std::string("fw bake extra-smoke -o s.png --frames 32 --loop --alpha premultiplied") + kSmall));
  const std::vector<Image> frames = cells(folder / "s.png");
  std::vector<double> gaps;
  std::vector<double> lights;
  for (size_t i = 0; i + 1 < frames.size(); ++i) {
    gaps.push_back(difference(frames[i], frames[i + 1]));
    lights.push_back(difference(frames[i], Image(48, 64)));
  }
  EXPECT_LT(difference(frames[31], frames[0]), 1.2 * std::ranges::max(gaps));
  EXPECT_GT(difference(frames[31], frames[0]), 0.8 * std::ranges::min(gaps));
  EXPECT_GT(difference(frames[31], Image(48, 64)), 0.9 * std::ranges::min(lights));
}

TEST(Bake, ALookThatCannotLoopSaysWhyAndIsBlended) {
  const Folder folder;
  folder.write("p.json", preset_text(still_layer(R"("name": "Slow", "velocity": [0, 0.1, 0])")));
  const Outcome outcome = shell(folder, std::string("fw bake p.json -o s.png --frames 8 --loop") + kSmall);
  EXPECT_EQ(outcome.status, 0);
  EXPECT_TRUE(holds(outcome.err, {"cannot loop exactly", "Slow", "blended"}));
}

TEST(Bake, EachAlphaOverABackdropMatchesARenderOnIt) {
  const Folder folder;
  const std::string preset = " extra-smoke --set /ground/visible=false --size 64x64 ";
  for (const char* alpha : {"straight", "premultiplied", "additive"})
    ASSERT_TRUE(succeeds(
        folder, fmt::format("fw bake{0}--frames 1 --start 3 --framing camera --supersample 1 --alpha {1} -o {1}.png",
                            preset, alpha)));
  for (const int grey : {0, 128, 255}) {
    ASSERT_TRUE(succeeds(
        folder, fmt::format("fw render{0}--time 3 --background '#{1:02X}{1:02X}{1:02X}' -o r.png", preset, grey)));
    const Image wanted = load_png(folder / "r.png");
    EXPECT_LT(difference(over(load_png(folder / "premultiplied.png"), grey / 255.0F, true), wanted), 0.6);
    EXPECT_LT(difference(over(load_png(folder / "straight.png"), grey / 255.0F, false), wanted), 0.6);
    EXPECT_EQ(difference(load_png(folder / "additive.png"), wanted) < 0.6, grey == 0);
  }
}

TEST(Bake, FramingFitsTheFireOrWarns) {
  const Folder folder;
  const std::string close = std::string("fw bake campfire --set /camera/distance=1.2 --frames 6 -o s.png") + kSmall;
  EXPECT_TRUE(holds(shell(folder, close + "--framing camera").err, {"edge"}));
  EXPECT_FALSE(holds(shell(folder, close).err, {"edge"}));
  for (const Image& frame : cells(folder / "s.png")) {
    for (int i = 0; i < 48; ++i)
      EXPECT_LE(std::max({frame.at(i, 0).a, frame.at(i, 63).a, frame.at(0, i).a, frame.at(47, i).a}), 2);
    EXPECT_GT(difference(over(frame, 0, false), Image(48, 64)), 8);
  }
}

TEST(Bake, MotionAndEmissionSheetsShareTheGrid) {
  const Folder folder;
  ASSERT_TRUE(
      succeeds(folder, std::string("fw bake campfire -o s.png --grid 3x2 --emission --motion-vectors") + kSmall +
                           "&& fw bake campfire -o w.png --grid 3x2 --motion-16-bit --motion-green-up" + kSmall));
  EXPECT_EQ(load_png(folder / "s.emission.png").size(), ivec2(144, 128));
  EXPECT_EQ(read_file(folder / "w.motion.png")[24], 16);
  EXPECT_EQ(load_png(folder / "s.motion.png").size(), ivec2(144, 128) / 4);
}

TEST(Bake, MotionVectorsFollowASpriteOfKnownSpeed) {
  const Folder folder;
  folder.write(
      "p.json",
      preset_text(still_layer(
          R"("size": 0.7, "clip": {"file": "builtin:glow"}, "velocity": [1, 2, 0], "emitter": {"position": [0, 0.5, 0]})")));
  for (const bool green_up : {false, true}) {
    ASSERT_TRUE(succeeds(
        folder,
        std::string("fw bake p.json -o s.png --grid 2x1 --start 0.1 --framing camera --size 128x128 --motion-vectors") +
            (green_up ? " --motion-16-bit --motion-green-up" : "")));
    const auto middle = [](const Image& frame) {
      vec3 sum(0);
      for (int y = 0; y < 128; ++y) {
        for (int x = 0; x < 128; ++x) sum += vec3(x, y, 1) * static_cast<float>(frame.at(x, y).a);
      }
      return vec2(sum) / sum.z;
    };
    const std::vector<Image> frames = cells(folder / "s.png");
    const vec2 moved = middle(frames[1]) - middle(frames[0]);
    const Rgba c = load_png(folder / "s.motion.png")
                       .at(nearest_int(middle(frames[0]).x / 4), nearest_int(middle(frames[0]).y / 4));
    const float pixels = read_sidecar(read_file(folder / "s.json")).motion_scale * 128 / 127;
    EXPECT_LT(moved.y, -2);
    EXPECT_LT(glm::distance(vec2(c.r - 128, green_up ? 128 - c.g : c.g - 128) * pixels, moved),
              0.15F * glm::length(moved));
  }
}

TEST(Bake, AGifLastsAsLongAsItShouldAndLeavesNoGhosts) {
  const Folder folder;
  folder.write(
      "p.json",
      preset_text(still_layer(R"("size": 0.3, "velocity": [1, 0, 0], "emitter": {"position": [-0.5, 0.8, 0]})")));
  for (const int fps : {30, 60}) {
    ASSERT_TRUE(succeeds(
        folder,
        fmt::format(
            "fw bake p.json -o f.gif --frames {0} --fps {0} --start 0.1 --background transparent --framing camera{1}",
            fps, kSmall)));
    GifFileType* gif = DGifOpenFileName((folder / "f.gif").c_str(), nullptr);
    ASSERT_EQ(DGifSlurp(gif), GIF_OK);
    int total = 0;
    for (int i = 0; i < gif->ImageCount; ++i) {
      GraphicsControlBlock control;
      DGifSavedExtensionToGCB(gif, i, &control);
      EXPECT_GE(control.DelayTime, 2);
      EXPECT_EQ(control.DisposalMode, DISPOSE_BACKGROUND);
      total += control.DelayTime;
    }
    EXPECT_EQ(total, 100);
    DGifCloseFile(gif, nullptr);
  }
}

TEST(Bake, MoviesAndSequencesDecodeToTheSheetsFrames) {
  const Folder folder;
  const std::string bake = std::string("fw bake campfire --frames 4 --fps 12.5") + kSmall + "-o ";
  ASSERT_TRUE(succeeds(folder, bake + "s.png && " + bake + "'f_##.png' && " + bake + "f.apng && " + bake +
                                   "f.webm && " + bake + "f.exr && " + bake + "f.mp4 && " + bake +
                                   "'b_#.png' --background preset"));
  const auto decoded = [&](const std::string& input) {
    EXPECT_TRUE(
        succeeds(folder, "ffmpeg -v error -y " + input + " -vf 'select=eq(n\\,3)' -frames:v 1 -pix_fmt rgba d.png"));
    return over(load_png(folder / "d.png"), 0.5F, false);
  };
  const Image last = cells(folder / "s.png").at(3);
  EXPECT_EQ(load_png(folder / "f_03.png"), last);
  EXPECT_EQ(decoded("-i f.apng"), over(last, 0.5F, false));
  EXPECT_LT(difference(decoded("-c:v libvpx-vp9 -i f.webm"), over(last, 0.5F, false)), 3);
  // Colour at half the resolution is the format's own loss, so the reference suffers it too.
  ASSERT_TRUE(succeeds(folder,
                       "ffmpeg -v error -i b_3.png -vf "
                       "scale=out_color_matrix=bt709,format=yuv420p,scale=in_color_matrix=bt709 -pix_fmt rgba r.png"));
  EXPECT_LT(difference(decoded("-i f.mp4"), load_png(folder / "r.png")), 3);
  EXPECT_EQ(probe_video(folder / "f.mp4").fps, 12.5);

  const std::string floats = shell(folder, "ffmpeg -v error -i f.0003.exr -f rawvideo -pix_fmt gbrapf32le -").out;
  ASSERT_EQ(floats.size(), 48 * 64 * 16);
  EXPECT_GT(std::ranges::max(std::span(reinterpret_cast<const float*>(floats.data()), floats.size() / 4)), 1.5);
}

TEST(Bake, PixelArtHasOnlyItsPalettesColoursAndNoSoftAlpha) {
  const Folder folder;
  folder.write("p.hex", "301000\nff4000\nffe080\n");
  ASSERT_TRUE(succeeds(folder, "fw bake torch -o s.png --size 32x48 --frames 4 --palette p.hex"));
  EXPECT_EQ(read_file(folder / "s.png")[25], 3);  // Indexed.
  std::set<std::string> found;
  for (const Rgba c : load_png(folder / "s.png").pixels)
    found.insert(c.a == 0 ? "clear" : fmt::format("{:02x}{:02x}{:02x}{:02x}", c.r, c.g, c.b, c.a));
  EXPECT_EQ(found, (std::set<std::string>{"301000ff", "ff4000ff", "ffe080ff", "clear"}));
}

TEST(Bake, ALargeSheetIsWarnedOfBeforeAnyWork) {
  const ExportRequest request{gallery_preset("campfire"), {}, {.frames = 64, .size = {1024, 1024}}, "s.png"};
  EXPECT_TRUE(holds(plan_export(request)->warnings.at(0), {"8192x8192", "4096"}));
}

TEST(Bake, ACancelOrAKillLeavesTheEarlierFilesWhole) {
  const Folder folder;
  folder.write("f_0.png", "earlier");
  Warnings warnings;
  const auto cancel = [](float share) {
    if (share > 0.7) throw Cancelled();
  };
  EXPECT_THROW(run_export({gallery_preset("classic"), {}, {.frames = 9, .size = {32, 32}}, folder / "f_#.png"},
                          offscreen_renderer(), warnings, cancel),
               Cancelled);
  EXPECT_EQ(folder.files(), 2);
  shell(folder,
        fmt::format(
            "'{}' bake classic -o 'f_#.png' --frames 9000 & until ls .*.tmp; do kill -0 $! || exit; done; kill -9 $!",
            PROGRAM));
  EXPECT_GT(folder.files(), 2);
  EXPECT_EQ(read_file(folder / "f_0.png"), "earlier");
}

TEST(Bake, AFullDiskLeavesTheEarlierFilesWhole) {
  const Folder folder;
  for (const char* name : {"s.png", "f.gif", "f.apng"}) {
    folder.write(name, "earlier");
    // A limit on the size of files makes writes fail as a full disk does.
    EXPECT_EQ(
        shell(folder,
              fmt::format("trap '' XFSZ; ulimit -f 16; MESA_SHADER_CACHE_DISABLE=true fw bake classic --frames 8 -o {}",
                          name))
            .status,
        1);
    EXPECT_EQ(read_file(folder / name), "earlier");
  }
  EXPECT_EQ(folder.files(), 4);
}

}  // namespace
}  // namespace fw::test
