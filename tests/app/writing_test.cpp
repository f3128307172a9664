#include <unistd.h>

#include "authoring/io/shipped.h"
#include "tests/support.h"

namespace fw::test {
namespace {

constexpr const char* kTinySheet = " --frames 2 --size 16x16 ";

using Contents = std::map<fs::path, std::string>;

Contents contents(const Folder& folder) {
  Contents files;
  for (const fs::path& path : fs::recursive_directory_iterator(folder.path()))
    files[path] = is_file(path) ? read_file(path) : "";
  return files;
}

/// The command fails with those words, before any work, and no file changes.
testing::AssertionResult is_refused(const Folder& folder, const std::string& command,
                                    const std::vector<std::string>& words) {
  const Contents before = contents(folder);
  const Outcome outcome = shell(folder, command);
  if (outcome.status != 1 || contents(folder) != before || holds(outcome.err, {"0%"}))
    return testing::AssertionFailure() << command << " gave " << outcome.status << ": " << outcome.err;
  return holds(outcome.err, words);
}

/// Root may write anywhere, so it runs the program without that power.
std::string as_ordinary_user(const std::string& arguments) {
  return fmt::format("{} '{}' {}", geteuid() == 0 ? "setpriv --bounding-set=-dac_override" : "", program(), arguments);
}

TEST(Writing, AnExportNeverReplacesItsPresetOrAnotherOfItsName) {
  const Folder folder;
  const std::string torch(find_shipped(kGallery, "torch").value_or(""));
  folder.write("torch.json", torch);
  folder.write("torch-v2.json", torch);
  EXPECT_TRUE(is_refused(folder, "fw export torch.json --to blender -o .", {"torch.json", "its own source"}));
  EXPECT_TRUE(is_refused(folder, "fw export torch.json --to blender -o . --force", {"its own source"}));
  EXPECT_TRUE(is_refused(folder, "fw export torch-v2.json --to blender -o .", {"torch.json", "--force"}));
  EXPECT_TRUE(is_refused(folder, "fw export torch-v2.json --to godot3 -o .", {"torch.json", "--force"}));
}

TEST(Writing, AnExportLeavesTheArtistsFilesInItsFolderUnlessForced) {
  const Folder folder;
  const std::string unity = std::string("fw export classic --to unity -o .") + kTinySheet;
  folder.write("README.md", "My game");
  ASSERT_TRUE(succeeds(folder, std::string("fw bake doom -o classic.png") + kTinySheet));
  EXPECT_TRUE(is_refused(folder, unity, {"README.md", "classic.png"}));
  EXPECT_TRUE(succeeds(
      folder, unity + "--force && " + unity + "--motion-vectors && " + unity + "&& " + unity + "--motion-vectors"));

  folder.write("README.md", read_file(folder / "README.md") + "\nMy notes.\n");
  EXPECT_TRUE(is_refused(folder, unity, {"README.md"}));
  fs::remove(folder / "README.md");
  folder.write("classic.png", Image(32, 16, {1, 2, 3, 255}));
  EXPECT_TRUE(is_refused(folder, unity, {"classic.png"}));
}

TEST(Writing, AnExportOfTheFirstReleaseIsReplacedWithoutAFlag) {
  const Folder folder;
  fs::copy(fixture("format-1/exports"), folder.path(), fs::copy_options::recursive);
  ASSERT_TRUE(succeeds(folder, R"(sed -i 's/$/\r/' unity/README.md)"));
  for (const fs::path& path : fs::directory_iterator(fixture("format-1/exports"))) {
    const std::string target = path.filename().string();
    EXPECT_TRUE(
        succeeds(folder, fmt::format("fw export classic --to {0} -o {0} --motion-vectors{1}", target, kTinySheet)));
  }
  fs::copy(fixture("format-1/clips"), folder.path());
  EXPECT_TRUE(succeeds(folder, std::string("fw bake classic -o baked.png --motion-vectors") + kTinySheet));
}

TEST(Writing, ASidecarOrAPassReplacesOnlyOurOwn) {
  const Folder folder;
  const std::string bake = std::string("fw bake classic -o k.png") + kTinySheet;
  for (const std::string& json : {preset_text("", R"("name": "meta")"),
                                  std::string(R"({"frames": {}, "meta": {"app": "Aseprite"}})"), std::string("{")}) {
    folder.write("k.json", json);
    EXPECT_TRUE(is_refused(folder, bake, {"k.json"}));
  }
  ASSERT_TRUE(succeeds(folder, "fw export classic --to pack -o k.json"));
  EXPECT_TRUE(is_refused(folder, bake, {"k.json"}));
  fs::remove(folder / "k.json");
  folder.write("k.emission.png", Image(4, 4));
  EXPECT_TRUE(succeeds(folder, bake));
  EXPECT_TRUE(is_refused(folder, bake + "--emission", {"k.emission.png"}));
}

TEST(Writing, NoCommandReplacesAnInputHoweverItIsSpelledOrLinked) {
  const Folder folder;
  for (int i = 0; i < 3; ++i)
    folder.write(fmt::format("seq/{}.png", i), Image(16, 16, {255, 120, static_cast<uint8_t>(i), 255}));
  ffmpeg(folder, "-i seq/%d.png v.mp4");
  folder.write("v.json", preset_text(still_layer(R"("clip": {"file": "v.mp4"})")));
  save_clip({{}, Image(8, 8, {255, 255, 255, 255}), Image(4, 4)}, folder / "c.png");
  folder.write("p.json",
               preset_text(still_layer(R"("clip": {"file": "c.png"})"), R"("backdrop": {"image": "white.png"})"));
  folder.write("r.json", std::string(find_shipped(kRecipes, "candle").value_or("")));
  fs::create_symlink("c.png", folder / "soft.png");
  fs::create_hard_link(folder / "c.png", folder / "hard.png");
  fs::create_directory_symlink("seq", folder / "door");
  for (const std::string command :
       {"bake v.json -o v.mp4", "palette white.png --ramp -o white.png", "clip import seq -o seq/0.png",
        "clip import seq -o door/../seq/2.png", "render p.json -o soft.png", "render p.json -o hard.png",
        "render p.json -o white.png", "render p.json -o c.motion.png", "bake p.json -o c.png", "bake p.json -o p.png",
        "bake classic --palette seq/1.png -o 'door/#.png'", "clip simulate r.json -o r.png",
        "match seq p.json -o c.json", "export p.json --to pack -o ./p.json"}) {
    EXPECT_TRUE(is_refused(folder, "fw " + command, {"its own source"}));
    EXPECT_TRUE(is_refused(folder, "fw " + command + " --force", {"its own source"}));
  }
}

TEST(Writing, APictureCanBeImportedTwiceUnderItsOwnName) {
  const Folder folder;
  ffmpeg(folder, "-i white.png -s 16x16 photo.jpg");
  const std::string import = "fw clip import photo.jpg -o photo.png --crop none --key none";
  EXPECT_TRUE(succeeds(folder, import + " --grid 2x2 && " + import));
  EXPECT_EQ(sidecar_of(folder / "photo.png").frame_count, 1);
}

TEST(Writing, AReadOnlyFileIsRefusedAndADanglingLinkIsFollowed) {
  const Folder folder;
  fs::permissions(folder.write("kept.png", "mine"), static_cast<fs::perms>(0444));
  EXPECT_TRUE(is_refused(folder, as_ordinary_user("render classic --size 8x8 -o kept.png"), {"kept.png", "read-only"}));
  EXPECT_TRUE(succeeds(folder, as_ordinary_user("render classic --size 8x8 -o kept.png --force")));

  fs::create_directory(folder / "far");
  fs::create_symlink("far/real.png", folder / "link.png");
  ASSERT_TRUE(succeeds(folder, "fw render classic --size 8x8 -o link.png"));
  EXPECT_TRUE(fs::is_symlink(folder / "link.png"));
  EXPECT_EQ(load_png(folder / "far/real.png").size(), ivec2(8));
}

TEST(Writing, AnUnwritablePlaceIsFoundBeforeTheWork) {
  const Folder folder;
  fs::create_directory(folder / "shut");
  fs::permissions(folder / "shut", static_cast<fs::perms>(0555));
  for (const char* command :
       {"bake campfire -o shut/s.png", "bake campfire -o shut/f.gif", "export campfire --to godot3 -o shut/g",
        "export campfire --to pack -o shut/p.json", "clip simulate candle -o shut/c.png",
        "clip import white.png -o shut/c.png", "match white.png candle -o shut/m.json"})
    EXPECT_TRUE(is_refused(folder, as_ordinary_user(command), {"shut/", "cannot be written"}));
  EXPECT_TRUE(is_refused(folder, "fw bake campfire -o " + std::string(300, 'n') + ".gif", {"cannot be written"}));
}

TEST(Writing, ASignalStopsTheWorkAndLeavesNoLitter) {
  const Folder folder;
  folder.write("f_0.png", "earlier");
  const Contents before = contents(folder);
  const auto interrupted = [&](const char* signal, const char* work, const char* begun) {
    const Outcome outcome =
        shell(folder, fmt::format("'{}' {} 2>../said & until {}; do kill -0 $! || exit 99; done; kill -{} $!; wait $!",
                                  program(), work, begun, signal));
    EXPECT_EQ(outcome.status, 1) << signal << " " << work;
    EXPECT_EQ(contents(folder), before) << signal << " " << work;
  };
  for (const char* signal : {"INT", "TERM", "HUP", "XFSZ", "QUIT"})
    interrupted(signal, "bake classic -o 'f_#.png' --frames 9000 --size 64x40", "[ $(ls -A | wc -l) -gt 5 ]");
  interrupted("HUP", "bake classic -o f.mp4 --frames 9000 --size 64x40", "[ -s .*.tmp ]");
  interrupted("INT", "render balrog -o f_0.png --size 4000x4000 --set /seed=1 --set /unknown=1",
              "grep -q unknown ../said");
}

TEST(Writing, ALimitOnFileSizesOrAClosedPipeLeavesNoLitter) {
  const Folder folder;
  const Contents before = contents(folder);
  EXPECT_EQ(
      shell(folder, "ulimit -f 16; MESA_SHADER_CACHE_DISABLE=true fw bake classic --frames 8 -o 'f_#.png'").status, 1);
  shell(folder, "fw bake classic --frames 300 --size 64x40 -o 'f_#.png' 2>&1 | head -n 2");
  EXPECT_EQ(contents(folder), before);
}

}  // namespace
}  // namespace fw::test
