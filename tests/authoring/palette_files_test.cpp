#include "authoring/images/png_encode.h"
#include "authoring/palettes/adjust.h"
#include "authoring/palettes/palette_file.h"
#include "core/color/ramps.h"
#include "tests/support.h"

namespace fw::test {
namespace {

using namespace std::string_literals;

const Colors kThree{{255, 0, 0, 255}, {1, 2, 3, 255}, {0, 128, 255, 255}};
const std::string kRiff = "RIFF\x28\0\0\0PAL note\1\0\0\0x\0data\x10\0\0\0\0\3\3\0\xFF\0\0\0\1\2\3\4\0\x80\xFF\0"s;

std::string swatch(const std::string& model, const std::vector<float>& values) {
  std::string block = "\0\1\0\0"s + model;
  for (const float value : values) {
    for (int shift = 24; shift >= 0; shift -= 8) block += static_cast<char>(std::bit_cast<uint32_t>(value) >> shift);
  }
  return "\0\1\0\0\0"s + static_cast<char>(block.size() + 2) + block + "\0\2"s;
}

// sRGB's red is (54.29, 80.80, 69.89) in CIELAB under D50.
const std::string kAse = "ASEF\0\1\0\0\0\0\0\5\xC0\1\0\0\0\2\0\0"s + swatch("RGB ", {1, 0.5, 0}) +
                         swatch("CMYK", {1, 0, 0, 0}) + swatch("Gray", {0.2F}) +
                         swatch("LAB ", {0.5429F, 80.8F, 69.89F});

TEST(PaletteFiles, GiveEveryColourInOrderHoweverTheyWereSaved) {
  const std::vector<std::pair<std::string, std::string>> files{
      {".gpl",
       "\xEF\xBB\xBFgimp palette\r\nName: x\r\nColumns: 2\r\n# 9 9 9\r\n255\t0\t0\tRed 5\r\n\r\n  1   2   3\r\n0 128.0 "
       "255"},
      {".pal", "JASC-PAL\r\n0100\r\n3\r\n255 0 0\r\n1 2 3\r\n0 128 255\r\n\r\n"},
      {".pal", kRiff},
      {".hex",
       "\xEF\xBB\xBF"
       "ff0000\r\n#010203\n\n\t0080FFff"},
      {".txt", "; paint.net\r\nFFFF0000\r\nff010203\r\n;FFFFFFFF\r\nFF0080FF\r\n"},
      {".act", "\xFF\0\0\1\2\3\0\x80\xFF"s + std::string(759, '\0') + "\0\3\xFF\xFF"s}};
  for (const auto& [extension, bytes] : files) EXPECT_EQ(read_palette(bytes, extension), kThree) << bytes;
  EXPECT_EQ(read_palette(kAse, ".ase"),
            (Colors{{255, 128, 0, 255}, {0, 255, 255, 255}, {51, 51, 51, 255}, {255, 0, 0, 255}}));
}

TEST(PaletteFiles, AStripIsReadAtAnyScale) {
  for (const int scale : {1, 3, 32}) {
    Image strip(3 * scale, scale);
    for (int i = 0; i < 3; ++i) paste(strip, Image(scale, scale, kThree[i]), {i * scale, 0});
    EXPECT_EQ(read_palette(encode_png(strip), ".png"), kThree) << scale;
  }
}

TEST(PaletteFiles, GimpGradientsFollowTheirBlendsAndHueDirections) {
  const auto at = [](const std::string& segment, int entry) {
    return read_palette("GIMP Gradient\nName: x\n1\n" + segment, ".ggr").at(entry);
  };
  // Entry 51 lies at 0.2. These are the shares that GIMP's six curves give there.
  const std::array<double, 6> shares{0.2, 0.2, (1 - std::cos(0.2 * M_PI)) / 2, 0.6, 1 - std::sqrt(0.96), 0};
  for (int blend = 0; blend < 6; ++blend)
    EXPECT_NEAR(at(fmt::format("0 0.5 1 0 0 0 1 1 1 1 1 {} 0", blend), 51).r, 255 * shares[blend], 0.6) << blend;
  EXPECT_NEAR(at("0 0.2 1 0 0 0 1 1 1 1 1 1 0", 51).r, 127.5, 0.6);
  EXPECT_EQ(at("0 0.2 1 1 0 0 1 0 0 1 1 0 1", 51), (Rgba{0, 255, 0, 255}));
  EXPECT_EQ(at("0 0.2 1 1 0 0 1 0 0 1 1 0 2", 51), (Rgba{255, 0, 255, 255}));
}

TEST(PaletteFiles, ABadOneGetsItsCause) {
  const std::vector<std::array<std::string, 3>> cases{
      {".gpl", "GIMP Palette\n1 2 300\n", "line 2"},
      {".gpl", "GIMP Palette\n", "no colour"},
      {".ggr", "GIMP Gradient\n1\n0 0,5 1 0 0 0 1 1 1 1 1 0 0", "decimal comma"},
      {".pal", "JASC-PAL\n0100\n3\n1 2 3\n", "cut short"},
      {".hex", "ff0000\nff00", "line 2"},
      {".act", "abc", "768"}};
  const Folder folder;
  for (const auto& bad : cases)
    EXPECT_TRUE(fails_with([&] { load_palette(folder.write("p" + bad[0], bad[1])); }, {"p" + bad[0], bad[2]}));
  for (size_t length = 0; length < kRiff.size(); ++length)
    EXPECT_THROW(read_palette(kRiff.substr(0, length), ".pal"), Error);
  for (size_t length = 0; length < kAse.size(); ++length)
    EXPECT_THROW(read_palette(kAse.substr(0, length), ".ase"), Error);
}

TEST(PaletteFiles, WhatIsWrittenComesBackAndResamplingIsAnnounced) {
  Colors many;
  for (int i = 0; i < 300; ++i) many.push_back({static_cast<uint8_t>(i), static_cast<uint8_t>(i / 2), 7, 255});
  Warnings warnings;
  for (const char* extension : {".gpl", ".hex", ".pal", ".png"})
    EXPECT_EQ(read_palette(write_palette(many, extension, "a\n1 2 3", warnings), extension), many) << extension;
  const Colors all_of_paint_net(many.begin(), many.begin() + 96);
  EXPECT_EQ(read_palette(write_palette(all_of_paint_net, ".txt", "a", warnings), ".txt"), all_of_paint_net);
  EXPECT_TRUE(warnings.empty());
  gradient_of(many, warnings);
  EXPECT_TRUE(holds(warnings.at(0), {"300", "resampled"}));
}

TEST(Palette, ShiftsAndBandsAndComesFromAnyPicture) {
  const Rgb turned = shifted(rgb(0xFF4000), {.hue = 180});
  EXPECT_GT(turned.b, turned.r + 100);
  EXPECT_NE(shifted(rgb(0x808080), {.temperature = 0.5F}).r, 0x80);
  EXPECT_EQ(colors_of(shifted(*find_ramp("flame"), {.bands = 5})).size(), 5);

  Image picture(64, 64, {0, 0, 0, 255});
  for (int y = 0; y < 64; ++y) paste(picture, Image(9, 1, {0, static_cast<uint8_t>(255 - 3 * y), 30, 255}), {20, y});
  const Palette ramp = to_palette(ramp_from_picture(picture));
  EXPECT_TRUE(ramp[250].g > 230 && ramp[128].g < 200 && ramp[128].g > 100 && ramp[128].r < 20);
}

TEST(SamplePalettes, HaveTheirPublishedColours) {
  SKIP_WITHOUT(sample("palettes"));
  const std::map<std::string, std::string> published{{"pear36.gpl", "36 #5E315BFF #FFB5B5FF"},
                                                     {"jasc_crlf.pal", "24 #FF0000FF #7F006EFF"},
                                                     {"riff_arne16.pal", "16 #000000FF #B2DCEFFF"},
                                                     {"pear36-transparency.hex", "36 #5E315BBB #FFB5B5BB"},
                                                     {"paintnet_bom.txt", "27 #000000FF #FFFFFFFF"},
                                                     {"arne16_transparent0.act", "16 #00000000 #B2DCEFFF"},
                                                     {"mixed_models.ase", "21 #000000FF"},
                                                     {"midnight-ablaze-1x.png", "7 #FF8274FF #130208FF"},
                                                     {"nord.ase", "16 #2E3440FF #B48EADFF"},
                                                     {"Firecode.gpl", "256 #000000FF #FCFCFCFF"},
                                                     {"Incandescent.ggr", "256 #000000FF #F9F7D4FF"},
                                                     {"Flare_Glow_Radial_3.ggr", "256 #FFEBEBCE #FF000000"},
                                                     {"Radial_Rainbow_Hoop.ggr", "256 #00FF0000 #FF6E0000"}};
  for (const auto& [name, expected] : published) {
    const Colors colors = load_palette(sample("palettes/" + name));
    const auto hex = [](Rgba c) { return fmt::format("#{:02X}{:02X}{:02X}{:02X}", c.r, c.g, c.b, c.a); };
    EXPECT_TRUE(holds(fmt::format("{} {} {}", colors.size(), hex(colors.at(0)), hex(colors.back())), {expected}))
        << name;
  }
}

}  // namespace
}  // namespace fw::test
