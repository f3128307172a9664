#include "authoring/presets/file_assets.h"
#include "core/base/text.h"
#include "core/effect/frame_builder.h"
#include "core/threads/workers.h"
#include "tests/support.h"

namespace fw::test {
namespace {

constexpr const char* kSquare = "v 0 -5 -5\nv 0 5 -5\nv 0 5 5\nv 0 -5 5\nf 1 2 3 4\n";

std::string with_colliders(const std::string& list) { return R"("colliders": [)" + list + "]"; }

std::string dropped(const std::string& collision, float height = 2) {
  return still_layer(fmt::format(R"("buoyancy": -9.8, "emitter": {{"position": [0, {}, 0]}}, "collision": {{{}}})",
                                 height, collision));
}

vec3 only_position(const Effect& effect) { return positions(effect).at(0); }

/// A ball's mesh, by rings of latitude.
std::string ball_obj(int rings) {
  std::string obj;
  for (int i = 0; i <= rings; ++i) {
    for (int k = 0; k < rings; ++k) {
      const double up = M_PI * i / rings;
      const double round = 2 * M_PI * k / rings;
      obj += fmt::format("v {:.6f} {:.6f} {:.6f}\n", std::sin(up) * std::cos(round), std::cos(up),
                         std::sin(up) * std::sin(round));
      const int next = (k + 1) % rings;
      if (i > 0)
        obj += fmt::format("f {} {} {} {}\n", (i - 1) * rings + k + 1, (i - 1) * rings + next + 1, i * rings + next + 1,
                           i * rings + k + 1);
    }
  }
  // Faces name vertices that come after them.
  std::vector<std::string> lines = split(obj, '\n');
  std::stable_partition(lines.begin(), lines.end(), [](const std::string& line) { return line[0] == 'v'; });
  return join(lines, "\n");
}

TEST(Collision, EachBounceReachesTheSquareOfItsShareOfTheLastHeight) {
  for (const float bounce : {0.5F, 0.8F, 1.0F}) {
    Effect effect = effect_of(preset_of(dropped(fmt::format(R"("response": "bounce", "bounce": {})", bounce))));
    std::vector<float> peaks;
    for (int step = 0; step < 400 && peaks.size() < 4; ++step) {
      effect.step();
      if (!effect.sprites(0).system.hits().empty()) peaks.push_back(0);
      if (!peaks.empty()) peaks.back() = std::max(peaks.back(), only_position(effect).y);
      ASSERT_GE(only_position(effect).y, 0);
    }
    ASSERT_EQ(peaks.size(), 4);
    for (int n = 1; n <= 3; ++n)
      EXPECT_NEAR(peaks[n - 1] / (2 * std::pow(bounce, 2 * n)), 1, 0.02) << bounce << " " << n;
  }
}

TEST(Collision, ASpriteComesToRestAndThenHitsNoMore) {
  Effect effect = effect_of(preset_of(dropped(R"("response": "bounce", "radius": 0.1)")));
  effect.seek(240);
  for (int step = 0; step < 100; ++step) {
    effect.step();
    EXPECT_NEAR(only_position(effect).y, 0.1, 1e-3);
    EXPECT_TRUE(effect.sprites(0).system.hits().empty());
  }
}

TEST(Collision, FrictionStopsASlideInTheDistanceThatCoulombGives) {
  for (const std::string floor : {"", R"({"shape": "box", "position": [0, 0.5, 0], "size": [50, 1, 50]})"}) {
    Preset preset =
        preset_of(dropped(R"("response": "slide", "friction": 0.3, "splash": 0)", floor.empty() ? 0 : 1.0001F),
                  with_colliders(floor));
    preset.layers[0].sprites()->motion.velocity = {4, 0, 0};
    Effect effect = effect_of(preset);
    effect.seek(200);
    EXPECT_NEAR(only_position(effect).x, 4 * 4 / (2 * 0.3 * 9.8), 0.05) << floor;
  }
}

TEST(Collision, WithoutTheGroundOrAResponseSpritesFallThrough) {
  for (const char* collision : {R"("response": "bounce", "ground": false)", R"("response": "none")"}) {
    Effect effect = effect_of(preset_of(dropped(collision)));
    effect.seek(120);
    EXPECT_NEAR(only_position(effect).y, 2 - 9.8 * 2, 0.2);
  }
}

TEST(Collision, NinetyMetresASecondStopAtEveryThinWall) {
  const Folder folder;
  folder.write("wall.obj", std::string(kSquare));
  for (const char* wall : {R"("shape": "box", "size": [0.02, 10, 10])", R"("shape": "plane", "rotation": [0, 0, 90])",
                           R"("shape": "sphere", "size": [0.02, 10, 10])",
                           R"("shape": "capsule", "size": [0.02, 10, 10])", R"("shape": "mesh", "file": "wall.obj")"}) {
    for (const char* response : {"bounce", "slide", "stick", "die"}) {
      const std::string layer =
          still_layer(fmt::format(R"("spawn": {{"per_step": 20}}, "lifetime": 0.1, "velocity": [90, 0, 0], "spread": 15,
        "collision": {{"response": "{}", "ground": false, "friction": 10, "splash": 0}})",
                                  response));
      Effect effect = effect_of(preset_of(layer, with_colliders(fmt::format(R"({{"position": [4, 0, 0], {}}})", wall))),
                                folder.path());
      FrameBuilder builder;
      size_t hits = 0;
      for (int step = 0; step < 30; ++step) {
        effect.step();
        hits += effect.sprites(0).system.hits().size();
        for (const float moment : {0.3F, 0.7F, 1.0F}) {
          for (const Sprite& sprite : std::get<SpriteDraw>(builder.build_sprites(effect, moment).layers[0]).sprites)
            ASSERT_LT(sprite.position.x, 4.001) << wall << " " << response;
        }
      }
      EXPECT_NEAR(hits, 20 * (30 - 4.0 / 90 * 60), 20) << wall << " " << response;
    }
  }
}

TEST(Collision, HitsLieOnEachShapeWithItsNormal) {
  const Folder folder;
  folder.write("ball.obj", ball_obj(64));
  for (const std::string shape : {"sphere", "capsule", "mesh"}) {
    const float half = shape == "capsule" ? 0.5F : 0;
    const std::string layer =
        still_layer(R"("spawn": {"burst": 300}, "outward": -7, "collision": {"response": "die", "ground": false},
      "emitter": {"shape": "sphere", "radius": 3, "thickness": 0, "position": [5, 0, 0]})");
    Effect effect = effect_of(
        preset_of(layer, with_colliders(fmt::format(
                             R"({{"shape": "{}", "file": "ball.obj", "position": [5, 0, 0], "size": [1, {}, 1]}})",
                             shape, 1 + 2 * half))),
        folder.path());
    size_t hits = 0;
    for (int step = 0; step < 40; ++step) {
      effect.step();
      for (const Hit& hit : effect.sprites(0).system.hits()) {
        const vec3 out = hit.on_surface() - vec3(5, std::clamp(hit.position.y, -half, half), 0);
        EXPECT_NEAR(glm::length(out), 0.5, 2e-3) << shape;
        EXPECT_GT(glm::dot(hit.normal, glm::normalize(out)), 0.997) << shape;
        ++hits;
      }
    }
    EXPECT_EQ(hits, 300) << shape;
    EXPECT_EQ(effect.sprites(0).system.live(), 0);
  }
}

TEST(Collision, NothingLeavesAClosedMesh) {
  const Folder folder;
  folder.write("ball.obj", ball_obj(9));
  for (const char* response : {"bounce", "slide"}) {
    const std::string layer = still_layer(fmt::format(R"("spawn": {{"burst": 500}}, "outward": 40, "buoyancy": -9.8,
      "collision": {{"response": "{}", "bounce": 0.7, "friction": 0.05, "ground": false}})",
                                                      response));
    Effect effect =
        effect_of(preset_of(layer, with_colliders(R"({"shape": "mesh", "file": "ball.obj"})")), folder.path());
    effect.seek(500);
    EXPECT_EQ(share_where(positions(effect), [](vec3 p) { return glm::length(p) < 1; }), 1) << response;
  }
}

TEST(Collision, FlameFansOutAlongAWall) {
  const auto reach = [](float splash) {
    const std::string layer = still_layer(fmt::format(R"("spawn": {{"burst": 400}}, "velocity": [6, 0, 0],
      "collision": {{"response": "slide", "friction": 0, "splash": {}, "ground": false}})",
                                                      splash));
    Effect effect = effect_of(preset_of(layer, with_colliders(R"({"position": [3.5, 0, 0], "size": [1, 20, 20]})")));
    effect.seek(90);
    return positions(effect);
  };
  EXPECT_EQ(share_where(reach(0), [](vec3 p) { return glm::distance(p, {3, 0, 0}) < 0.01F; }), 1);
  // For a second at half of 6 m/s.
  EXPECT_EQ(share_where(reach(0.5F),
                        [](vec3 p) {
                          return std::abs(glm::distance(p, {3, 0, 0}) - 3) < 0.02F && p.x > 2.99F;
                        }),
            1);
  EXPECT_NEAR(share_where(reach(0.5F), [](vec3 p) { return p.y > 0 && p.z > 0; }), 0.25, 0.07);
}

const std::string kMovingWall =
    with_colliders(R"({"size": [0.02, 4, 4]})") +
    R"(, "tracks": {"/colliders/0/position": {"keys": [[0, [-3, 0, 0]], [1, [27, 0, 0]]]}})";

TEST(Collision, AMovingWallBatsASpriteAwayAtTwiceItsSpeed) {
  Effect effect = effect_of(
      preset_of(still_layer(R"("collision": {"response": "bounce", "bounce": 1, "ground": false})"), kMovingWall));
  effect.seek(30);
  EXPECT_NEAR(only_position(effect).x, 60 * (0.5 - 0.1), 0.05);
}

TEST(Collision, ASpriteThatSticksRidesAlong) {
  Effect effect =
      effect_of(preset_of(still_layer(R"("collision": {"response": "stick", "ground": false})"), kMovingWall));
  effect.seek(90);
  EXPECT_NEAR(only_position(effect).x, 27.01, 0.002);
}

TEST(Collision, ALocalLayerMeetsTheWorldsColliders) {
  Effect effect =
      effect_of(preset_of(still_layer(R"("space": "local", "velocity": [0, 5, 0], "collision": {"response": "stick"},
    "emitter": {"position": [0, 1, 0], "rotation": [0, 0, -90]})"),
                          with_colliders(R"({"position": [2.5, 1, 0]})")));
  effect.seek(60);
  EXPECT_LT(glm::distance(transform_point(effect.sprites(0).emitter.frame(), only_position(effect)), {2, 1, 0}), 0.002);
}

TEST(Collision, ABodyStopsOtherLayersAndLetsItsOwnSpritesLeave) {
  const Folder folder;
  folder.write("ball.obj", ball_obj(16));
  const std::string body = still_layer(R"("spawn": {"burst": 200}, "velocity": [0, 0.5, 0], "body": {"collides": true},
    "collision": {"response": "slide", "friction": 0, "ground": false}, "emitter": {"shape": "mesh", "file": "ball.obj", "position": [0, 3, 0]})");
  Effect effect = effect_of(preset_of(body + "," + dropped(R"("response": "stick")", 6)), folder.path());
  for (int step = 0; step < 120; ++step) {
    effect.step();
    ASSERT_EQ(share_where(positions(effect), [](vec3 p) { return glm::distance(p, {0, 3, 0}) > 0.96F; }), 1) << step;
  }
  EXPECT_NEAR(positions(effect, 1).at(0).y, 4, 0.002);
  EXPECT_GT(share_where(positions(effect), [](vec3 p) { return p.y > 4; }), 0.45);
}

TEST(Collision, RainSticksToAMovingSkinAndGoesWithIt) {
  const std::string body = still_layer(
      R"("spawn": {}, "body": {"collides": true}, "emitter": {"shape": "mesh", "file": "builtin:balrog", "fit": 2, "animation": "Roar"})");
  const std::string rain = still_layer(
      R"("spawn": {"burst": 200}, "velocity": [0, -6, 0], "collision": {"response": "stick", "ground": false},
    "emitter": {"shape": "disc", "radius": 0.3, "position": [0, 3, 0]})");
  Effect effect = effect_of(preset_of(body + "," + rain));
  ASSERT_EQ(effect.problems(), Warnings());
  effect.seek(100);
  const Emitter& emitter = effect.sprites(0).emitter;
  const auto on_skin = [&](vec3 place) {
    const vec3 own = transform_point(glm::inverse(emitter.shape_to_world()), place);
    return std::ranges::any_of(emitter.mesh()->mesh()->triangles, [&](const Triangle& triangle) {
      const Corners corners = corners_of(triangle, emitter.mesh()->now().positions);
      return glm::distance(corners[0], own) < 0.5F &&
             glm::distance(transform_point(emitter.shape_to_world(), point_of(corners, nearest_weights(corners, own))),
                           place) < 0.01F;
    });
  };
  std::vector<vec3> caught = positions(effect, 1);
  std::erase_if(caught, [](vec3 p) { return p.y < 0; });
  EXPECT_GT(caught.size(), 80);
  caught.resize(20);
  EXPECT_EQ(share_where(caught, on_skin), 1);
}

TEST(Collision, IsTheSameOnEveryInstructionSetAndThreadCount) {
  const std::string layer = still_layer(
      R"("spawn": {"per_step": 300}, "lifetime": [0.5, 1.5], "velocity": [0, 4, 0], "spread": 60, "buoyancy": -9.8,
    "emitter": {"position": [0, 0.1, 0]}, "collision": {"response": "bounce", "radius": 0.02})");
  const Preset preset = preset_of(
      layer + "," +
          still_layer(R"("name": "b", "spawn": {"burst": 1, "from": {"layer": "a", "on": "hit"}}, "lifetime": 0.1)"),
      with_colliders(
          R"({"position": [1, 0.2, 0], "rotation": [10, 30, 0], "size": [0.5, 0.5, 0.5]}, {"shape": "sphere", "position": [-1, 0, 0]},
    {"shape": "capsule", "position": [0, 0.5, 1], "size": [0.3, 1, 0.3]}, {"shape": "plane", "position": [0, 0.7, 0], "rotation": [5, 0, 0]},
    {"shape": "mesh", "file": "builtin:knot", "position": [0, 0.3, -0.8], "size": [0.8, 0, 0]})") +
          R"(, "tracks": {"/colliders/0/rotation": {"keys": [[0, [0, 0, 0]], [2, [0, 400, 0]]]}})");
  const auto hash_after = [&](Path path, int threads) {
    Preset named = preset;
    named.layers[0].name = "a";
    Effect effect = effect_of(named, {}, path);
    if (threads > 1) effect.set_parallel(on_threads(threads));
    effect.seek(80);
    EXPECT_GT(effect.sprites(0).system.live(), 2 * kSpritesPerTask);
    EXPECT_GT(effect.sprites(1).system.live(), 1000);
    return effect.state_hash();
  };
  const uint64_t plain = hash_after(Path::kPlain, 1);
  on_every_instruction_set([&] { EXPECT_EQ(hash_after(Path::kSimd, 1), plain); });
  EXPECT_EQ(hash_after(Path::kSimd, 3), plain);
}

TEST(Collision, AMissingMeshIsAProblemAndTooManyCollidersAreRefused) {
  const Effect effect(
      preset_of(dropped(R"("response": "bounce")"), with_colliders(R"({"shape": "mesh", "file": "gone.obj"})")),
      file_host(fixture("")));
  EXPECT_TRUE(holds(effect.problems().at(0), {"/colliders/0/file", "gone.obj"}));
  EXPECT_NO_THROW(preset_of("", with_colliders(join(std::vector<std::string>(31, "{}")))));
  EXPECT_TRUE(fails_with([] { preset_of("", with_colliders(join(std::vector<std::string>(32, "{}")))); },
                         {"/colliders", "31"}));
}

}  // namespace
}  // namespace fw::test
