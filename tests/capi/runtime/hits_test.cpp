#include "tests/capi/runtime/handles.h"

namespace fw::test {
namespace {

std::span<const fw_hit> hits_of(const Handle& effect) {
  const fw_hit* hits = nullptr;
  size_t count = 0;
  EXPECT_TRUE(fw_get_hits(effect.get(), &hits, &count, nullptr));
  return {hits, count};
}

Handle before_a_wall(const std::string& keys) {
  return load(
      preset_text(still_layer(R"("clip": {"file": "builtin:spark"}, "emitter": {"position": [0, 1, 0]}, )" + keys),
                  R"("colliders": [{"shape": "sphere", "position": [0, 9, 0]}, {"position": [3.55, 1, 0]}])"));
}

TEST(CInterface, TellsOfEachHitOnceWhetherItStepsOrAdvances) {
  const Handle effect = before_a_wall(R"("velocity": [6, 0, 0], "collision": {"response": "bounce"})");
  fw_step(effect.get(), 30, nullptr);
  EXPECT_TRUE(hits_of(effect).empty());
  fw_step(effect.get(), 1, nullptr);
  ASSERT_EQ(hits_of(effect).size(), 1);
  const fw_hit hit = hits_of(effect)[0];
  EXPECT_EQ(std::tuple(hit.size, hit.layer, hit.collider, hit.body), std::tuple(sizeof(fw_hit), 0, 1, -1));
  EXPECT_NEAR(hit.position[0], 3.05, 1e-3);
  EXPECT_EQ(std::tuple(hit.normal[0], hit.velocity[0], hit.speed), std::tuple(-1, 6, 6));

  for (const double frame : {0.001, 0.11}) {
    fw_seek(effect.get(), 0, nullptr);
    size_t told = 0;
    for (int i = 0; i * frame < 1; ++i) {
      fw_advance(effect.get(), frame, nullptr);
      told += hits_of(effect).size();
    }
    EXPECT_EQ(told, 1) << frame;
  }
}

TEST(CInterface, NamesTheGroundAsWhatWasHit) {
  const Handle effect = before_a_wall(R"("velocity": [0, -90, 0], "collision": {"response": "die"})");
  fw_step(effect.get(), 1, nullptr);
  ASSERT_EQ(hits_of(effect).size(), 1);
  EXPECT_EQ(hits_of(effect)[0].collider, FW_HIT_GROUND);
}

TEST(CInterface, MovesAColliderThatSweepsSpritesAlong) {
  const Handle effect = before_a_wall(R"("collision": {"response": "stick"})");
  fw_step(effect.get(), 1, nullptr);
  const std::array<float, 3> place{-4, 1, 0};
  fw_error error{};
  EXPECT_FALSE(fw_move_collider(effect.get(), 2, place.data(), nullptr, &error));
  EXPECT_TRUE(holds(error.message, {"no collider 2"}));
  ASSERT_TRUE(fw_move_collider(effect.get(), 1, place.data(), nullptr, &error));
  fw_step(effect.get(), 1, nullptr);
  EXPECT_EQ(hits_of(effect).size(), 1);
  fw_step(effect.get(), 5, nullptr);
  EXPECT_NEAR(sprites_of(effect)[0].position[0], -4.5, 1e-3);
  EXPECT_STREQ(fw_get(effect.get(), "/colliders/1/position", nullptr), "[-4, 1, 0]");
  // A seek plays it all with the collider where it now stands.
  fw_seek(effect.get(), 7, nullptr);
  EXPECT_EQ(sprites_of(effect)[0].position[0], 0);
}

TEST(CInterface, HandsOutRibbonsBesideTheirSprites) {
  for (const float length : {0.0F, 0.1F}) {
    const Handle effect =
        load(sparks(fmt::format(R"("size": 0.1, "velocity": [6, 0, 0], "ribbon": {{"length": {}}})", length)));
    fw_step(effect.get(), 20, nullptr);
    const fw_sprite* points = nullptr;
    size_t count = 9;
    ASSERT_TRUE(fw_get_ribbons(effect.get(), 0, &points, &count, nullptr));
    EXPECT_EQ(count, length > 0 ? 8 : 0);
    EXPECT_EQ(sprites_of(effect).size(), 1);
  }
}

}  // namespace
}  // namespace fw::test
