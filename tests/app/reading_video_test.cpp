#include "core/assets/hdr_coding.h"
#include "tests/app/made_footage.h"

namespace fw::test {
namespace {

constexpr Rgba kBlack{0, 0, 0, 255};

/// The colour inside the triangle of a video that FFmpeg makes with `options`.
Rgba color_through(const Folder& folder, const std::string& options, const std::string& name,
                   const std::string& overrides = "") {
  ffmpeg(folder, fmt::format("-y -i s/%d.png {} {}", options, name));
  const Imported clip = import_untouched(folder, name + " " + overrides);
  return clip.frames.size() == 12 ? clip.frames[0].at(30, 76) : Rgba{};
}

TEST(VideoColour, AMatrixThatIsNotNamedGoesByTheSizeUnlessOverridden) {
  const Folder folder;
  write_triangles(folder, "s/{}.png", kOrange, kBlack);
  const auto untagged = [](const char* size, const char* matrix) {
    return fmt::format(
        "-vf scale={}:out_color_matrix={},format=yuv444p,setparams=colorspace=unknown -crf 4 -preset ultrafast", size,
        matrix);
  };
  EXPECT_TRUE(near(color_through(folder, untagged("1280:720", "bt709"), "v.mp4"), kOrange, 2));
  EXPECT_TRUE(near(color_through(folder, untagged("640:480", "bt601"), "v.mp4"), kOrange, 2));
  EXPECT_TRUE(near(color_through(folder, untagged("1280:720", "bt601"), "v.mp4", "--matrix bt601"), kOrange, 2));
  EXPECT_TRUE(
      near(color_through(folder, untagged("1280:720", "bt601") + " -colorspace smpte170m", "v.mp4"), kOrange, 2));
  EXPECT_TRUE(near(color_through(folder, "-vf scale=out_range=pc,format=yuv444p,setparams=range=unknown -c:v ffv1",
                                 "v.avi", "--range full"),
                   kOrange, 2));
}

std::string converted(const char* transfer, const char* primaries, int white_nits = 203) {
  return fmt::format(
      "-vf "
      "format=gbrp,zscale=tin=iec61966-2-1:pin=bt709:p=bt709:t=linear,format=gbrpf32le,zscale=t={0}:p={1}:m=2020_ncl:r="
      "tv:npl={"
      "2},format=yuv444p10le "
      "-color_trc {0} -color_primaries {1} -colorspace bt2020nc -c:v ffv1",
      transfer, primaries, white_nits);
}

TEST(VideoColour, HdrAndWidePrimariesGiveTheSourcesColour) {
  const Folder folder;
  write_triangles(folder, "s/{}.png", kOrange, kBlack);
  EXPECT_TRUE(near(color_through(folder, converted("arib-std-b67", "bt2020"), "v.mkv"), kOrange, 4));
  EXPECT_TRUE(near(color_through(folder, converted("smpte2084", "bt2020"), "v.mkv"), kOrange, 4));
  EXPECT_TRUE(near(color_through(folder, converted("iec61966-2-1", "smpte432"), "v.mkv"), kOrange, 4));
}

TEST(VideoColour, HighlightsOfHdrStayApartAndKeepTheirHue) {
  const Folder folder;
  Image steps(64, 96, kBlack);
  // The orange, and a half and a quarter of its light.
  const std::array<Rgba, 3> colors{{{230, 110, 20, 255}, {169, 79, 11, 255}, {123, 56, 6, 255}}};
  for (int i = 0; i < 3; ++i) paste(steps, Image(64, 32, colors[i]), {0, 32 * i});
  folder.write("p.png", steps);
  ffmpeg(folder, "-i p.png " + converted("smpte2084", "bt2020", 1000) + " v.mkv");
  const Imported clip = import_untouched(folder, "v.mkv --hdr off");
  ASSERT_EQ(clip.frames.size(), 1);
  ASSERT_TRUE(succeeds(folder, "fw clip import v.mkv --key none --crop none -o light.png"));
  const auto kept = load_clip(folder.path(), {.file = "light.png"});
  for (int i = 0; i < 3; ++i) {
    const Image& frame = kept->frames[0];
    const float light = HdrCoding(kept->info.peak).light(frame.at(frame.width / 2, frame.height * (2 * i + 1) / 6)).r;
    // The picture's white is 1000 nits and ours 203.
    EXPECT_NEAR(light / (srgb_to_linear(to_floats(colors[i])).r * 1000 / 203), 1, 0.1) << i;
    const Rgba c = clip.frames[0].at(30, 32 * i + 16);
    EXPECT_NEAR(60.0 * (c.g - c.b) / (c.r - c.b), 25.7, 1.5);
    EXPECT_TRUE(i == 2 || c.r > clip.frames[0].at(30, 32 * i + 48).r + 12);
  }
}

TEST(VideoAlpha, BothKindsGiveTheSameColourUnlessOverridden) {
  const Folder folder;
  const std::string prores = "-c:v prores_ks -profile:v 4444 -pix_fmt yuva444p10le";
  write_triangles(folder, "s/{}.png", {230, 110, 20, 128});
  EXPECT_TRUE(near(color_through(folder, prores, "v.mov"), {230, 110, 20, 128}, 3));
  write_triangles(folder, "s/{}.png", {115, 55, 10, 128});
  EXPECT_TRUE(near(color_through(folder, prores, "v.mov"), {230, 110, 20, 128}, 3));
  EXPECT_TRUE(near(color_through(folder, prores, "v.mov", "--alpha straight"), {115, 55, 10, 128}, 3));
}

TEST(VideoFields, EachFieldIsAFrameWithoutCombing) {
  const Folder folder;
  write_triangles(folder, "s/{}.png", kOrange, kBlack);
  for (const char* options : {"-vf interlace=scan=tff:lowpass=off,format=yuv444p -flags +ildct+ilme -crf 4 v.mp4",
                              "-vf interlace=scan=bff:lowpass=off,format=yuv444p -flags +ildct+ilme -crf 4 v.mp4",
                              "-vf interlace=scan=tff:lowpass=off -flags +ildct -c:v prores_ks -f mov v.mp4",
                              "-vf interlace=scan=bff:lowpass=off -flags +ildct -c:v prores_ks -f mov v.mp4"}) {
    ffmpeg(folder, fmt::format("-y -framerate 50 -i s/%d.png {}", options));
    const Imported clip = import_untouched(folder, "v.mp4");
    EXPECT_TRUE(shows(clip, kAllTwelve, 1.5)) << options;
    EXPECT_FLOAT_EQ(clip.fps, 50);
    EXPECT_TRUE(shows(import_untouched(folder, "v.mp4 --in 0.1 --out 0.2"), {5, 6, 7, 8, 9}, 1.5)) << options;
  }
  EXPECT_EQ(import_untouched(folder, "v.mp4 --fields progressive").frames.size(), 6);
}

TEST(VideoTiming, EachPictureKeepsItsOwnDurationAndNoneIsDropped) {
  const Folder folder;
  write_triangles(folder, "s/{}.png", kOrange, kBlack);
  for (const char* name : {"v.mp4", "v.mkv"}) {
    // The fourth picture lasts four frames, and the ninth two.
    ffmpeg(folder,
           fmt::format("-framerate 50 -i s/%d.png -vf 'setpts=(N+3*gt(N\\,3)+gt(N\\,8))/50/TB' -vsync passthrough "
                       "-pix_fmt yuv444p -crf 4 -bf 0 {}",
                       name));
    const Imported clip = import_untouched(folder, name);
    EXPECT_TRUE(shows(clip, {0, 1, 2, 3, 3, 3, 3, 4, 5, 6, 7, 8, 8, 9, 10, 11}, 0.8)) << name;
    EXPECT_NEAR(clip.fps, 50, 0.1);
    EXPECT_TRUE(shows(import_untouched(folder, fmt::format("{} --in 0.1 --out 0.2", name)), {3, 3, 4, 5, 6}, 0.8))
        << name;
  }
}

TEST(VideoTiming, ALongOneShotSaysThatItIsThinnedAndCanKeepEveryFrame) {
  const Folder folder;
  ffmpeg(folder, "-f lavfi -i 'color=s=16x16:d=12,format=gbrp,geq=r=mod(N\\,256):g=N/2:b=0' -c:v ffv1 v.mkv");
  EXPECT_TRUE(holds(import_untouched(folder, "v.mkv", "8x8").said, {"128 of the 300 frames"}));
  const Imported all = import_untouched(folder, "v.mkv --frames 300", "8x8");
  ASSERT_EQ(all.frames.size(), 300);
  for (int i = 0; i < 300; ++i) EXPECT_EQ(all.frames[i].at(4, 4).r, i % 256);
}

}  // namespace
}  // namespace fw::test
