#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>
#include <gif_lib.h>
#include <lcms2.h>
#include <tiffio.h>
#include <zlib.h>

#include <nlohmann/json.hpp>

#include "authoring/images/png_chunks.h"
#include "authoring/images/png_encode.h"
#include "core/preset/json_text.h"
#include "tests/app/made_footage.h"

namespace fw::test {
namespace {

using namespace std::string_literals;

std::string with_segment(const std::string& jpeg, char marker, const std::string& data) {
  return jpeg.substr(0, 2) + '\xFF' + marker + static_cast<char>((data.size() + 2) >> 8) +
         static_cast<char>(data.size() + 2) + data + jpeg.substr(2);
}

std::string with_chunk(const Image& image, const char* type, const std::string& data) {
  const std::string png = encode_png(image);
  std::vector<PngChunk> chunks = png_chunks(png);
  std::erase_if(chunks, [](const PngChunk& chunk) { return chunk.type == "sRGB"; });
  chunks.insert(chunks.begin() + 1, {type, data});
  return png_of_chunks(chunks);
}

std::string exif_of(int orientation) {
  return "MM\0*\0\0\0\x08\0\1\x01\x12\0\3\0\0\0\1\0"s + static_cast<char>(orientation) + std::string(6, '\0');
}

std::string bytes_of(cmsHPROFILE profile) {
  cmsUInt32Number size = 0;
  cmsSaveProfileToMem(profile, nullptr, &size);
  std::string bytes(size, '\0');
  cmsSaveProfileToMem(profile, bytes.data(), &size);
  cmsCloseProfile(profile);
  return bytes;
}

std::string adobe_rgb_profile() {
  const cmsCIExyY white{0.3127, 0.329, 1};
  const cmsCIExyYTRIPLE corners{{0.64, 0.33, 1}, {0.21, 0.71, 1}, {0.15, 0.06, 1}};
  cmsToneCurve* curve = cmsBuildGamma(nullptr, 563.0 / 256);
  std::array curves{curve, curve, curve};
  std::string bytes = bytes_of(cmsCreateRGBProfile(&white, &corners, curves.data()));
  cmsFreeToneCurve(curve);
  return bytes;
}

std::string profile_chunk(const std::string& profile) {
  std::string packed(profile.size() + 100, '\0');
  uLongf size = packed.size();
  compress(reinterpret_cast<Bytef*>(packed.data()), &size, reinterpret_cast<const Bytef*>(profile.data()),
           profile.size());
  return "icc\0\0"s + packed.substr(0, size);
}

Rgba color_read(const Folder& folder, const std::string& arguments) {
  const Imported clip = import_untouched(folder, arguments);
  return clip.frames.empty() ? Rgba{} : clip.frames[0].at(30, 76);
}

TEST(Pictures, EachOrientationComesUpright) {
  const Folder folder;
  folder.write("p.png", triangle(3));
  // What undoes each of them, after the EXIF standard's table.
  const std::array stored_by{"null",
                             "hflip",
                             "hflip,vflip",
                             "vflip",
                             "transpose=cclock_flip",
                             "transpose=cclock",
                             "transpose=clock_flip",
                             "transpose=clock"};
  for (int tag = 1; tag <= 8; ++tag) {
    ffmpeg(folder, fmt::format("-y -i p.png -vf {0} -q:v 1 -pix_fmt yuvj444p s.jpg -vf {0} s.png", stored_by[tag - 1]));
    folder.write("t.jpg", with_segment(read_file(folder / "s.jpg"), '\xE1', "Exif\0\0"s + exif_of(tag)));
    folder.write("t.png", with_chunk(load_png(folder / "s.png"), "eXIf", exif_of(tag)));
    EXPECT_TRUE(shows(import_untouched(folder, "t.jpg"), {3}, 1)) << tag;
    EXPECT_TRUE(shows(import_untouched(folder, "t.png"), {3})) << tag;
  }
}

TEST(Pictures, ABackdropAnEmitterAClipAndAPaletteAreReadAlike) {
  const Folder folder;
  const Image upright_orange = triangle(3, kOrange, {0, 0, 0, 255});
  folder.write("plain.png", upright_orange);
  ffmpeg(folder, "-i plain.png -vf transpose=cclock s.png -lossless 1 -pix_fmt bgra p.webp p.tiff");
  folder.write("turned.png", with_chunk(load_png(folder / "s.png"), "eXIf", exif_of(6)));
  const auto results = [&](const std::string& name) {
    folder.write(
        "p.json",
        preset_text(
            still_layer(fmt::format(
                R"("spawn": {{"burst": 9}}, "size": 0.3, "clip": {{"file": "{0}"}}, "emitter": {{"shape": "image", "file": "{0}"}})",
                name)),
            fmt::format(R"("backdrop": {{"kind": "image", "image": "{}"}})", name)));
    const Outcome outcome = shell(
        folder,
        "fw inspect p.json --step 2 && fw render p.json --size 64x96 -o r.png && cksum <r.png && fw palette --ramp " +
            name + " && fw export p.json --to pack -o pack.json && fw inspect pack.json --step 2");
    EXPECT_EQ(outcome.status, 0) << outcome.err;
    return outcome.out;
  };
  const std::string plain = results("plain.png");
  for (const char* name : {"turned.png", "p.webp", "p.tiff"}) EXPECT_EQ(results(name), plain) << name;
}

TEST(Pictures, AProfileIsAppliedAndOneOfSrgbChangesNoByte) {
  const Folder folder;
  // The orange in Adobe RGB, by the matrices of the two standards.
  const Image stored = triangle(0, {204, 110, 36, 255});
  folder.write("s.png", stored);
  ffmpeg(folder, "-i s.png -q:v 1 -pix_fmt yuvj444p s.jpg");
  const std::string profile = adobe_rgb_profile();
  folder.write("a.png", with_chunk(stored, "iCCP", profile_chunk(profile)));
  folder.write("a.jpg", with_segment(with_segment(read_file(folder / "s.jpg"), '\xE2',
                                                  "ICC_PROFILE\0\2\2"s + profile.substr(200)),
                                     '\xE2', "ICC_PROFILE\0\1\2"s + profile.substr(0, 200)));
  EXPECT_TRUE(near(color_read(folder, "a.png"), kOrange, 2));
  EXPECT_TRUE(near(color_read(folder, "a.jpg"), kOrange, 3));
  folder.write("plain.png", with_chunk(stored, "iCCP", profile_chunk(bytes_of(cmsCreate_sRGBProfile()))));
  EXPECT_EQ(color_read(folder, "plain.png"), stored.at(30, 76));
}

TEST(Pictures, LinearLightIsEncodedFromAllItsBits) {
  const Folder folder;
  const vec3 light(0.7913F, 0.1559F, 0.007F);
  folder.write("deep.png", encode_png_16(Raster<glm::u16vec3>(64, 96, glm::u16vec3(light * 65535.0F))));
  EXPECT_TRUE(near(color_read(folder, "deep.png"), kOrange, 1));
  ffmpeg(folder, "-i deep.png -pix_fmt rgb48le untagged.tif");
  EXPECT_TRUE(near(color_read(folder, "untagged.tif --transfer linear"), kOrange, 1));
}

TEST(Pictures, EachFormatIsReadInASequence) {
  const Folder folder;
  write_triangles(folder, "s/{}.png");
  const std::string linear = "-vf zscale=tin=iec61966-2-1:t=linear,format=gbrapf32le ";
  for (const auto& [extension, options] :
       std::vector<std::pair<std::string, std::string>>{{"exr", linear + "-compression zip1"},
                                                        {"exr", linear + "-format half"},
                                                        {"tif", "-pix_fmt rgba64le"},
                                                        {"tiff", "-pix_fmt rgba -compression_algo lzw"},
                                                        {"webp", "-c:v libwebp -lossless 1 -pix_fmt bgra"}}) {
    ASSERT_TRUE(succeeds(folder, "rm -rf seq; mkdir seq"));
    ffmpeg(folder, fmt::format("-i s/%d.png {} seq/fire.%04d.{}", options, extension));
    EXPECT_TRUE(shows(import_untouched(folder, "seq"), kAllTwelve, 0.1)) << extension << options;
  }
}

TEST(Pictures, AnExrsBeautyLayerIsFoundAndPlacedInItsDisplayWindow) {
  const Folder folder;
  std::vector<vec4> light(size_t{8} * 4, vec4(0.7913F, 0.1559F, 0.007F, 1) * 0.5F);
  {
    Imf::Header header(Imath::Box2i({0, 0}, {63, 95}), Imath::Box2i({28, 74}, {35, 77}));
    header.compression() = Imf::DWAA_COMPRESSION;
    Imf::FrameBuffer buffer;
    for (int c = 0; c < 4; ++c) {
      header.channels().insert("Layer.AO."s + "RGBA"[c], Imf::FLOAT);
      header.channels().insert("Layer.Combined."s + "RGBA"[c], Imf::FLOAT);
      buffer.insert("Layer.Combined."s + "RGBA"[c],
                    Imf::Slice::Make(Imf::FLOAT, &light[0][c], header.dataWindow(), sizeof(vec4)));
    }
    Imf::OutputFile file((folder / "p.exr").c_str(), header);
    file.setFrameBuffer(buffer);
    file.writePixels(4);
  }
  const Imported clip = import_untouched(folder, "p.exr");
  ASSERT_EQ(clip.frames.size(), 1);
  EXPECT_TRUE(near(clip.frames[0].at(30, 76), {230, 110, 20, 128}, 3));
  EXPECT_EQ(clip.frames[0].at(27, 76).a + clip.frames[0].at(30, 78).a, 0);
}

TEST(Pictures, OurOwnExrsComeBackAsLightThatCanBeSeen) {
  const Folder folder;
  folder.write("p.json", preset_text(still_layer(R"("size": 9, "color_over_life": {"colors": [[0, "#E66E14"]]})"),
                                     R"("bloom": {"strength": 0})"));
  ASSERT_TRUE(
      succeeds(folder, "mkdir seq && fw bake p.json -o seq/f.exr --frames 2 --start 1 --size 64x96 --framing camera"));
  const Imported clip = import_untouched(folder, "seq");
  ASSERT_EQ(clip.frames.size(), 2);
  const Rgba shown = on_black(clip.frames[0]).at(30, 76);
  EXPECT_TRUE(near({shown.r, shown.g, shown.b, 255}, kOrange, 2));
}

TEST(Pictures, ATiffMayBeTiledPlanarTurnedAndPremultiplied) {
  const Folder folder;
  const Image stored = on_black(triangle(5, {230, 110, 20, 128}));
  TIFF* tiff = TIFFOpen((folder / "p.tif").c_str(), "wb");
  const uint16_t extra = EXTRASAMPLE_ASSOCALPHA;
  for (const auto& [tag, value] : std::vector<std::pair<int, int>>{{TIFFTAG_IMAGEWIDTH, 64},
                                                                   {TIFFTAG_IMAGELENGTH, 96},
                                                                   {TIFFTAG_SAMPLESPERPIXEL, 4},
                                                                   {TIFFTAG_BITSPERSAMPLE, 8},
                                                                   {TIFFTAG_PHOTOMETRIC, PHOTOMETRIC_RGB},
                                                                   {TIFFTAG_PLANARCONFIG, PLANARCONFIG_SEPARATE},
                                                                   {TIFFTAG_TILEWIDTH, 48},
                                                                   {TIFFTAG_TILELENGTH, 64},
                                                                   {TIFFTAG_ORIENTATION, ORIENTATION_BOTLEFT}})
    TIFFSetField(tiff, tag, value);
  TIFFSetField(tiff, TIFFTAG_EXTRASAMPLES, 1, &extra);
  for (int i = 0; i < 16; ++i) {
    const ivec2 corner(i % 2 * 48, i / 2 % 2 * 64);
    GreyImage tile(48, 64);
    for (int p = 0; p < 48 * 64; ++p)
      tile.pixels[p] = to_byte(to_floats(stored.clamped(corner.x + p % 48, 95 - corner.y - p / 48))[i / 4]);
    TIFFWriteTile(tiff, tile.pixels.data(), corner.x, corner.y, 0, i / 4);
  }
  TIFFClose(tiff);
  const Imported clip = import_untouched(folder, "p.tif");
  ASSERT_EQ(clip.frames.size(), 1);
  EXPECT_LT(difference(on_black(clip.frames[0]), stored), 0.1);
  EXPECT_TRUE(near(clip.frames[0].at(30, 76), {230, 110, 20, 128}, 1));
}

TEST(Animations, AnApngAndAWebpGiveEveryFrameAtTheirRate) {
  const Folder folder;
  write_triangles(folder, "s/{}.png");
  ffmpeg(folder, "-framerate 12 -i s/%d.png -f apng a.png");
  write_triangles(folder, "s/{}.png", kOrange, {0, 0, 0, 255});
  ffmpeg(folder, "-framerate 12 -i s/%d.png -c:v libwebp_anim -lossless 1 -pix_fmt bgra a.webp");
  for (const char* name : {"a.png", "a.webp"}) {
    const Imported clip = import_untouched(folder, name);
    EXPECT_TRUE(shows(clip, kAllTwelve)) << name;
    EXPECT_NEAR(clip.fps, 12, 0.1) << name;
  }
  folder.write("p.json", preset_text(still_layer(R"("clip": {"file": "a.png"})")));
  ASSERT_TRUE(succeeds(
      folder,
      "fw render p.json --time 0.1 --size 64x64 -o early.png && fw render p.json --time 0.9 --size 64x64 -o late.png"));
  EXPECT_GT(difference(load_png(folder / "early.png"), load_png(folder / "late.png")), 0.5);
}

struct GifPart {
  ivec4 box;
  int disposal;
  int hundredths;
};

/// Each part is an orange rectangle.
void write_gif(const fs::path& path, const std::vector<GifPart>& parts) {
  std::array<GifColorType, 2> colors{{{230, 110, 20}, {0, 0, 0}}};
  const ColorMapObject map{2, 1, false, colors.data()};
  GifFileType* gif = EGifOpenFileName(path.c_str(), false, nullptr);
  EGifSetGifVersion(gif, true);
  EGifPutScreenDesc(gif, 64, 96, 8, 1, &map);
  for (const GifPart& part : parts) {
    const GraphicsControlBlock control{part.disposal, false, part.hundredths, 1};
    std::array<GifByteType, 4> bytes{};
    EGifGCBToExtension(&control, bytes.data());
    EGifPutExtension(gif, GRAPHICS_EXT_FUNC_CODE, 4, bytes.data());
    EGifPutImageDesc(gif, part.box.x, part.box.y, part.box.z, part.box.w, false, nullptr);
    GreyImage pixels(part.box.z, part.box.w);
    EGifPutLine(gif, pixels.pixels.data(), part.box.z * part.box.w);
  }
  EGifCloseFile(gif, nullptr);
}

/// Which of the bands of 8 rows are lit in each frame.
std::vector<std::string> bands_of(const Imported& clip) {
  std::vector<std::string> all;
  for (const Image& frame : clip.frames) {
    all.emplace_back();
    for (int band = 0; band < 5; ++band) all.back() += frame.at(4, band * 8 + 4).a > 0 ? '#' : '.';
  }
  return all;
}

ivec4 band(int index, int count = 1) { return {0, index * 8, 64, count * 8}; }

TEST(Animations, EachKindOfDisposalInAGifIsHeeded) {
  const Folder folder;
  write_gif(folder / "d.gif", {{band(0), DISPOSE_DO_NOT, 8},
                               {band(0, 2), DISPOSE_BACKGROUND, 8},
                               {band(2), DISPOSE_DO_NOT, 8},
                               {band(3), DISPOSE_PREVIOUS, 8},
                               {band(4), DISPOSE_DO_NOT, 8}});
  EXPECT_EQ(bands_of(import_untouched(folder, "d.gif")),
            (std::vector<std::string>{"#....", "##...", "..#..", "..##.", "..#.#"}));
}

TEST(Animations, NoPictureOfAGifIsDroppedHoweverShort) {
  const Folder folder;
  write_gif(folder / "d.gif", {{band(0), DISPOSE_BACKGROUND, 2},
                               {band(1), DISPOSE_BACKGROUND, 2},
                               {band(2), DISPOSE_BACKGROUND, 8},
                               {band(3), DISPOSE_BACKGROUND, 2}});
  const Imported clip = import_untouched(folder, "d.gif");
  EXPECT_EQ(bands_of(clip), (std::vector<std::string>{"#....", ".#...", "..#..", "..#..", "..#..", "..#..", "...#."}));
  EXPECT_FLOAT_EQ(clip.fps, 50);

  std::vector<GifPart> prime_count(37, {band(0), DISPOSE_BACKGROUND, 3});
  prime_count[2].hundredths = prime_count[5].hundredths = 4;
  write_gif(folder / "p.gif", prime_count);
  EXPECT_EQ(import_untouched(folder, "p.gif").frames.size(), 37);
}

TEST(Folders, TheSequenceThatIsMeantIsFoundAndTheRestIsNamed) {
  const Folder folder;
  write_triangles(folder, "seq/fire_v2.{:04}.png");
  write_triangles(folder, "seq/fire_v1.{:04}.png", {0, 255, 0, 255});
  write_triangles(folder, "seq/fire_v2.normal.{:04}.png", {0, 0, 255, 255});
  folder.write("seq/contact sheet 4x3.png", Image(5, 5));
  folder.write("seq/fire_v2.0003 (1).png", Image(5, 5));
  const Imported clip = import_untouched(folder, "seq");
  EXPECT_TRUE(shows(clip, kAllTwelve));
  EXPECT_TRUE(holds(clip.said,
                    {"fire_v2.0000.png to fire_v2.0011.png", "left out", "contact sheet 4x3.png", "fire_v1.0000.png"}));
  EXPECT_EQ(color_read(folder, "'seq/fire_v1.####.png'"), (Rgba{0, 255, 0, 255}));

  for (const char* number : {"0004", "0007", "0008"}) fs::remove(folder / fmt::format("seq/fire_v2.{}.png", number));
  const Imported gapped = import_untouched(folder, "seq/fire_v2.%04d.png");
  EXPECT_TRUE(shows(gapped, {0, 1, 2, 3, 5, 6, 9, 10, 11}));
  EXPECT_TRUE(holds(gapped.said, {"missing", "4, 7 to 8"}));
}

TEST(Folders, NumbersMayStartBelowZeroGoInTensOrComeBeforeOthers) {
  const Folder folder;
  for (int i = 0; i < 12; ++i) {
    folder.write(fmt::format("below/f.{:04}.png", i - 3), triangle(i));
    folder.write(fmt::format("tens/f{}.png", i * 10), triangle(i));
    folder.write(fmt::format("delays/frame_{:02}_delay-0.0{}s.png", i, 3 + i % 2), triangle(i));
  }
  for (const char* name : {"below", "tens", "delays"}) {
    const Imported clip = import_untouched(folder, name);
    EXPECT_TRUE(shows(clip, kAllTwelve)) << name;
    EXPECT_FALSE(holds(clip.said, {"warning"})) << clip.said;
  }
}

/// What a layer with those keys for its clip shows half way through a life, in which the clip plays once.
Image played(const Folder& folder, const std::string& clip_keys) {
  folder.write("p.json", preset_text(still_layer(R"("size": 2, "clip": {"play": "once", )" + clip_keys + "}")));
  EXPECT_TRUE(succeeds(
      folder, "fw export p.json --to pack -o pack.json && fw render pack.json --time 5 --size 64x64 -o r.png"));
  return load_png(folder / "r.png");
}

Image triangle_sheet(int margin, int spacing) {
  Image sheet(ivec2(4, 3) * (ivec2(64, 96) + spacing) - spacing + 2 * margin);
  for (int i = 0; i < 12; ++i) paste(sheet, triangle(i), margin + ivec2(i % 4, i / 4) * (ivec2(64, 96) + spacing));
  return sheet;
}

TEST(Sheets, AMarginAndASpacingKeepTheBaseStill) {
  const Folder folder;
  folder.write("gaps.png", triangle_sheet(3, 8));
  folder.write("tight.png", triangle_sheet(0, 0));
  EXPECT_TRUE(shows(import_untouched(folder, "gaps.png --grid 4x3 --margin 3 --spacing 8"), kAllTwelve));
  EXPECT_TRUE(holds(import_untouched(folder, "gaps.png --grid 4x3").said, {"spacing"}));
  EXPECT_EQ(played(folder, R"("file": "gaps.png", "grid": [4, 3], "margin": 3, "spacing": 8)"),
            played(folder, R"("file": "tight.png", "grid": [4, 3])"));
}

/// Trimmed, every third frame turned, and listed backwards.
Json write_atlas(const Folder& folder) {
  Image sheet(12 * 90, 90);
  Json frames;
  for (int i = 11; i >= 0; --i) {
    const ivec2 offset(8, 10 + i * 3);
    const Image part = crop(triangle(i), offset, ivec2(56, 88) - offset);
    for (int y = 0; y < part.height; ++y) {
      for (int x = 0; x < part.width; ++x)
        (i % 3 == 0 ? sheet.at(i * 90 + part.height - 1 - y, x) : sheet.at(i * 90 + x, y)) = part.at(x, y);
    }
    frames[fmt::format("fire {}.png", i)] = {
        {"frame", {{"x", i * 90}, {"y", 0}, {"w", part.width}, {"h", part.height}}},
        {"rotated", i % 3 == 0},
        {"spriteSourceSize", {{"x", offset.x}, {"y", offset.y}}},
        {"sourceSize", {{"w", 64}, {"h", 96}}}};
  }
  folder.write("atlas.png", sheet);
  return {{"frames", frames}, {"meta", {{"image", "atlas.png"}, {"format", "RGBA8888"}}}};
}

TEST(Sheets, TexturePackersFramesComeWholeUprightAndInOrder) {
  const Folder folder;
  folder.write("atlas.json", write_atlas(folder).dump());
  folder.write("tight.png", triangle_sheet(0, 0));
  EXPECT_TRUE(shows(import_untouched(folder, "atlas.png"), kAllTwelve));
  EXPECT_TRUE(shows(import_untouched(folder, "atlas.json"), kAllTwelve));
  EXPECT_EQ(played(folder, R"("file": "atlas.png")"), played(folder, R"("file": "tight.png", "grid": [4, 3])"));
}

TEST(Sheets, AsepritesFramesKeepTheirOrderAndTheirDurations) {
  const Folder folder;
  Json atlas = write_atlas(folder);
  Json list;
  for (const int i : {7, 2, 4}) {
    list.push_back(atlas["frames"][fmt::format("fire {}.png", i)]);
    list.back()["duration"] = i == 2 ? 200 : 100;
  }
  atlas["frames"] = list;
  folder.write("atlas.json", "\xEF\xBB\xBF" + atlas.dump(1, '\t'));
  const Imported clip = import_untouched(folder, "atlas.png");
  EXPECT_TRUE(shows(clip, {7, 2, 2, 4}));
  EXPECT_FLOAT_EQ(clip.fps, 10);
}

TEST(Palettes, PaintDotNetGetsItsNinetySixColoursAndAWord) {
  const Folder folder;
  folder.write("p.png", triangle(0, kOrange, {20, 0, 0, 255}));
  const Outcome outcome = shell(folder,
                                "fw palette p.png --ramp -o p.txt && fw palette p.txt >short && fw palette p.png "
                                "--ramp >long && wc -l <short && tail -qn 1 short long | uniq | wc -l");
  EXPECT_EQ(outcome.out, "96\n1\n");
  EXPECT_TRUE(holds(outcome.err, {"96", "256"}));
}

}  // namespace
}  // namespace fw::test
