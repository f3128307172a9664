#include <malloc.h>
#include <thread>

#include "authoring/export/pack.h"
#include "authoring/io/shipped.h"
#include "authoring/presets/documents.h"
#include "capi/include/flamewright.h"
#include "core/preset/preset_json.h"
#include "tests/capi/runtime/handles.h"
#include "tests/support.h"

namespace fw::test {
namespace {

TEST(CInterface, PlaysEveryGalleryPackToTheNativeHash) {
  for (const std::string& name : shipped_names(kGallery)) {
    Warnings warnings;
    const Handle effect = load(write_pack(gallery_preset(name), warnings, {}));
    Effect native = effect_of(gallery_preset(name));
    const int steps = shows_gas(native.preset()) ? 20 : 70;
    native.seek(steps);
    EXPECT_TRUE(fw_step(effect.get(), steps, nullptr));
    EXPECT_EQ(hash_of(effect), native.state_hash()) << name;
  }
}

TEST(CInterface, AsksItsHostForAssetsAndHandsOutTheirPixels) {
  const std::string json =
      preset_text(still_layer("") + R"(, {"type": "firemap", "size": [4, 5], "fuel": [200, 200]})");
  std::string png = read_file(fixture("white.png"));
  const fw_read_asset read = [](void* user, int kind, const char* name, size_t* size) -> const void* {
    *size = static_cast<std::string*>(user)->size();
    return kind == FW_ASSET_PICTURE && std::string(name) == "white.png" ? static_cast<std::string*>(user)->data()
                                                                        : nullptr;
  };
  fw_error error{};
  EXPECT_EQ(fw_load(json.data(), json.size(), nullptr, nullptr, &error), nullptr);
  EXPECT_TRUE(holds(error.message, {"/layers/0/clip/file", "white.png", "--to pack"}));

  const Handle effect(fw_load(json.data(), json.size(), read, &png, &error), fw_free);
  fw_image image{};
  ASSERT_TRUE(fw_step(effect.get(), 1, &error) && fw_get_clip_frame(effect.get(), 0, 0, &image, &error));
  EXPECT_EQ(image.pixels[0], 255);
  ASSERT_TRUE(fw_get_map_heat(effect.get(), 1, &image, &error));
  EXPECT_EQ(image.pixels[12], 99);  // 400 / 4.02.
  ASSERT_TRUE(fw_get_map_colors(effect.get(), 1, &image, &error));
  EXPECT_EQ(std::vector(image.pixels + 48, image.pixels + 52), (std::vector<uint8_t>{255, 198, 33, 255}));
}

TEST(CInterface, MovesTheEmitterBlowsAndSetsValues) {
  const Handle effect = load(sparks(R"("spawn": {"per_step": 1})"));
  const std::array<float, 3> place{5, 0, 0};
  fw_step(effect.get(), 2, nullptr);
  fw_move_emitter(effect.get(), place.data(), nullptr, nullptr);
  fw_step(effect.get(), 2, nullptr);
  EXPECT_EQ(sprites_of(effect).front().position[0], 0);
  EXPECT_EQ(sprites_of(effect).back().position[0], 5);

  fw_set_wind(effect.get(), 0, 0, 2, nullptr);
  fw_advance(effect.get(), 1, nullptr);
  EXPECT_NEAR(sprites_of(effect).front().position[2], 1, 0.03);
  EXPECT_TRUE(fw_set(effect.get(), "/layers/0/size", "3", nullptr) && fw_set_control(effect.get(), "Size", 2, nullptr));
  EXPECT_EQ(sprites_of(effect).front().size[1], 6);
  EXPECT_STREQ(fw_get(effect.get(), "/controls/size", nullptr), "2");
}

TEST(CInterface, AFailedCallSaysWhyAndChangesNothing) {
  const Handle handle = load(sparks(R"("spawn": {"per_step": 1})"));
  fw_effect* effect = handle.get();
  fw_step(effect, 9, nullptr);
  const uint64_t before = hash_of(handle);
  fw_error error{};
  fw_image image{};
  const auto says = [&](bool succeeded, const std::string& words) {
    return holds(succeeded ? "" : error.message, {words});
  };
  EXPECT_TRUE(says(fw_set(effect, "/layers/0/drag", "-1", &error), "/layers/0/drag: found -1"));
  EXPECT_TRUE(says(fw_set(effect, "/layers/3/drag", "1", &error), "no value"));
  EXPECT_TRUE(says(fw_set(effect, "/layers/0/clip/file", "\"gone.png\"", &error), "gone.png"));
  EXPECT_TRUE(says(fw_set_control(effect, "extra_wildness", 1, &error), "wildness"));
  EXPECT_TRUE(says(fw_set_wind(effect, NAN, 0, 0, &error), "wind"));
  EXPECT_TRUE(says(fw_seek(effect, -1, &error), "out of range"));
  EXPECT_TRUE(says(fw_get_map_heat(effect, 0, &image, &error), "not a fire map"));
  EXPECT_TRUE(says(fw_step(nullptr, 1, &error), "NULL"));
  EXPECT_EQ(hash_of(handle), before);
}

TEST(CInterface, StartsThreadsOnlyWhenAllowedAndTheyChangeNothing) {
  const auto threads = [] { return std::distance(fs::directory_iterator("/proc/self/task"), {}); };
  const std::string json =
      sparks(R"("spawn": {"per_step": 1500}, "lifetime": [0.2, 0.6], "turbulence": {"strength": 2})");
  const auto before = threads();
  const Handle alone = load(json);
  fw_step(alone.get(), 60, nullptr);
  EXPECT_EQ(threads(), before);

  const Handle shared = load(json);
  fw_allow_threads(shared.get(), 3, nullptr);
  fw_step(shared.get(), 60, nullptr);
  EXPECT_EQ(threads(), before + 2);
  EXPECT_EQ(hash_of(shared), hash_of(alone));
  EXPECT_TRUE(std::ranges::equal(std::as_bytes(sprites_of(shared)), std::as_bytes(sprites_of(alone))));
}

TEST(Memory, DoesNotGrowInAnHourOfPlayOrAThousandLoads) {
  const auto held = [] { return mallinfo2().uordblks + mallinfo2().hblkhd; };
  const std::string json = preset_text(
      R"({"type": "sprites", "role": "spark", "spawn": {"per_step": 1}}, {"type": "firemap", "size": [32, 32]})");
  const Handle effect = load(json);
  const auto use = [&](int seconds, int loads) {
    for (int i = 0; i < seconds; ++i) {
      fw_set_control(effect.get(), "wind", static_cast<float>(i % 5), nullptr);
      fw_advance(effect.get(), 1, nullptr);
      EXPECT_FALSE(sprites_of(effect).empty());
    }
    for (int i = 0; i < loads; ++i) fw_step(load(json).get(), 5, nullptr);
    return held();
  };
  const size_t settled = use(120, 50);
  EXPECT_LT(use(3600, 1000), settled + 8192);
}

}  // namespace
}  // namespace fw::test
