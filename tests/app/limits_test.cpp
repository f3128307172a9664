#include <zlib.h>

#include "authoring/clips/recipe.h"
#include "core/assets/png_decode.h"
#include "core/assets/sidecar.h"
#include "core/base/text.h"
#include "core/preset/preset_json.h"
#include "tests/support.h"

namespace fw::test {
namespace {

using namespace std::string_literals;

std::string big_endian(size_t value) {
  return {static_cast<char>(value >> 24), static_cast<char>(value >> 16), static_cast<char>(value >> 8),
          static_cast<char>(value)};
}

/// A PNG of one bit a pixel, whose data inflates to that many zeros.
std::string png_of(ivec2 size, size_t zeros) {
  const std::vector<Bytef> raw(zeros);
  std::string packed(zeros / 100 + 100, '\0');
  uLongf length = packed.size();
  compress(reinterpret_cast<Bytef*>(packed.data()), &length, raw.data(), zeros);
  const auto chunk = [](const std::string& data) { return big_endian(data.size() - 4) + data + "none"; };
  return "\x89PNG\r\n\x1A\n" + chunk("IHDR" + big_endian(size.x) + big_endian(size.y) + "\1\0\0\0\0"s) +
         chunk("IDAT" + packed.substr(0, length)) + chunk("IEND");
}

/// With 1 GB of address space at most.
std::string complaint(const Folder& folder, const std::string& arguments) {
#ifdef __SANITIZE_ADDRESS__
  const Outcome outcome = shell(folder, "fw " + arguments);
#else
  const Outcome outcome = shell(folder, "ulimit -v 1000000; fw " + arguments);
#endif
  return outcome.status != 0 ? outcome.err : "it succeeded";
}

TEST(Limits, PresetsPastThemAreRefusedWithTheirCause) {
  const Folder folder;
  const std::string map = R"({"type": "firemap", "size": [8192, 8192]})";
  const std::string crowd = R"({"type": "sprites", "capacity": 4000000})";
  const std::map<std::string, std::string> presets{
      {"fire-map cells", preset_text(map + "," + map + "," + map)},
      {"sprites of capacity", preset_text(crowd + "," + crowd + "," + crowd)},
      {"/warm_up", preset_text(map, R"("warm_up": 600)")},
      {"/layers/0/spawn/per_step", preset_text(R"({"type": "sprites", "spawn": {"per_step": 1e9}})")},
      {"nested", std::string(100000, '[')}};
  for (const auto& [cause, text] : presets) {
    folder.write("p.json", text);
    EXPECT_TRUE(holds(complaint(folder, "inspect p.json"), {"p.json", cause}));
  }
  fs::resize_file(folder / "p.json", uintmax_t{4} << 30);
  EXPECT_TRUE(holds(complaint(folder, "check p.json"), {"p.json", "64 MB"}));
  EXPECT_TRUE(holds(complaint(folder, "bake classic -o s.png --frames 3000"), {"2048"}));
}

TEST(Limits, AssetsPastThemAreRefusedBeforeTheyAreDecoded) {
  const Folder folder;
  std::string faces = "v 0 0 0\nv 1 0 0\nv 0 1 0";
  for (int i = 0; i <= 4'000'000; ++i) faces += "\nf 1 2 3";
  const std::vector<std::array<std::string, 3>> assets{
      {"a.png", png_of({60000, 60000}, 1), "60000x60000"},
      {"b.png", png_of({8, 8}, 50'000'000), "damaged"},
      {"m.obj", faces, "4000001 faces"},
      {"m.ply", "ply\nformat ascii 1.0\nelement vertex 2000000000\nproperty float x\nend_header\n",
       "2000000000 vertices"},
      {"m.gltf", R"({"asset": {"version": "2.0"}, "accessors": [{"count": 2000000000}]})", "2000000000 vertices"}};
  for (const auto& [name, bytes, cause] : assets) {
    folder.write(name, bytes);
    folder.write("p.json", preset_text(still_layer(fmt::format(R"("emitter": {{"shape": "{}", "file": "{}"}})",
                                                               name[0] == 'm' ? "mesh" : "image", name))));
    EXPECT_TRUE(holds(complaint(folder, "check p.json"), {name, cause}));
  }
}

TEST(Limits, PicturesAreCountedTogether) {
  const std::string png = png_of({8192, 8192}, size_t{1025} * 8192);
  const AssetHost host{[&](AssetKind /*unused*/, const std::string& /*unused*/) { return std::optional(png); }, {}};
  const AssetSet assets =
      load_assets({AssetRequest::picture("a"), AssetRequest::picture("b"), AssetRequest::picture("c")}, host);
  assets.picture("a");
  assets.picture("b");
  EXPECT_TRUE(fails_with([&] { assets.picture("c"); }, {"c", "pixels in all"}));
}

/// With five seconds of processor time at most, which is twenty times what it takes.
std::string prompt_complaint(const Folder& folder, const std::string& arguments) {
  return shell(folder, "ulimit -t 5; ulimit -v 1000000; fw " + arguments).err;
}

TEST(Limits, TooManyPixelsInAllAreRefusedBeforeAnyIsDecoded) {
  const Folder folder;
  std::vector<std::string> layers;
  for (const std::string name : {"a.png", "b.png", "c.png"}) {
    // Decoding one would find it damaged.
    folder.write(name, png_of({8192, 8192}, 1));
    layers.push_back(still_layer(R"("clip": {"file": ")" + name + "\"}"));
  }
  folder.write("p.json", preset_text(join(layers)));
  const std::string said = complaint(folder, "check p.json");
  EXPECT_TRUE(holds(said, {"p.json", "pixels in all"}));
  EXPECT_FALSE(holds(said, {"damaged"}));
}

TEST(Limits, ThousandsOfUnknownKeysAreRefusedWithoutBeingComparedWithEachOther) {
  const Folder folder;
  std::string layer = R"({"type": "firemap")";
  for (int i = 0; i < 8180; ++i) layer += fmt::format(R"(, "unknown key {:05}": 0)", i);
  folder.write("p.json", preset_text(join(std::vector<std::string>(64, layer + "}"))));
  EXPECT_TRUE(holds(prompt_complaint(folder, "check p.json"), {"more than 256 unknown keys"}));
}

TEST(AssetNames, AreNeitherAddressesNorOptions) {
  const Folder folder;
  // Stand-ins for FFmpeg, which write down what they were given.
  folder.write("bin/ffprobe", "#!/bin/sh\nprintf '%s\\n' \"$@\" >arguments\nexit 1\n");
  fs::permissions(folder / "bin/ffprobe", fs::perms::owner_all);
  for (const std::string name : {"-version.mp4", "concat:a|b.mp4", "pipe:0.mp4"}) {
    folder.write(name, "no video");
    folder.write("p.json", preset_text(still_layer(fmt::format(R"("clip": {{"file": "{}"}})", name))));
    EXPECT_EQ(shell(folder, "PATH=\"$PWD/bin\" fw check p.json").status, 1);
    EXPECT_TRUE(holds(read_file(folder / "arguments"),
                      {"-protocol_whitelist\nfile\n", "-i\nfile:" + (folder / name).string() + "\n"}));
  }
  for (const char* keys :
       {R"("clip": {"file": "file:///white.mp4"})", R"("emitter": {"shape": "mesh", "file": "file:///m.glb"})"}) {
    folder.write("p.json", preset_text(still_layer(keys)));
    EXPECT_TRUE(holds(shell(folder, "fw check p.json").err, {"not found"}));
  }
}

TEST(RecipesAndSidecars, ReadTheSameHoweverTheyWereTypedOrNameTheCause) {
  Warnings warnings;
  const std::string bom = "\xEF\xBB\xBF";
  const auto recipe = [&](const std::string& keys) {
    return read_recipe(bom + "{\"format\": \"Flamewright-Recipe\",\r\n\t\"version\": 1.0, // x\r\n" + keys, warnings)
        .frames;
  };
  const auto sidecar = [&](const std::string& keys) { return read_sidecar(bom + "{\"meta\":\r\n\t/* x */ {" + keys); };
  EXPECT_EQ(recipe(R"("frames": 16.0})"), 16);
  EXPECT_EQ(sidecar(R"("columns": 8.0, "alpha": "Additive"}})"),
            (ClipInfo{.columns = 8, .alpha = AlphaMode::kAdditive}));
  const std::map<std::string, std::string> causes{{R"("fps": 2,5})", "decimal comma"},
                                                  {R"("fps": 2, "fps": 3})", "twice"},
                                                  {R"("fps": )", "cut short"},
                                                  {R"("fps": 0})", "found 0"}};
  for (const auto& cause : causes) {
    EXPECT_TRUE(fails_with([&] { recipe(cause.first); }, {cause.second}));
    EXPECT_TRUE(
        fails_with([&] { sidecar(cause.first + "}"); }, {cause.first.ends_with('}') ? cause.second : "line 2"}));
  }
}

}  // namespace
}  // namespace fw::test
