#include <nlohmann/json.hpp>

#include "authoring/images/lettering.h"
#include "authoring/io/shipped.h"
#include "tests/support.h"

namespace fw::test {
namespace {

TEST(Fonts, AChosenFontSetsTheTextOfAllLayersAndGoesIntoAPackAsItsPicture) {
  const Folder folder;
  folder.write("thin é.otf", std::string(font_files().at("regular")));
  const std::string in_font = R"(burning-letters --set '/layers/1/emitter/font="thin é.otf"')";
  const auto hashes = [&](const std::string& preset) {
    return Json::parse(shell(folder, "fw inspect --step 50 " + preset).out)["layers"];
  };
  const Json thin = hashes(in_font);
  const Json usual = hashes("burning-letters");
  for (size_t layer = 0; layer < 3; ++layer) EXPECT_NE(thin[layer]["hash"], usual[layer]["hash"]);
  ASSERT_TRUE(succeeds(folder, "fw export " + in_font + " --to pack -o pack.json"));
  fs::remove(folder / "thin é.otf");
  EXPECT_EQ(hashes("pack.json"), thin);
  EXPECT_TRUE(holds(shell(folder, "fw check " + in_font).err, {"thin é.otf", "not found"}));
}

TEST(Fonts, BothReadersDrawTheSameFontAlikeAndADamagedOneIsRefused) {
  const std::string_view font = font_files().at("black");
  const Image own = draw_lettering("Fire\n2");
  const Image read = draw_lettering("Fire\n2", font);
  EXPECT_NEAR(read.width, own.width, 3);
  EXPECT_NEAR(read.height, own.height, 2);
  EXPECT_LT(difference(map_pixels(premultiplied(resized(read, own.size())), to_bytes),
                       map_pixels(premultiplied(own), to_bytes)),
            8);
  for (const size_t length : {size_t{0}, size_t{100}, font.size() / 20})
    EXPECT_TRUE(fails_with([&] { draw_lettering("Fire", font.substr(0, length)); }, {"font", "damaged"})) << length;
  EXPECT_TRUE(fails_with([&] { draw_lettering("火", font); }, {"U+706B"}));
}

TEST(Baking, ASpreadingFireIsAOneShotThatLastsUntilItIsOut) {
  const Folder folder;
  // The front takes 4 s over 8 m, which the preset alone does not tell.
  folder.write("fuse.obj", std::string("v -4 0 0\nv 4 0 0\nv 4 0.5 0\nv -4 0.5 0\nf 1 2 3 4\n"));
  folder.write("fuse.json",
               preset_text(still_layer(R"("spawn": {"per_step": 9}, "lifetime": 0.2, "clip": {"file": "builtin:spark"},
    "emitter": {"shape": "mesh", "file": "fuse.obj", "burn": {"from": [[-4, 0, 0]], "speed": 2, "duration": 0.5, "unevenness": 0}})"),
                           R"("camera": {"distance": 20})"));
  ASSERT_TRUE(succeeds(folder, "fw bake fuse.json --size 64x32 -o sheet.png"));
  const ClipInfo info = sidecar_of(folder / "sheet.png");
  EXPECT_FALSE(info.loop);
  EXPECT_NEAR(static_cast<float>(info.frame_count) / info.fps, 4.6, 0.3);
}

}  // namespace
}  // namespace fw::test
