#include <nlohmann/json.hpp>

#include "authoring/io/shipped.h"
#include "authoring/presets/documents.h"
#include "core/preset/preset_json.h"
#include "tests/support.h"

namespace fw::test {
namespace {

TEST(Commands, ExitWithZeroOneOrTwo) {
  const Folder folder;
  const std::map<std::string, int> statuses{{"--help", 0},
                                            {"--version", 0},
                                            {"check classic doom", 0},
                                            {"check classic absent.json", 1},
                                            {"inspect classic --set /layers/0/oxygen=-4", 1},
                                            {"render classic -o absent/f.png", 1},
                                            {"classic", 1},
                                            {"render classic", 2},
                                            {"render classic -o f.png --size 0x5", 2},
                                            {"render classic -o f.png --step 1 --time 1", 2},
                                            {"render classic -o f.png --background red", 2},
                                            {"inspect classic --step -1", 2},
                                            {"inspect classic --time nan", 2},
                                            {"inspect classic --set seed", 2},
                                            {"clip", 2},
                                            {"--frobnicate", 2}};
  for (const auto& [arguments, status] : statuses) {
    const Outcome outcome = shell(folder, "fw " + arguments);
    EXPECT_EQ(outcome.status, status) << arguments;
    EXPECT_EQ(outcome.err.empty(), status == 0) << arguments;
  }
  EXPECT_TRUE(holds(shell(folder, "fw list").out, {"campfire\nc", "\nclassic\n", "\ndoom\n", "\nwater\n",
                                                   "\nextra-glow\nextra-smoke\nextra-sparks\n"}));
}

TEST(Commands, RenderWritesTheMapsCellsAndItsPalette) {
  const Folder folder;
  const std::string classic =
      "fw render classic --set '/layers/0/size=[4, 5]' --set '/layers/0/fuel=[200, 200]' --step 1 ";
  ASSERT_EQ(shell(folder, classic + "--view heat -o h.png && " + classic + "--view palette -o p.png").status, 0);
  EXPECT_EQ(read_file(folder / "h.png").substr(24, 2), std::string("\x08\x00", 2));  // 8-bit grey.
  EXPECT_EQ(load_png(folder / "h.png").size(), ivec2(4, 5));
  EXPECT_EQ(load_png(folder / "h.png").at(0, 3).r, 99);
  EXPECT_EQ(load_png(folder / "p.png").at(2, 1), (Rgba{255, 36, 6, 90}));
  EXPECT_TRUE(holds(shell(folder, "fw render embers --view heat -o h.png").err, {"needs a fire-map layer"}));
}

TEST(Commands, RenderTakesASizeAndABackground) {
  const Folder folder;
  ASSERT_EQ(shell(folder,
                  "fw render classic --time 0 --size 33x17 --background '#102030' -o a.png && "
                  "fw render campfire --size 160x90 --background transparent -o b.png")
                .status,
            0);
  EXPECT_EQ(load_png(folder / "a.png"), Image(33, 17, {16, 32, 48, 255}));
  EXPECT_EQ(load_png(folder / "b.png").at(0, 0).a, 0);
  EXPECT_GT(load_png(folder / "b.png").at(80, 50).r, 200);
}

TEST(Commands, InspectPrintsTheStateAndWarnsOnStandardError) {
  const Folder folder;
  folder.write(
      "p.json",
      preset_text(still_layer(R"("name": "a\"b", "spawn": {"per_step": 2}, "velocity": [0, 60, 0], "lifetim": 1)")));
  const Outcome outcome = shell(folder, "fw inspect p.json --step 3 --sprites");
  const Json json = Json::parse(outcome.out);
  EXPECT_EQ(json["step"], 3);
  EXPECT_EQ(json["hash"].get<std::string>().size(), 16);
  EXPECT_EQ(json["layers"][0]["name"], "a\"b");
  EXPECT_EQ(json["layers"][0]["live"], 6);
  EXPECT_EQ(json["layers"][0]["born"], 6);
  EXPECT_NEAR(json["layers"][0]["sprites"][0]["position"][1].get<double>(), 3, 1e-5);
  EXPECT_EQ(json["layers"][0]["sprites"][0]["origin"], Json({0, 0, 0}));
  EXPECT_TRUE(holds(outcome.err, {"p.json", "lifetim", "\"lifetime\""}));
}

TEST(Commands, AMissingAssetIsNamedWithItsKey) {
  const Folder folder;
  folder.write("p.json", preset_text(still_layer(R"("clip": {"file": "art\\gone.png"})")));
  for (const char* command : {"fw check p.json", "fw render p.json -o f.png"}) {
    EXPECT_TRUE(holds(shell(folder, command).err, {"p.json", "/layers/0/clip/file", "art/gone.png", "not found"}));
  }
  EXPECT_FALSE(fs::exists(folder / "f.png"));
}

TEST(Commands, AnotherValidatorAcceptsSavedPresetsByTheSchemaAndRefusesBadOnes) {
  const Folder folder;
  std::string instances;
  for (const std::string& name : shipped_names(kGallery)) {
    folder.write(name + ".json", write_preset(gallery_preset(name)));
    instances += " -i " + name + ".json";
  }
  folder.write("bad", preset_text(R"({"type": "firemap", "size": [2, 2]})"));
  const Outcome good = shell(folder, "fw schema >schema && /usr/bin/python3 -m jsonschema schema" + instances);
  EXPECT_EQ(good.status, 0) << good.err;
  EXPECT_NE(shell(folder, "/usr/bin/python3 -m jsonschema schema -i bad").status, 0);
}

TEST(Commands, TheReferencePageIsCurrent) {
  const Folder folder;
  EXPECT_TRUE(shell(folder, "fw schema --markdown").out == read_file(fs::path(SOURCE_DIR) / "docs/reference.md"))
      << "run: build/flamewright schema --markdown > docs/reference.md";
}

TEST(Commands, ASimulatedClipPlaysOnSprites) {
  const Folder folder;
  ASSERT_EQ(shell(folder, "fw clip simulate flame -o c.png --set /resolution=32 --set /frames=6 --set '/cell=[16, 32]'")
                .status,
            0);
  const Json meta = Json::parse(read_file(folder / "c.json"))["meta"];
  EXPECT_EQ(meta["columns"].get<int>() * meta["rows"].get<int>(), 6);
  folder.write("p.json", preset_text(R"({"type": "sprites", "clip": {"file": "c.png"}})"));
  ASSERT_EQ(shell(folder, "cd .. && fw render 'a b/p.json' --size 64x64 -o 'a b/f.png'").status, 0);
  EXPECT_GT(difference(load_png(folder / "f.png"), Image(64, 64)), 1);
}

TEST(Commands, CheckValidatesRecipesToo) {
  const Folder folder;
  folder.write("good.json", write_recipe({}));
  folder.write("bad.json", R"({"format": "flamewright-recipe", "version": 1, "frames": 0})");
  const Outcome outcome = shell(folder, "fw check good.json bad.json");
  EXPECT_EQ(outcome.out, "good.json: ok\n");
  EXPECT_TRUE(holds(outcome.err, {"bad.json", "/frames", "found 0"}));
}

TEST(Commands, BenchReportsBothPaths) {
  const Folder folder;
  const Json json = Json::parse(shell(folder, "fw bench --json").out);
  for (const char* key : {"firemap_ns_per_cell", "sprites_50k_ns", "sprites_500k_ns", "gas_step_ms"}) {
    EXPECT_GT(json.at(key), 0);
    EXPECT_GT(json.at("plain").at(key), 0);
  }
}

TEST(Commands, PalettePrintsConvertsAndNamesABadFile) {
  const Folder folder;
  folder.write("p.hex", "102030\nff8000\n");
  EXPECT_EQ(shell(folder, "fw palette p.hex -o p.gpl && fw palette p.gpl | tail -n 2").out, "#102030FF\n#FF8000FF\n");
  folder.write("bad.gpl", "GIMP Palette\n1 2 300\n");
  EXPECT_TRUE(holds(shell(folder, "fw palette bad.gpl").err, {"bad.gpl", "line 2", "300"}));
}

}  // namespace
}  // namespace fw::test
