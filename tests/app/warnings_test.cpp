// What is left out, repeated or in the way is said.
#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfOutputFile.h>

#include "core/preset/preset_json.h"
#include "tests/app/made_footage.h"

namespace fw::test {
namespace {

TEST(Import, NeverTakesAFreezeForTheLoop) {
  const Folder folder;
  for (int i = 0; i < 200; ++i)
    folder.write(fmt::format("seq/{}.png", i), triangle(static_cast<int>(hash(3, std::min(i, 100)) % 12)));
  ASSERT_TRUE(succeeds(folder, "fw clip import seq -o clip.png"));
  const std::vector<Image> frames = cells(folder / "clip.png");
  size_t repeats = 0;
  for (size_t i = 1; i < frames.size(); ++i) repeats += frames[i] == frames[i - 1] ? 1 : 0;
  EXPECT_LT(repeats, frames.size() / 4);
  EXPECT_TRUE(holds(import_untouched(folder, "seq").said, {"stands still"}));
}

TEST(Import, TakesAnExrsLightBeforeItsDataAndNamesTheLayers) {
  const Folder folder;
  {
    Imf::Header header(4, 4);
    Imf::FrameBuffer buffer;
    std::vector<float> ones(16, 1);
    std::vector<float> zeros(16, 0);
    for (const std::string name : {"A.Normal.R", "A.Normal.G", "A.Normal.B", "B.Emit.R", "B.Emit.G", "B.Emit.B"}) {
      header.channels().insert(name, Imf::Channel(Imf::FLOAT));
      float* values = name == "A.Normal.B" || name == "B.Emit.R" ? ones.data() : zeros.data();
      buffer.insert(name, Imf::Slice(Imf::FLOAT, reinterpret_cast<char*>(values), sizeof(float), 4 * sizeof(float)));
    }
    Imf::OutputFile file((folder / "passes.exr").c_str(), header);
    file.setFrameBuffer(buffer);
    file.writePixels(4);
  }
  const Imported clip = import_untouched(folder, "passes.exr", "4x4");
  EXPECT_TRUE(near(clip.frames.at(0).at(2, 2), {255, 0, 0, 255}, 1));
  EXPECT_TRUE(holds(clip.said, {"B.Emit is taken", "A.Normal"}));
}

TEST(Import, NamesAnAtlassOtherPagesAndItsTags) {
  const Folder folder;
  folder.write("atlas.png", triangle(0));
  folder.write(
      "atlas.json",
      R"({"frames": [{"filename": "a", "frame": {"x": 0, "y": 0, "w": 64, "h": 96}}], "meta": {"image": "atlas.png",
    "related_multi_packs": ["page2.json"], "frameTags": [{"name": "burn", "from": 0, "to": 0, "direction": "pingpong"}]}})");
  EXPECT_TRUE(holds(import_untouched(folder, "atlas.png").said, {"page2.json", "burn"}));
}

TEST(Bake, NamesALayerThatStartsAfterThePresetsOwnLoop) {
  const Folder folder;
  const std::string spawns = R"("clip": {"file": "builtin:glow"}, "spawn": {"per_step": 0.5}, )";
  folder.write("p.json", preset_text(still_layer(spawns + R"("name": "Early")") + "," +
                                         still_layer(spawns + R"("name": "Late", "start": 3)"),
                                     R"("loop_steps": 128)"));
  EXPECT_TRUE(holds(shell(folder, "fw bake p.json -o s.png --size 16x16").err, {"Late", "never burns"}));
}

TEST(Bake, ReplacesOnlyItsOwnFramesOfANameWithoutNumbers) {
  const Folder folder;
  const std::string bake = "fw bake classic -o mine.exr --size 16x16 --frames 2";
  ASSERT_TRUE(succeeds(folder, bake));
  EXPECT_TRUE(succeeds(folder, bake));
  ffmpeg(folder, "-f lavfi -i color=red:16x16 -frames:v 1 -y -update 1 mine.0001.exr");
  const std::string theirs = read_file(folder / "mine.0001.exr");
  EXPECT_TRUE(holds(shell(folder, bake).err, {"mine.0001.exr", "--force"}));
  EXPECT_EQ(read_file(folder / "mine.0001.exr"), theirs);
}

TEST(Export, KeepsItsPackOnceTheArtistHasEditedIt) {
  const Folder folder;
  const std::string command = "fw export classic --to blender -o out";
  ASSERT_TRUE(succeeds(folder, command));
  ASSERT_TRUE(succeeds(folder, command));
  Warnings warnings;
  Preset edited = read_preset(read_file(folder / "out/classic.json"), warnings);
  EXPECT_EQ(warnings, Warnings());
  edited.seed = 99;
  folder.write("out/classic.json", write_preset(edited));
  EXPECT_TRUE(holds(shell(folder, command).err, {"classic.json", "--force"}));
  EXPECT_EQ(read_file(folder / "out/classic.json"), write_preset(edited));
}

}  // namespace
}  // namespace fw::test
