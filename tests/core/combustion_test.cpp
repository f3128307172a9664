#include "authoring/clips/film.h"
#include "authoring/clips/simulate.h"
#include "authoring/io/shipped.h"
#include "authoring/presets/documents.h"
#include "tests/support.h"

namespace fw::test {
namespace {

Recipe small_recipe() { return {.resolution = 48, .cell = {32, 64}, .frames = 32}; }

/// Nothing is fed and nothing blows.
Recipe quiet_recipe() {
  Recipe recipe = small_recipe();
  recipe.source = {.speed = 0, .fuel = 0, .stir = 0, .duration = 1e-9F};
  recipe.source.height = -1;  // Outside the box, so that it leaves no pressure behind.
  recipe.gas.gusts = 0;
  return recipe;
}

template <typename Visit>
void for_inner_cells(const Volume& gas, Visit visit) {
  for (int z = 2; z < gas.size().z - 2; ++z) {
    for (int y = 2; y < gas.size().y - 2; ++y) {
      for (int x = 2; x < gas.size().x - 2; ++x) visit(ivec3(x, y, z));
    }
  }
}

/// A solver whose source has stopped, over gas that is cold and at rest.
GasSolver emptied_solver(Workers& workers) {
  GasSolver solver(quiet_recipe());
  solver.step(workers);
  solver.gas() = Volume(solver.gas().size(), kGasChannels);
  return solver;
}

TEST(Gas, ProjectionMakesTheDivergenceFall) {
  Volume gas({32, 48, 24}, kGasChannels);
  for_inner_cells(gas, [&](ivec3 cell) {
    const vec3 offset = vec3(cell) - vec3(16, 24, 12);
    for (int axis = 0; axis < 3; ++axis)
      gas.at(axis, cell) = offset[axis] * 0.1F * std::exp(-glm::dot(offset, offset) / 24);
  });
  const auto divergence = [&] {
    double sum = 0;
    for_inner_cells(gas, [&](ivec3 c) {
      float here = 0;
      for (int axis = 0; axis < 3; ++axis)
        here += gas.at(axis, c + ivec3(mat3(1)[axis])) - gas.at(axis, c - ivec3(mat3(1)[axis]));
      sum += here * here;
    });
    return std::sqrt(sum);
  };
  const double before = divergence();
  Workers workers;
  simd_stencils().subtract_gradient(gas, PressureSolver(gas.size()).solve(gas, 0, simd_stencils(), workers), {0, 24});
  EXPECT_LT(divergence(), before / 4);
}

TEST(Gas, AStillFieldStaysStill) {
  Workers workers;
  GasSolver solver = emptied_solver(workers);
  for (int i = 0; i < 30; ++i) solver.step(workers);
  for_inner_cells(solver.gas(), [&](ivec3 cell) {
    for (const int channel : {kVelX, kVelY, kVelZ, kFuel, kHeat, kSoot})
      ASSERT_NEAR(solver.gas().at(channel, cell), 0, 1e-6);
  });
}

TEST(Gas, HotGasRisesStraightUp) {
  Workers workers;
  GasSolver solver = emptied_solver(workers);
  const vec3 start = vec3(solver.gas().size() - 1) * vec3(0.5F, 0.25F, 0.5F);
  for_inner_cells(solver.gas(), [&](ivec3 cell) {
    solver.gas().at(kHeat, cell) = smoothstep(5, 2, glm::distance(vec3(cell), start));
  });
  for (int i = 0; i < 30; ++i) solver.step(workers);
  vec4 sum(0);
  for_inner_cells(solver.gas(), [&](ivec3 cell) { sum += vec4(cell, 1) * solver.gas().at(kHeat, cell); });
  EXPECT_GT(sum.y / sum.w, start.y + 3);
  EXPECT_NEAR(sum.x / sum.w, start.x, 0.2);
}

TEST(Gas, SimdAndThreadsChangeNothing) {
  const auto burnt = [](Path path, int threads) {
    Workers workers(threads);
    GasSolver solver(small_recipe(), path);
    for (int i = 0; i < 20; ++i) solver.step(workers);
    return solver.gas();
  };
  const Volume plain = burnt(Path::kPlain, 1);
  on_every_instruction_set([&] { EXPECT_TRUE(burnt(Path::kSimd, 3) == plain); });
}

TEST(Film, AFlameIsBlueAtItsBaseAndWarmAboveAndSootAbsorbs) {
  Recipe recipe = small_recipe();
  Workers workers;
  GasSolver solver(recipe);
  for (int i = 0; i < 30; ++i) solver.run_frame(workers);
  const auto rows = [&](int from, int to) {
    const FloatImage image = film(take_snapshot(solver, recipe, workers), recipe, {64, 128}, workers);
    return std::accumulate(image.row(from), image.row(to), vec4(0));
  };
  EXPECT_GT(rows(118, 124).b, rows(118, 124).r);
  EXPECT_GT(rows(40, 100).r, rows(40, 100).g * 1.2);
  EXPECT_GT(rows(40, 100).g, rows(40, 100).b * 1.5);
  const vec4 clean = rows(8, 100);
  recipe.film.smoke = 60;
  recipe.film.smoke_color = rgb(0);
  for_inner_cells(solver.gas(), [&](ivec3 cell) { solver.gas().at(kSoot, cell) = cell.z < 5 ? 1 : 0; });
  EXPECT_LT(rows(8, 100).g, clean.g * 0.6);
  EXPECT_GT(rows(8, 100).a, clean.a);
}

TEST(Simulate, ALoopClosesAndItsMotionPointsUp) {
  Recipe recipe = small_recipe();
  recipe.fps = 60;
  recipe.frames = 64;
  const Clip clip = cut_sheet(simulate_clip(recipe));
  double usual = 0;
  for (size_t i = 1; i < 64; ++i) usual += difference(clip.frames[i - 1], clip.frames[i]) / 63;
  EXPECT_LT(difference(clip.frames[63], clip.frames[0]), usual * 1.6);
  EXPECT_GT(difference(clip.frames[32], clip.frames[0]), usual * 2);
  int down = 0;
  for (const Image& motion : clip.motion) down += motion.at(motion.width / 2, motion.height / 2).g - 128;
  EXPECT_LT(down, -64 * 10);
}

TEST(Simulate, StopsWhenCancelled) {
  EXPECT_THROW(simulate_clip(small_recipe(),
                             [](float share) {
                               if (share > 0.1F) throw Cancelled();
                             }),
               Cancelled);
}

TEST(Recipe, IsValidatedAndSavedLikeAPreset) {
  Warnings warnings;
  for (const std::string& name : shipped_names(kRecipes)) {
    const Recipe recipe = load_recipe(name, warnings);
    EXPECT_TRUE(read_recipe(write_recipe(recipe), warnings) == recipe);
  }
  EXPECT_EQ(warnings, Warnings());
  EXPECT_TRUE(
      fails_with([&] { load_recipe("flame", warnings, {"/gas/vorticity=9"}); }, {"flame", "/gas/vorticity", "0 to 2"}));
  EXPECT_TRUE(fails_with([&] { load_recipe("flame", warnings, {"/resolution=384", "/width=2"}); }, {"cells at most"}));
  EXPECT_TRUE(fails_with([&] { load_recipe("flme", warnings); }, {"no such file", "flame"}));
}

}  // namespace
}  // namespace fw::test
