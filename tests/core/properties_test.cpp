#include "authoring/looks/morph.h"
#include "authoring/looks/variations.h"
#include "authoring/presets/documents.h"
#include "authoring/presets/file_assets.h"
#include "core/effect/frame_builder.h"
#include "core/preset/preset_json.h"
#include "tests/core/random_presets.h"
#include "tests/support.h"

namespace fw::test {
namespace {

constexpr uint32_t kSeeds = 150;

Preset saved_and_opened(const Preset& preset) {
  Warnings warnings;
  return read_preset(write_preset(preset), warnings);
}

TEST(AnyPreset, ComesBackFromItsFile) {
  for (uint32_t seed = 0; seed < kSeeds; ++seed)
    EXPECT_TRUE(saved_and_opened(random_preset(seed)) == random_preset(seed)) << seed;
}

TEST(AnyPreset, StaysFiniteAndSeeksAsItPlays) {
  const auto assets = file_host("");
  for (uint32_t seed = 0; seed < kSeeds; ++seed) {
    Effect played(random_preset(seed), assets, Path::kPlain);
    Effect sought(random_preset(seed), assets);
    for (int i = 0; i < 500; ++i) played.step();
    sought.seek(500);
    EXPECT_EQ(sought.state_hash(), played.state_hash()) << seed;

    FrameBuilder builder;
    for (const auto& layer : builder.build_sprites(sought, 0.5F).layers) {
      EXPECT_TRUE(std::ranges::all_of(std::get<SpriteDraw>(layer).sprites, [](const Sprite& sprite) {
        return std::ranges::all_of(std::bit_cast<std::array<float, 16>>(sprite),
                                   [](float x) { return std::isfinite(x); });
      })) << seed;
    }
  }
}

TEST(AnyGas, ComesBackFromItsFileStaysFiniteAndSeeksAsItPlays) {
  const auto assets = file_host("");
  for (uint32_t seed = 0; seed < kSeeds / 2; ++seed) {
    const Preset preset = random_gas_preset(seed);
    EXPECT_TRUE(saved_and_opened(preset) == preset) << seed;
    EXPECT_NO_THROW(saved_and_opened(morphed(mutated(preset, 1, {}, seed), random_gas_preset(seed + 1), 0.4F))) << seed;
    Effect played(preset, assets);
    Effect sought(preset, assets);
    played.step(12);
    sought.seek(16);
    sought.seek(12);
    EXPECT_EQ(sought.state_hash(), played.state_hash()) << seed;
    const Volume cells = played.gas(preset.layers.size() - 1).gas().grid().read();
    float sum = 0;
    for_each_cell(ivec3(0), cells.size(), [&](ivec3 cell) {
      for (int channel = 0; channel < kGasChannels; ++channel) sum += cells.at(channel, cell) * 0;
    });
    EXPECT_EQ(sum, 0) << seed;
    FrameBuilder().build(played, 0.5F);
  }
}

TEST(AnyPreset, MutatesAndMorphsIntoAValidOne) {
  for (uint32_t seed = 0; seed < kSeeds / 3; ++seed) {
    const Preset from = random_preset(seed);
    const Preset to = random_preset(seed + 1);
    for (const Preset& result : {mutated(from, 1, {}, seed), morphed(from, to, 0.3F), morphed(from, to, 0.8F)})
      EXPECT_NO_THROW(saved_and_opened(result)) << seed;
    EXPECT_TRUE(morphed(from, to, 0) == from && morphed(from, to, 1) == to) << seed;
  }
}

TEST(Variations, LeaveWhatIsLockedAlone) {
  const Preset campfire = gallery_preset("campfire");
  const Preset varied = mutated(campfire, 1, {{campfire.layers[0].stream}, {}}, 1);
  EXPECT_TRUE(varied.layers[0] == campfire.layers[0] && varied.layers[1] != campfire.layers[1]);
  const std::vector<std::string> groups = mutable_groups(campfire);
  EXPECT_TRUE(mutated(campfire, 1, {{}, {groups.begin(), groups.end()}}, 1).layers == campfire.layers);
}

}  // namespace
}  // namespace fw::test
