// Gas against the measurements of real fires, and its ways out.
#include <nlohmann/json.hpp>

#include "authoring/clips/recipe_preset.h"
#include "authoring/presets/documents.h"
#include "core/base/text.h"
#include "core/preset/preset_json.h"
#include "tests/gas_support.h"

namespace fw::test {
namespace {

/// In a box twice as tall as Heskestad's flame, after a few puffs.
Puffing pool(float width, float power, int resolution, double puffs) {
  const double height = 2 * (0.235 * std::pow(power, 0.4) - 1.02 * width);
  const double period = std::sqrt(width) / 1.5;
  Effect effect = effect_of(
      pool_fire(fmt::format(R"("resolution": {}, "power": {}, "flicker": 0, "emitter": {{"radius": {}}},
    "box": {{"size": [{}, {}, {}], "position": [0, {}, 0]}})",
                            resolution, power, width / 2, height * 2 / 3, height, height * 2 / 3, height / 2)));
  effect.seek(effect.clock().steps(3 * period));
  const Puffing found = watch(effect, width, puffs * period);
  fmt::print("{} m, {} kW, {} cells: {:.2f} m for {:.2f}, {:.2f} Hz for {:.2f}\n", width, power, resolution,
             found.height, height / 2, found.hertz, 1 / period);
  return found;
}

class RealPool : public testing::TestWithParam<vec2> {};

TEST_P(RealPool, PuffsByItselfAndStandsAsTallAsHeskestadSays) {
  const float width = GetParam().x;
  const float power = GetParam().y;
  const Puffing found = pool(width, power, 96, 6);
  EXPECT_NEAR(found.hertz / (1.5 / std::sqrt(width)), 1, 0.25);
  EXPECT_GT(found.depth, 0.3);
  EXPECT_NEAR(found.height / (0.235 * std::pow(power, 0.4) - 1.02 * width), 1, 0.25);
}

INSTANTIATE_TEST_SUITE_P(Each, RealPool, testing::Values(vec2(0.3F, 33), vec2(1.2F, 1100)),
                         [](const auto& info) { return fmt::format("Of{:.0f}Centimetres", info.param.x * 100); });

TEST(GasResolution, ChangesNeitherTheHeightNorThePace) {
  const Puffing coarse = pool(1.2F, 1100, 48, 8);
  const Puffing fine = pool(1.2F, 1100, 80, 8);
  EXPECT_NEAR(fine.height / coarse.height, 1, 0.15);
  EXPECT_NEAR(fine.hertz / coarse.hertz, 1, 0.15);
}

void save(const Folder& folder, const Preset& preset) { folder.write("p.json", write_preset(preset)); }

TEST(GasBake, LoopsAndSaysSoAndItsMotionIsTheGassOwn) {
  const Folder folder;
  save(folder, pool_fire());
  const Outcome baked =
      shell(folder, "fw bake p.json -o s.png --loop --frames 32 --fps 60 --size 48x48 --motion-vectors --emission");
  EXPECT_TRUE(holds(baked.err, {"Gas", "blended"}));
  const std::vector<Image> frames = cells(folder / "s.png");
  double usual = 0;
  for (size_t i = 1; i < frames.size(); ++i) usual += difference(frames[i - 1], frames[i]) / 31;
  EXPECT_LT(difference(frames.back(), frames[0]), usual * 1.6);
  double farthest = 0;
  for (const Image& frame : frames) farthest = std::max(farthest, difference(frame, frames[0]));
  EXPECT_GT(farthest, usual * 2);
  EXPECT_GT(difference(load_png(folder / "s.emission.png"), Image(load_png(folder / "s.png").size(), {0, 0, 0, 255})),
            1);

  // A steady jet, whose picture stands still while its gas rises at about the speed that it is blown with.
  save(folder,
       pool_fire(R"("flicker": 0, "swirl": 0, "buoyancy": 0, "expansion": 0, "detail": 0, "streaks": 0, "power": 60,
    "velocity": [0, 2, 0], "thickness": 0.05, "emitter": {"radius": 0.1, "position": [0, 0.1, 0]})"));
  ASSERT_TRUE(succeeds(folder, "fw bake p.json -o j.png --start 1.5 --frames 2 --size 48x48 --motion-vectors"));
  const auto jet = load_clip(folder.path(), {.file = "j.png"});
  const double up =
      (128 - jet->motion[0].at(6, 6).g) / 127.0 * jet->info.motion_scale * jet->info.world_height * jet->info.fps;
  EXPECT_NEAR(up, 1.6, 0.6);
}

TEST(GasBake, AnExplosionRunsOnceFromItsFirstLightToItsLast) {
  const Folder folder;
  save(
      folder,
      pool_fire(
          R"("power": 0, "burst": 20, "start": 0.5, "emitter": {"shape": "sphere", "radius": 0.06, "position": [0, 0.3, 0]})"));
  ASSERT_TRUE(succeeds(folder, "fw bake p.json -o s.png --size 32x32"));
  EXPECT_FALSE(sidecar_of(folder / "s.png").loop);
  for (const Image& frame : cells(folder / "s.png")) EXPECT_GT(difference(frame, Image(32, 32)), 0);
}

/// What OpenVDB's own Python module reads of each grid: its voxel size, greatest value, and bounds in metres.
Json read_volume(const Folder& folder, const std::string& name) {
  folder.write("read.py", R"(import json, sys, pyopenvdb
found = {}
for grid in pyopenvdb.readAll(sys.argv[1])[0]:
    low, high = (grid.transform.indexToWorld(corner) for corner in grid.evalActiveVoxelBoundingBox())
    found[grid.name] = {"voxel": grid.transform.voxelSize()[0], "low": low, "high": high, "class": grid.gridClass,
                        "most": max((item.value for item in grid.citerOnValues()), key=lambda v: v[2] if type(v) is tuple else v)}
print(json.dumps(found))
)");
  const Outcome read = shell(folder, "/usr/bin/python3 read.py " + name);
  EXPECT_EQ(read.status, 0) << read.err;
  return parse_json(read.out);
}

TEST(GasBake, VolumesAreInMetresAndStandTheWayUpThatIsAskedFor) {
  const Folder folder;
  const Preset preset =
      pool_fire(R"("smoke": 4, "box": {"position": [1, 0.675, 2]}, "emitter": {"position": [1, 0, 2]})");
  save(folder, preset);
  ASSERT_TRUE(succeeds(folder,
                       "fw bake p.json -o y_##.vdb --start 1 --frames 2 && fw bake p.json -o z.vdb --start 1 --frames "
                       "1 --up z --velocity"));
  Effect effect = effect_of(preset);
  effect.seek(60);
  const Json y = read_volume(folder, "y_00.vdb");
  EXPECT_EQ(y.size(), 3);
  EXPECT_EQ(y["density"]["class"], "fog volume");
  EXPECT_NEAR(y["flame"]["voxel"].get<double>(), 1.35 / 24, 1e-6);
  EXPECT_NEAR(y["flame"]["high"][1].get<double>(), flame_of(effect).high.y, 0.2);
  EXPECT_NEAR(y["flame"]["low"][2].get<double>(), flame_of(effect).low.z, 0.1);
  EXPECT_NEAR(y["flame"]["most"].get<double>(), 1, 0.01);
  EXPECT_NEAR(y["temperature"]["most"].get<double>(), 2, 0.4);
  float soot = 0;
  for_gas(effect, kSoot, [&](vec3 /*place*/, float value) { soot = std::max(soot, value); });
  EXPECT_NEAR(y["density"]["most"].get<double>(), soot, soot / 10);

  const Json z = read_volume(folder, "z.0000.vdb");
  EXPECT_NEAR(z["flame"]["high"][2].get<double>(), y["flame"]["high"][1].get<double>(), 1e-5);
  EXPECT_NEAR(z["flame"]["high"][1].get<double>(), -y["flame"]["low"][2].get<double>(), 1e-5);
  EXPECT_GT(z["velocity"]["most"][2].get<double>(), 2);
  EXPECT_EQ(parse_json(read_file(folder / "z.vdb.json"))["up"], "z");

  EXPECT_TRUE(succeeds(folder, "fw bake p.json -o z.vdb --start 1 --frames 1"));
  EXPECT_TRUE(holds(shell(folder, "fw bake campfire -o c_##.vdb").err, {"no gas layer"}));
  EXPECT_TRUE(holds(shell(folder, "fw bake p.json -o s.png --up z").err, {".vdb"}));
}

/// How much a clip's frames cover, where the middle of that is, how wide it spreads, and its green against its red.
std::array<double, 4> look_of(const std::vector<Image>& frames) {
  glm::dvec4 sums(0);
  glm::dvec2 color(0);
  for (const Image& frame : frames) {
    for (size_t i = 0; i < frame.pixels.size(); i += 3) {
      const vec4 pixel = to_floats(frame.pixels[i]);
      const vec2 at = (vec2(i % frame.width, i / frame.width) + 0.5F) / vec2(frame.size());
      sums += glm::dvec4(1, pixel.a, pixel.a * (1 - at.y), pixel.a * (at.x - 0.5F) * (at.x - 0.5F));
      color += vec2(pixel) * pixel.a;
    }
  }
  return {sums.y / sums.x, sums.z / sums.y, std::sqrt(sums.w / sums.y), color.y / color.x};
}

class ReleasedRecipe : public testing::TestWithParam<std::string> {};

// The shipped clips were made from these recipes by the first release.
TEST_P(ReleasedRecipe, GivesAClipOfTheSameSizeTimingAndLook) {
  const Folder folder;
  const fs::path shipped = fs::path(SOURCE_DIR) / "presets/clips" / (GetParam() + ".png");
  const ivec2 cell = cells(shipped)[0].size() * 96 / cells(shipped)[0].height;
  ASSERT_TRUE(succeeds(folder, fmt::format("fw clip simulate {} -o c.png --set /resolution=64 --set '/cell=[{}, {}]'",
                                           GetParam(), cell.x, cell.y)));
  const ClipInfo old = sidecar_of(shipped);
  const ClipInfo made = sidecar_of(folder / "c.png");
  EXPECT_EQ(cells(folder / "c.png")[0].size(), cell);
  EXPECT_EQ(std::tie(made.frame_count, made.fps, made.loop), std::tie(old.frame_count, old.fps, old.loop));
  EXPECT_NEAR(made.pivot.y, old.pivot.y, 1e-3);
  EXPECT_FALSE(made.motion_image.empty());
  Warnings warnings;
  const GasSettings gas = *migrated(load_recipe(GetParam(), warnings)).layers[0].gas();
  EXPECT_NEAR(gas.box.size.x / (gas.box.size.y * gas.clip.stretch), old.aspect, 1e-3);

  const std::array wanted = look_of(cells(shipped));
  const std::array found = look_of(cells(folder / "c.png"));
  constexpr std::array kTolerances{0.4, 0.25, 0.25, 0.12};
  for (size_t i = 0; i < wanted.size(); ++i) EXPECT_NEAR(found[i] / wanted[i], 1, kTolerances[i]) << i;
  fmt::print("cover {:.2f}, height {:.2f}, width {:.2f}, hue {:.2f}\n", found[0] / wanted[0], found[1] / wanted[1],
             found[2] / wanted[2], found[3] / wanted[3]);
}

INSTANTIATE_TEST_SUITE_P(Each, ReleasedRecipe,
                         testing::Values("flame", "tongue", "candle", "jet", "fireball", "smoke-puff", "smoke-wisp"),
                         [](const auto& info) { return join(split(info.param, '-'), "_"); });

TEST(GasClip, IsMadeOfAPresetsLayerToo) {
  const Folder folder;
  save(folder, pool_fire(R"("bake": {"cell": [24, 32], "frames": 6})"));
  ASSERT_TRUE(succeeds(folder, "fw clip simulate p.json --layer Gas -o c.png"));
  EXPECT_EQ(cells(folder / "c.png").size(), 6);
  EXPECT_NEAR(sidecar_of(folder / "c.png").world_height, 1.35, 0.05);
  EXPECT_TRUE(holds(shell(folder, "fw clip simulate p.json --layer Smoke -o d.png").err, {"no gas layer \"Smoke\""}));
  EXPECT_TRUE(holds(shell(folder, "fw clip simulate campfire -o d.png").err, {"campfire", "no gas layer"}));
}

}  // namespace
}  // namespace fw::test
