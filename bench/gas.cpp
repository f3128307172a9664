// Times the gas: a pool fire that burns around a ball.
#include <nlohmann/json.hpp>

#include "bench/bench.h"
#include "core/effect/effect.h"
#include "core/gas/cpu_grid.h"
#include "core/threads/workers.h"

namespace fw {
namespace {

constexpr vec3 kBenchBox(0.8F, 1.6F, 0.6F);

Preset pool_with_ball(vec3 box) {
  GasSettings gas{
      .resolution = 128, .box = {box, {0, box.y / 2, 0}}, .fuel = {.power = 33}, .emitter = {.radius = 0.15F}};
  return {.colliders = {{.shape = ColliderShape::kSphere, .position = {0.05F, 0.4F, 0}, .size = vec3(0.16F)}},
          .layers = {{.settings = gas}}};
}

struct GasTiming {
  double pass_ms = 0;
  double second_ms = 0;  ///< For a second of fire.
  double share_at_work = 0;
  double bytes_in_a_cell = 0;
  uint64_t hash = 0;
};

/// Plays a copy on, for about one puff unless it is on the plain path. A pass has its part of the whole step's time.
GasTiming time_fire(const Effect& developed, Path path, int threads) {
  const int steps = path == Path::kPlain ? 3 : 24;
  Effect effect = developed.clone();
  effect.set_gas_backend([path] { return std::make_unique<CpuGrid>(path); });
  if (threads > 1) effect.set_parallel(on_threads(threads));
  effect.step();
  const GasLayer& layer = effect.gas(0);
  const auto box_cells = static_cast<double>(cell_count(grid_of(layer.settings().box.size, layer.resolution())));
  GasTiming timing;
  std::vector<double> passes;
  for (int i = 0; i < steps; ++i) {
    const double milliseconds = sorted_nanoseconds(1, [&] { effect.step(); })[0] / 1e6;
    const auto cells = static_cast<double>(cell_count(layer.gas().window().size()));
    passes.push_back(milliseconds / layer.gas().passes());
    timing.second_ms += milliseconds * effect.clock().steps_per_second / steps;
    timing.share_at_work += cells / box_cells / steps;
    timing.bytes_in_a_cell = static_cast<double>(dynamic_cast<const CpuGrid&>(layer.gas().grid()).bytes()) / cells;
    if (i == 2) timing.hash = effect.state_hash();
  }
  std::ranges::sort(passes);
  timing.pass_ms = passes[passes.size() / 2];
  return timing;
}

Effect developed_fire(vec3 box) {
  Effect effect(pool_with_ball(box), AssetSet());
  effect.set_parallel(on_threads());
  effect.step(effect.clock().steps_per_second);
  return effect;
}

void tell(Json& results, bool print, const char* key, const char* label, double value) {
  results[key] = static_cast<float>(value);
  if (print) fmt::print("{:<70}{:>8.2f}\n", label, value);
}

/// Returns the timing on one thread.
GasTiming time_usual_box(Json& results, bool print) {
  const Effect fire = developed_fire(kBenchBox);
  const GasTiming one = time_fire(fire, Path::kSimd, 1);
  const GasTiming two = time_fire(fire, Path::kSimd, 2);
  const GasTiming plain = time_fire(fire, Path::kPlain, 1);
  if (one.hash != plain.hash || two.hash != plain.hash)
    fail("gas: the fast and the plain path end in different states");
  tell(results, print, "gas_step_ms", "gas, 64x128x48 with a ball, one thread (ms a pass)", one.pass_ms);
  tell(results, print, "gas_step_two_threads_ms", "the same on two threads", two.pass_ms);
  tell(results["plain"], print, "gas_step_ms", "the same on the plain path", plain.pass_ms);
  tell(results["plain"], print, "gas_step_two_threads_ms", "the same on the plain path and two threads",
       time_fire(fire, Path::kPlain, 2).pass_ms);
  tell(results, print, "gas_second_ms", "a second of that fire, one thread (ms)", one.second_ms);
  tell(results, print, "gas_second_two_threads_ms", "the same on two threads", two.second_ms);
  for (const char* key : {"gas_step_ms", "gas_step_two_threads_ms"})
    results["hashes"][key] = fmt::format("{:016x}", one.hash);
  return one;
}

}  // namespace

void time_gas_steps(Json& results, bool print) { time_usual_box(results, print); }

void time_gas(Json& results, bool print) {
  const GasTiming usual = time_usual_box(results, print);
  // The same fire needs the same cells, so the box that it fills grows sideways.
  const Effect roomy = developed_fire(kBenchBox * vec3(2, 1, 2));
  tell(results, print, "gas_share_at_work", "the share of the box's cells that are at work", usual.share_at_work);
  tell(results, print, "gas_bytes_in_a_cell", "bytes for each of those", usual.bytes_in_a_cell);
  tell(results["ratios"], print, "gas_fourfold_box_time", "a box of four times the volume: time",
       time_fire(roomy, Path::kSimd, 1).second_ms / usual.second_ms);
}

}  // namespace fw
