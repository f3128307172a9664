#include "authoring/io/shipped.h"
#include "authoring/presets/documents.h"
#include "authoring/presets/file_assets.h"
#include "core/effect/timing.h"
#include "tests/support.h"

namespace {

size_t allocations = 0;

}  // namespace

void* operator new(size_t size) {
  std::atomic_ref(allocations).fetch_add(1);
  return std::malloc(size);
}
void* operator new(size_t size, const std::nothrow_t& /*unused*/) noexcept { return operator new(size); }
void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, size_t /*size*/) noexcept { std::free(memory); }

namespace fw::test {
namespace {

Preset fixture_preset(const std::string& name) {
  Warnings warnings;
  return load_preset(fixture(name), warnings).preset;
}

uint64_t hash_after_playing(const Preset& preset, int steps) {
  Effect effect = effect_of(preset);
  for (int i = 0; i < steps; ++i) effect.step();
  return effect.state_hash();
}

// These change only if saved work would look different. The fixtures spell out every value and bring their own assets.
TEST(State, IsPinnedOnEveryInstructionSet) {
  on_every_instruction_set([] {
    EXPECT_EQ(hash_after_playing(fixture_preset("maps.json"), 200), 0xB98956E9960A4962ULL);
    EXPECT_EQ(hash_after_playing(fixture_preset("sprites.json"), 200), 0x136061AD12F08585ULL);
  });
}

TEST(State, IsTheSameByPlayingJumpingAndComingBack) {
  for (const char* name : {"maps.json", "sprites.json"}) {
    Effect effect = effect_of(fixture_preset(name));
    const uint64_t played = hash_after_playing(effect.preset(), 180);
    effect.seek(180);
    EXPECT_EQ(effect.state_hash(), played);
    for (int i = 0; i < 120; ++i) effect.step();
    EXPECT_EQ(effect.state_hash(), hash_after_playing(effect.preset(), 300));
    effect.seek(180);
    EXPECT_EQ(effect.state_hash(), played);
  }
}

TEST(State, OfOneLayerIgnoresTheOthersAndItsName) {
  Preset preset = gallery_preset("campfire");
  const auto flames = [&] {
    Effect effect = effect_of(preset);
    effect.seek(150);
    return effect.layer_hash(std::ranges::find(preset.layers, stream_for("Flames", 0), &Layer::stream) -
                             preset.layers.begin());
  };
  const uint64_t before = flames();
  preset.layers[0].visible = false;
  std::reverse(preset.layers.begin(), preset.layers.end());
  for (Layer& layer : preset.layers) layer.name += " renamed";
  EXPECT_EQ(flames(), before);
  ++preset.seed;
  EXPECT_NE(flames(), before);
}

TEST(State, OfAHiddenMapCatchesUpWhenAsked) {
  Preset preset = fixture_preset("maps.json");
  const uint64_t shown = hash_after_playing(preset, 90);
  for (Layer& layer : preset.layers) layer.visible = false;
  EXPECT_EQ(hash_after_playing(preset, 90), shown);
}

TEST(State, AfterAWarmUpIsThatOfALaterStep) {
  Preset preset = fixture_preset("sprites.json");
  const uint64_t later = hash_after_playing(preset, 130);
  preset.warm_up = 2;
  EXPECT_EQ(hash_after_playing(preset, 10), later);
}

TEST(Loop, RepeatsExactlyEvenWhenLivesAreLonger) {
  for (const char* name : {"maps.json", "sprites.json"}) {
    Preset preset = fixture_preset(name);
    preset.loop_steps = 37;
    EXPECT_EQ(hash_after_playing(preset, 1500), hash_after_playing(preset, 1537));
    EXPECT_NE(hash_after_playing(preset, 1500), hash_after_playing(preset, 1501));
  }
}

TEST(Loop, SaysWhatItSnapped) {
  const Effect effect =
      effect_of(preset_of(still_layer(R"("name": "Smoke", "spawn": {"per_step": 0.14})"), R"("loop_steps": 10)"));
  EXPECT_TRUE(holds(loop_notes(effect).at(0), {"Smoke", "0.14", "0.1"}));
}

TEST(Edit, ActsFromTheNextStepWithoutRestartingTheFire) {
  Preset preset = fixture_preset("sprites.json");
  preset.layers.push_back(fixture_preset("maps.json").layers[0]);
  Effect effect = effect_of(preset);
  effect.seek(100);
  const uint64_t before = effect.state_hash();
  preset.wind.x += 5;
  preset.layers[0].sprites()->capacity *= 2;
  preset.layers.back().map()->oxygen = 0.2F;
  effect.apply(preset);
  EXPECT_EQ(effect.state_hash(), before);
  effect.step();
  EXPECT_NE(effect.state_hash(), hash_after_playing(fixture_preset("sprites.json"), 101));
}

TEST(Step, AllocatesNothing) {
  for (const char* name : {"maps.json", "sprites.json"}) {
    Effect effect = effect_of(fixture_preset(name));
    effect.step();
    const size_t before = allocations;
    for (int i = 0; i < 400; ++i) effect.step();
    EXPECT_EQ(allocations, before);
  }
}

TEST(Gallery, LoadsWithoutAWarningOrAProblem) {
  EXPECT_GE(shipped_names(kGallery).size(), 18);
  AssetSet assets;
  for (const std::string& name : shipped_names(kGallery)) {
    Warnings warnings;
    const Preset preset = load_preset(name, warnings).preset;
    assets = assets.with(load_assets(preset, file_host(""), assets));
    const Effect effect(preset, assets);
    EXPECT_EQ(warnings, Warnings());
    EXPECT_EQ(loop_notes(effect), Warnings());
    EXPECT_EQ(effect.problems(), Warnings());
    EXPECT_TRUE(find_shipped(kThumbnails, name)) << name;
  }
}

TEST(Gallery, TheBalrogBurnsWithFiftyThousandFlamesAndSeeksAsItPlays) {
  Effect effect = effect_of(gallery_preset("balrog"));
  effect.seek(poster_step(effect.preset()));
  const size_t hide = effect.preset().find_layer("Hide") - effect.preset().layers.data();
  EXPECT_GE(effect.sprites(hide).system.pool().live(), 50000);
  EXPECT_GT(effect.sprites(hide).clip->frames.size(), 1);
  EXPECT_EQ(effect.state_hash(), hash_after_playing(effect.preset(), static_cast<int>(effect.step_number())));
}

}  // namespace
}  // namespace fw::test
