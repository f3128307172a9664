#include <clocale>

#include "authoring/io/shipped.h"
#include "authoring/presets/documents.h"
#include "core/preset/preset_json.h"
#include "tests/support.h"

namespace fw::test {
namespace {

Preset read(const std::string& text, const std::vector<std::string>& settings = {}) {
  Warnings warnings;
  return read_preset(text, warnings, settings);
}

testing::AssertionResult refused(const std::string& layers, const std::vector<std::string>& words) {
  return fails_with([&] { read(preset_text(layers)); }, words);
}

TEST(Preset, LoadingAndSavingAgainChangesNoByte) {
  for (const std::string& name : shipped_names(kGallery)) {
    const std::string text = write_preset(gallery_preset(name));
    EXPECT_TRUE(read(text) == gallery_preset(name)) << name;
    EXPECT_EQ(write_preset(read(text)), text);
  }
  for (const char* name : {"maps.json", "sprites.json"})
    EXPECT_EQ(write_preset(read(read_file(fixture(name)))), read_file(fixture(name)));
}

TEST(Preset, EveryNumberSurvivesAtBothEndsOfItsRange) {
  Preset preset = preset_of(R"({"type": "firemap"}, {"type": "sprites"})");
  for (const bool high : {false, true}) {
    for (const Table& table : {describe(preset), describe(preset.layers[0]), describe(preset.layers[1])}) {
      for (const Param& param : table.rows()) {
        const double end = high ? param.hard.high : param.hard.low;
        EXPECT_TRUE(param.slider.low >= param.hard.low && param.slider.high <= param.hard.high && !param.help.empty())
            << param.key;
        if (const auto* n = std::get_if<Numbers<float>>(&param.value)) std::fill_n(n->data, n->count, end);
        if (const auto* n = std::get_if<Numbers<int>>(&param.value)) std::fill_n(n->data, n->count, end);
      }
    }
    // The longest warm-up of the largest layers would pass the limit on their product.
    Preset empty = preset;
    empty.layers.clear();
    preset.warm_up = 0;
    // So would ribbons on the largest pool.
    Preset few = preset;
    few.layers[1].sprites()->capacity = 1;
    preset.layers[1].sprites()->look.ribbon.length = 0;
    for (const Preset& end : {empty, few, preset}) EXPECT_TRUE(read(write_preset(end)) == end);
  }
}

TEST(Preset, IsSavedReadablyWithEveryValue) {
  const std::string text =
      write_preset(preset_of(R"({"type": "firemap", "oxygen": 0.1}, {"type": "sprites", "palette": "blue"})"));
  EXPECT_TRUE(holds(text, {R"("oxygen": 0.1,)", R"("size": [320, 200],)", R"("palette": "classic")",
                           R"("kernel": "classic")", R"("capacity": 4096)", R"([1, "#FFFFFF"])", R"("stream": )"}));
  EXPECT_EQ(text.find("blue"), std::string::npos);
}

TEST(Preset, ReadsTheSameHoweverItWasTyped) {
  const std::string untidy =
      "\xEF\xBB\xBF// mine\r\n{\t\"format\": \"Flamewright-Preset\",\r\n\r\n\"version\": 1.0, /* ! */ \"layers\": "
      "[{\"type\": "
      "\"FireMap\", \"size\": [64.0, 32], \"kernel\": \"Classic\", \"palette\": \"BLUE\", \"source\": {\"image\": "
      "\"a\\\\b.png\"}}]}\r\n";
  EXPECT_TRUE(read(untidy) ==
              preset_of(R"({"type": "firemap", "size": [64, 32], "palette": "blue", "source": {"image": "a/b.png"}})"));
}

TEST(Preset, AnErrorNamesThePlaceTheValueAndWhatIsAllowed) {
  EXPECT_TRUE(refused(R"({"type": "firemap", "oxygen": -4})", {"/layers/0/oxygen", "found -4", "from -3.9 to 100"}));
  EXPECT_TRUE(refused(R"({"type": "firemap"}, {"type": "firemap", "size": [3, 9]})",
                      {"/layers/1/size", "[3, 9]", "4 to 8192"}));
  EXPECT_TRUE(
      refused(R"({"type": "sprites", "spawn": {"chance": "often"}})", {"/layers/0/spawn/chance", "often", "0 to 100"}));
  EXPECT_TRUE(refused(R"({"type": "sprites", "lifetime": [2, 1]})", {"/layers/0/lifetime", "[least, greatest]"}));
  EXPECT_TRUE(refused(R"({"type": "sprites", "role": "steam"})", {"steam", "fire, smoke, glow, spark"}));
  EXPECT_TRUE(refused(R"({"type": "firemap", "palette": {"colors": [[0, "red"]]}})",
                      {"/layers/0/palette/colors/0", "#FF8020"}));
  EXPECT_TRUE(refused(R"({"name": "x"})", {"/layers/0/type", "missing"}));
  EXPECT_TRUE(refused("\n{\"type\": \"firemap\", \"oxygen\": 0,5}", {"line 2, column", "decimal comma"}));
  EXPECT_TRUE(refused(R"({"type": "firemap", "wind": 1, "wind": 2})", {"/layers/0/wind", "twice"}));
  EXPECT_TRUE(fails_with([] { read(R"({"format": "flamewright-preset", "version": 2})"); }, {"version 2", "newer"}));
}

TEST(Preset, EveryTruncationIsRefused) {
  const std::string text = preset_text(R"({"type": "firemap", "fuel": [1, 20], "name": "é"})");
  for (size_t size = 1; size < text.size(); ++size)
    EXPECT_TRUE(fails_with([&] { read(text.substr(0, size)); }, {"cut short"})) << size;
}

TEST(Preset, InputPastALimitIsRefused) {
  const std::string map = R"({"type": "firemap", "size": [8192, 8192]})";
  EXPECT_TRUE(refused(map + "," + map + "," + map, {"cells in all"}));
  EXPECT_TRUE(refused(std::string(100000, '['), {"nested"}));
  EXPECT_TRUE(fails_with([] { read(std::string(kMaxJsonBytes + 1, ' ')); }, {"64 MB"}));
}

TEST(Preset, AnUnknownKeyIsKeptAndTheNearestSuggested) {
  Warnings warnings;
  const Preset preset =
      read_preset(preset_text(R"({"type": "sprites", "spawn": {"perstep": 3}})", R"("my/tool": {"x": [1]})"), warnings);
  EXPECT_TRUE(holds(warnings.at(0), {"/layers/0/spawn/perstep", R"("per_step")"}));
  const std::string text = write_preset(preset);
  EXPECT_TRUE(holds(text, {R"("perstep": 3)", R"("my/tool": {)"}));
  EXPECT_EQ(write_preset(read(text)), text);
}

TEST(Preset, BlendSpaceFollowsTheLayersOnlyWhenOmitted) {
  EXPECT_EQ(preset_of(R"({"type": "firemap"})").scene.blend_space, BlendSpace::kDisplay);
  EXPECT_EQ(preset_of(R"({"type": "firemap"}, {"type": "sprites"})").scene.blend_space, BlendSpace::kLinear);
  EXPECT_EQ(read(preset_text(R"({"type": "firemap"})"), {R"(/layers/-={"type": "sprites"})"}).scene.blend_space,
            BlendSpace::kDisplay);
}

TEST(Preset, LayersOfOneNameGetStreamsOfTheirOwn) {
  const Preset preset = preset_of(R"({"type": "sprites", "name": "a"}, {"type": "sprites", "name": "a"})");
  EXPECT_NE(preset.layers[0].stream, preset.layers[1].stream);
  EXPECT_EQ(preset.layers[0].stream,
            preset_of(R"({"type": "firemap"}, {"type": "sprites", "name": "a"})").layers[1].stream);
}

TEST(Preset, SettingsReachValuesThatTheFileOmits) {
  const std::string text = preset_text(R"({"type": "firemap"})");
  const Preset preset = read(text, {"/layers/0/fuel/1=99", "/layers/0/edges=closed", "/camera/yaw=30"});
  EXPECT_EQ(preset.layers[0].map()->fuel.y, 99);
  EXPECT_EQ(preset.layers[0].map()->edges, Edges::kClosed);
  EXPECT_EQ(preset.scene.camera.yaw, 30);
  EXPECT_TRUE(fails_with([&] { read(text, {"/layers/3/oxygen=1"}); }, {"--set", "/layers/3"}));
  EXPECT_TRUE(fails_with([&] { read(text, {"/layers/0/oxygen=-9"}); }, {"/layers/0/oxygen", "-9"}));
}

TEST(Preset, IsTheSameInAHostWithAGermanLocale) {
  const Folder folder;
  const std::string text = write_preset(gallery_preset("campfire"));
  ASSERT_EQ(shell(folder, "localedef -i de_DE -f UTF-8 ./de_DE.UTF-8").status, 0);
  setenv("LOCPATH", folder.path().c_str(), 1);
  std::locale::global(std::locale("de_DE.UTF-8"));
  EXPECT_STREQ(std::localeconv()->decimal_point, ",");
  EXPECT_EQ(write_preset(read(text)), text);
  EXPECT_EQ(read(text, {"/exposure=1.5"}).scene.exposure, 1.5F);
  std::locale::global(std::locale::classic());
}

}  // namespace
}  // namespace fw::test
