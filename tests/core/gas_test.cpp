#include <numbers>

#include "core/gas/pressure.h"
#include "core/threads/workers.h"
#include "tests/gas_support.h"

namespace fw::test {
namespace {

Effect burnt(const Preset& preset, int steps, Path path = Path::kSimd) {
  Effect effect = effect_of(preset, {}, path);
  effect.step(steps);
  return effect;
}

/// The mean, over the second half of a second and a half, of what `measure` gives.
double usual(const Preset& preset, const std::function<double(const Effect&)>& measure) {
  Effect effect = burnt(preset, 45);
  double sum = 0;
  for (int i = 0; i < 15; ++i) {
    effect.step(3);
    sum += measure(effect) / 15;
  }
  return sum;
}

double flame_height(const Effect& effect) { return flame_of(effect).high.y; }

TEST(GasPressure, SolvesAKnownProblemOnGridsWithOddLevels) {
  for (const ivec3 size : {ivec3(32, 48, 24), ivec3(40, 88, 56)}) {
    std::vector<Volume> levels;
    for (const ivec3 level : pressure_levels(size)) levels.emplace_back(level, kPressureChannels);
    // A wave that is 0 on the open walls and level on the floor, of which the Laplacian is a multiple.
    const vec3 rates = vec3(1, 0.5F, 1) * std::numbers::pi_v<float> / vec3(size);
    const auto wave = [&](ivec3 cell) {
      const vec3 at = (vec3(cell) + 0.5F) * rates;
      return std::sin(at.x) * std::cos(at.y) * std::sin(at.z);
    };
    for_each_cell(ivec3(0), size,
                  [&](ivec3 cell) { levels[0].at(kDivergence, cell) = -glm::dot(rates, rates) * wave(cell); });
    for (int i = 0; i < 6; ++i) solve_pressure(levels, true, simd_stencils(), {});
    float worst = 0;
    for_each_cell(ivec3(0), size,
                  [&](ivec3 cell) { worst = std::max(worst, std::abs(levels[0].at(kPressure, cell) - wave(cell))); });
    EXPECT_LT(worst, 0.01F) << size.x;
  }
}

TEST(Gas, SimdAndThreadsChangeNothing) {
  const Preset preset = pool_fire(R"("resolution": 40, "smoke": 5, "gusts": 2, "viscosity": 3)", R"("wind": [1, 0, 0.5],
    "colliders": [{"shape": "sphere", "position": [0, 0.2, 0], "size": [0.2, 0.2, 0.2]}])");
  const uint64_t plain = burnt(preset, 20, Path::kPlain).state_hash();
  on_every_instruction_set([&] {
    Effect effect = effect_of(preset);
    effect.set_parallel(on_threads(3));
    effect.step(20);
    EXPECT_EQ(effect.state_hash(), plain);
  });
}

TEST(Gas, WithoutFuelNoCellIsAtWorkAndAfterItTheFireGoesOut) {
  EXPECT_TRUE(burnt(pool_fire(R"("power": 0)"), 10).gas(0).gas().window().empty());
  Effect effect = burnt(pool_fire(R"("start": 0.5, "duration": 0.5)"), 30);
  EXPECT_TRUE(effect.gas(0).gas().window().empty());
  effect.step(25);
  EXPECT_FALSE(flame_of(effect).empty());
  effect.step(120);
  EXPECT_TRUE(effect.gas(0).gas().window().empty());
}

TEST(Gas, KeepsTheFuelThatItIsGivenAtAnyResolution) {
  // A tenth of a second at 33 kW, neither burnt nor swollen.
  for (const int resolution : {24, 48}) {
    const Preset preset = pool_fire(fmt::format(R"("resolution": {}, "duration": 0.1, "burn_time": 60, "expansion": 0,
      "thickness": 0.1, "emitter": {{"position": [0, 0.2, 0]}})",
                                                resolution));
    EXPECT_NEAR(amount_of(burnt(preset, 12), kFuel), 3.3 * kVolumePerKilojoule, 0.15 * 3.3 * kVolumePerKilojoule)
        << resolution;
  }
}

TEST(Gas, RisesStraightUpAndLeansWithTheWind) {
  const auto lean = [](const Effect& effect) { return middle_of(effect, kHeat).x; };
  EXPECT_NEAR(usual(pool_fire(R"("flicker": 0)"), lean), 0, 0.04);
  EXPECT_GT(usual(pool_fire("", R"("wind": [2, 0, 0])"), lean), 0.1);
  EXPECT_LT(usual(pool_fire("", R"("controls": {"wind": -2})"), lean), -0.1);
  EXPECT_NEAR(usual(pool_fire(R"("flicker": 0, "wind_share": 0)", R"("wind": [2, 0, 0])"), lean), 0, 0.04);
}

TEST(Gas, FollowsTheBigControlsAndItsTracks) {
  const double height = usual(pool_fire(), flame_height);
  EXPECT_NEAR(usual(pool_fire("", R"("controls": {"size": 2})"), flame_height) / height, 2.2, 0.6);
  EXPECT_LT(usual(pool_fire("", R"("controls": {"intensity": 0.4})"), flame_height), 0.85 * height);
  EXPECT_TRUE(flame_of(burnt(pool_fire("", R"("controls": {"intensity": 0})"), 30)).empty());
  const auto soot = [](const std::string& controls) {
    return amount_of(burnt(pool_fire(R"("smoke": 4)", controls), 20), kSoot);
  };
  EXPECT_NEAR(soot(R"("controls": {"smoke": 2})") / soot(""), 2, 0.1);
  const Preset hurried = pool_fire(R"("flicker": 0)", R"("controls": {"speed": 2})");
  EXPECT_NEAR(middle_of(burnt(hurried, 10), kHeat).y,
              middle_of(burnt(pool_fire(R"("flicker": 0)", R"("steps_per_second": 30)"), 10), kHeat).y, 1e-3);
  EXPECT_NEAR(usual(pool_fire("", R"("controls": {"speed": 2})"), flame_height) / height, 1, 0.2);

  Effect keyed = burnt(pool_fire(R"("tracks": {"/power": {"ease": "hold", "keys": [[0, 33], [0.5, 0]]}})"), 28);
  EXPECT_FALSE(flame_of(keyed).empty());
  keyed.step(50);
  EXPECT_TRUE(flame_of(keyed).empty());
}

TEST(Gas, ABurstSwellsToTheSizeOfARealFireball) {
  // Roberts (1982): 5.8 m times the cube root of the kilograms of fuel, here of 46 MJ each.
  const double wanted = 5.8 * std::cbrt(1000 / 46e3);
  const Effect effect = burnt(pool_fire(R"("resolution": 32, "power": 0, "burst": 1000, "flicker": 0, "buoyancy": 0,
    "box": {"size": [3, 3, 3], "position": [0, 2, 0]},
    "emitter": {"shape": "sphere", "radius": 0.2, "thickness": 1, "position": [0, 2, 0]})"),
                              12);
  EXPECT_NEAR(flame_of(effect).size().x, wanted, 0.25 * wanted);
}

TEST(Gas, FlowsAroundEveryShapeAndNeverThroughAThinOne) {
  const auto heat_above = [](const std::string& keys, const std::string& collider) {
    const Effect effect = burnt(pool_fire(keys, R"("colliders": [)" + collider + "]"), 40);
    double sum = 0;
    for_gas(effect, kHeat, [&](vec3 at, float heat) {
      sum += std::abs(at.x) < 0.1 && std::abs(at.z) < 0.1 && at.y > 0.4 && at.y < 0.5 ? heat : 0;
    });
    return sum;
  };
  const double open = heat_above("", "");
  const std::string lid = R"({"shape": "plane", "position": [0, 0.33, 0]})";
  EXPECT_GT(open, 1);
  EXPECT_EQ(heat_above("", lid), 0);
  EXPECT_EQ(heat_above(R"("collision": {"on": false})", lid), open);
  for (const char* shape : {"box", "sphere", "capsule"})
    EXPECT_LT(
        heat_above("", fmt::format(R"({{"shape": "{}", "position": [0, 0.33, 0], "size": [0.7, 0.002, 0.7]}})", shape)),
        open / 20)
        << shape;

  const Folder folder;
  folder.write("lid.obj", "v -2 0.33 -2\nv 2 0.33 -2\nv 2 0.33 2\nv -2 0.33 2\nf 1 2 3 4\n");
  Effect under_mesh = effect_of(pool_fire("", R"("colliders": [{"shape": "mesh", "file": "lid.obj"}])"), folder.path());
  under_mesh.step(40);
  Bounds hot;
  for_gas(under_mesh, kHeat, [&](vec3 at, float heat) { hot.add(heat > 0.3F ? at : vec3(0)); });
  EXPECT_GT(hot.size().x, 0.6);
  for_gas(under_mesh, kHeat, [](vec3 at, float heat) { ASSERT_TRUE(at.y < 0.4 || heat == 0); });
}

TEST(Gas, AMovingColliderStirsIt) {
  const std::string still_smoke =
      R"("flame": 0, "smoke": 5, "smoke_life": 100, "buoyancy": 0, "flicker": 0, "duration": 0.1,
    "emitter": {"shape": "sphere", "thickness": 1, "position": [0, 0.6, 0]})";
  const auto drift = [&](const std::string& scene) {
    return middle_of(burnt(pool_fire(still_smoke, scene), 30), kSoot).x;
  };
  EXPECT_NEAR(drift(""), 0, 0.01);
  EXPECT_GT(drift(R"("colliders": [{"shape": "box", "size": [0.1, 0.4, 0.4]}],
    "tracks": {"/colliders/0/position": {"keys": [[0.1, [-0.4, 0.6, 0]], [0.5, [0, 0.6, 0]]]}})"),
            0.08);
}

TEST(Gas, TakesFuelFromTextAMeshAPathAndABurnFront) {
  const auto fuel = [](const std::string& emitter, int steps) {
    return burnt(pool_fire(R"("power": 150, "emitter": {)" + emitter + "}"), steps);
  };
  EXPECT_NEAR(middle_of(fuel(R"("shape": "text", "text": "I", "height": 0.4, "position": [0, 0.3, 0])", 2), kFuel).y,
              0.5, 0.08);
  EXPECT_NEAR(flame_of(fuel(R"("shape": "mesh", "file": "builtin:knot", "fit": 0.5)", 6)).size().x, 0.55, 0.15);
  const std::string path =
      R"("radius": 0.05, "path": {"shape": "spline", "points": [[-0.3, 0, 0], [0.3, 0, 0]], "period": 1})";
  EXPECT_LT(middle_of(fuel(path, 10), kFuel).x, -0.15);
  EXPECT_GT(middle_of(fuel(path, 60), kFuel).x, 0.1);
  const std::string front = R"("shape": "text", "text": "MMM", "height": 0.25,
    "burn": {"from": [[-0.35, 0.1, 0]], "speed": 0.6, "duration": 0.3, "leap": 0.2, "unevenness": 0})";
  EXPECT_LT(middle_of(fuel(front, 15), kFuel).x, -0.1);
  EXPECT_GT(middle_of(fuel(front, 65), kFuel).x, 0.05);
}

TEST(Gas, SpritesDragSmokeBehindThemEvenWhenHidden) {
  const std::string shot =
      still_layer(R"("name": "Shot", "visible": false, "spawn": {"burst": 1}, "lifetime": 0.5, "size": 0.15,
    "velocity": [1, 0, 0], "emitter": {"shape": "point", "position": [-0.25, 0.5, 0]})");
  const std::string trail =
      R"("flame": 0, "smoke": 5, "smoke_life": 100, "buoyancy": 0, "inherit": 0, "flicker": 0, "from": )";
  const auto middle = [&](const std::string& from) {
    return middle_of(burnt(pool_fire(trail + from, "", shot), 40), kSoot);
  };
  EXPECT_LT(glm::distance(middle(R"({"layer": "Shot"})"), vec3(0, 0.5F, 0)), 0.04);
  EXPECT_LT(glm::distance(middle(R"({"layer": "Shot", "life": [0.5, 1]})"), vec3(0.125F, 0.5F, 0)), 0.04);
  EXPECT_TRUE(holds(Effect(pool_fire(trail + R"({"layer": "Gone"})"), AssetSet()).problems().at(0),
                    {"/layers/0/from/layer", "Gone"}));
}

TEST(Gas, WorksOnlyNearTheFireHoweverWideItsBoxIs) {
  const auto cells = [](const Effect& effect) {
    return static_cast<double>(cell_count(effect.gas(0).gas().window().size()));
  };
  const double roomy = usual(pool_fire(R"("resolution": 96, "box": {"size": [5.4, 1.35, 5.4]})"), cells);
  EXPECT_LT(roomy, 96 * 24 * 96 / 8);
}

TEST(Gas, StaysBehindWhenItsBoxTravelsAndComesAlongWhenTheHostPlacesIt) {
  Effect effect = burnt(pool_fire(R"("inherit": 0, "resolution": 32, "box": {"size": [2, 1.35, 1]})"), 30);
  const vec3 before = middle_of(effect, kHeat);
  Effect moved = effect.clone();
  moved.set_anchor(rigid_frame({0.2F, 0, 0}, vec3(0)));
  moved.step();
  EXPECT_NEAR(middle_of(moved, kHeat).x, before.x, 0.02);
  effect.place(rigid_frame({50, 0, 0}, vec3(0)));
  effect.step();
  EXPECT_NEAR(middle_of(effect, kHeat).x, before.x + 50, 0.02);
}

TEST(Gas, BurnsOnThroughAChangeOfResolution) {
  Effect effect = burnt(pool_fire(), 30);
  const double heat = amount_of(effect, kHeat);
  effect.apply(pool_fire(R"("resolution": 40)"));
  effect.step();
  EXPECT_NEAR(amount_of(effect, kHeat), heat, heat / 4);
}

TEST(Gas, AGridPastTheLimitIsRefusedWithOneThatWouldFit) {
  const std::string cube = R"("box": {"size": [1, 1, 1]}, "resolution": )";
  EXPECT_TRUE(
      fails_with([&] { pool_fire(cube + "400"); }, {"/layers/0/resolution", "400x400x400", "MB", "256 would fit"}));
  EXPECT_NO_THROW(pool_fire(cube + "256"));
  EXPECT_TRUE(
      fails_with([&] { pool_fire(cube + "256", "", R"({"type": "gas"})"); }, {"/layers/1/resolution", "other layers"}));
}

TEST(Gas, AFileThatNamesOnlyABurstGetsNoSteadyFire) {
  EXPECT_EQ(preset_of(R"({"type": "gas", "burst": 500})").layers[0].gas()->fuel.power, 0);
  EXPECT_EQ(preset_of(R"({"type": "gas", "burst": 500, "power": 9})").layers[0].gas()->fuel.power, 9);
}

}  // namespace
}  // namespace fw::test
