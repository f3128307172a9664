#include <chrono>
#include <nlohmann/json.hpp>

#include "app/commands.h"
#include "core/combustion/solver.h"
#include "core/media/documents.h"
#include "core/media/file_assets.h"
#include "ui/render/headless.h"
#include "ui/render/renderer.h"

namespace fw {
namespace {

struct Timing {
  double nanoseconds;
  uint64_t hash;  ///< Of the state after the timed steps, so that a faster wrong answer shows.
};

/// The median of a fixed number of runs, so that both paths end in the same state.
template <typename Work>
double median_nanoseconds(int runs, Work work) {
  std::vector<double> times(runs);
  for (double& time : times) {
    const auto start = std::chrono::steady_clock::now();
    work();
    time = std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
  }
  std::sort(times.begin(), times.end());
  return times[times.size() / 2];
}

Timing time_map(FireMapSettings settings, int runs, Path path) {
  settings.size = {1920, 1080};
  FireMap map(path);
  map.configure(settings, nullptr, {}, 1);
  return {median_nanoseconds(runs, [&] { map.run_to(map.step() + 1); }) / (1920 * 1080), map.state_hash()};
}

/// A steady crowd with births, deaths, a push and drag; if `dressed`, also with size and colour over life.
Timing time_sprites(int live, bool dressed, float turbulence, Path path) {
  SpriteSettings settings;
  settings.lifetime = {1, 2};
  settings.spawn.per_step = static_cast<float>(live) / 90;
  settings.capacity = live + live / 10;
  settings.emitter.shape = EmitterShape::kBox;
  settings.motion = {.velocity = {0, 2, 0}, .spread = 15, .buoyancy = 1, .drag = 0.5F, .turbulence = {turbulence}};
  settings.look.size_over_life = {{0, 1}, {1, 0.2F}};
  settings.look.color_over_life.colors = {{0, rgb(0xFFD060)}, {1, rgb(0xC02000)}};
  SpriteSystem system(path);
  system.configure(settings, {}, vec3(0), {}, 1);
  system.run_to(150);
  const LifeTable table(settings.look, true);
  std::vector<Sprite> sprites;
  // Several steps to a run, so that the pool's occasional squeeze counts.
  constexpr int kSteps = 30;
  const double time = median_nanoseconds(live > 100000 ? 1 : 5, [&] {
    for (int i = 0; i < kSteps; ++i) {
      system.run_to(system.step() + 1);
      if (dressed) dress(system, table, {.frame_count = 1, .aspect = 1}, 1, sprites);
    }
  });
  return {time / kSteps / static_cast<double>(system.pool().live()), system.state_hash()};
}

Timing time_gas(int threads, Path path) {
  Workers workers(threads);
  GasSolver solver(Recipe{}, path);
  for (int i = 0; i < 12; ++i) solver.step(workers);
  const double time = median_nanoseconds(15, [&] { solver.step(workers); });
  StateHash state;
  for (int y = 0; y < solver.gas().size().y; ++y) state.add_float(solver.gas().at(kVelY, {32, y, 24}));
  return {time / 1e6, state.value()};
}

void compare_paths(Json& results, bool print) {
  if (print) fmt::print("{:<46}{:>9}{:>9}{:>8}  {}\n", "", "SIMD", "plain", "ratio", "state");
  const auto compare = [&](const std::string& key, const char* label, auto time) {
    const Timing fast = time(Path::kSimd);
    const Timing plain = time(Path::kPlain);
    if (fast.hash != plain.hash) fail("{}: the SIMD and the plain path end in different states", label);
    results[key] = static_cast<float>(fast.nanoseconds);
    results["plain"][key] = static_cast<float>(plain.nanoseconds);
    results["hashes"][key] = fmt::format("{:016x}", fast.hash);
    if (print) {
      fmt::print("{:<46}{:>9.3f}{:>9.3f}{:>7.1f}x  {:016x}\n", label, fast.nanoseconds, plain.nanoseconds,
                 plain.nanoseconds / fast.nanoseconds, fast.hash);
    }
  };
  const FireMapSettings doom = *gallery_preset("doom").layers[0].map();
  compare("firemap_ns_per_cell", "classic, 1920x1080 (ns a cell)", [](Path p) { return time_map({}, 61, p); });
  compare("firemap_gather_ns_per_cell", "doom, 1920x1080 (ns a cell)", [&](Path p) { return time_map(doom, 7, p); });
  compare("sprites_50k_ns", "50,000 sprites with looks (ns a sprite)",
          [](Path p) { return time_sprites(50000, true, 0, p); });
  compare("sprites_500k_ns", "500,000 sprites with looks (ns a sprite)",
          [](Path p) { return time_sprites(500000, true, 0, p); });
  compare("sprites_50k_step_ns", "50,000 sprites, step alone (ns a sprite)",
          [](Path p) { return time_sprites(50000, false, 0, p); });
  compare("sprites_50k_turbulent_step_ns", "the same with turbulence (ns a sprite)",
          [](Path p) { return time_sprites(50000, false, 3, p); });
  compare("gas_step_ms", "gas, 64x128x48, one thread (ms a step)", [](Path p) { return time_gas(1, p); });
  compare("gas_step_two_threads_ms", "gas, 64x128x48, two threads (ms a step)", [](Path p) { return time_gas(2, p); });
}

void time_frames(const std::vector<std::string>& presets, Json& results, bool print) {
  const HeadlessContext context;
  results["renderer"] = renderer_name();
  if (print) fmt::print("Whole frames on {}, as the viewport draws them while playing\n", renderer_name());
  for (const std::string& name : presets) {
    Effect effect = load_effect({name, {}});
    seek(effect, {});
    FrameBuilder builder;
    Renderer renderer;
    const ivec2 size = effect.preset().scene.frame_size;
    std::vector<double> step_times;
    const double whole = median_nanoseconds(21, [&] {
      const Frame* frame = nullptr;
      step_times.push_back(median_nanoseconds(1, [&] {
        effect.step();
        frame = &builder.build(effect);
      }));
      renderer.render(*frame, {.size = size, .draft = true});
      glFinish();
    });
    const double step =
        std::accumulate(step_times.begin(), step_times.end(), 0.0) / static_cast<double>(step_times.size());
    results["frames"][name] = {{"frame_ms", static_cast<float>(whole / 1e6)},
                               {"simulate_ms", static_cast<float>(step / 1e6)}};
    if (print)
      fmt::print("{} at {}x{}: {:.1f} ms, of which {:.2f} ms to simulate\n", name, size.x, size.y, whole / 1e6,
                 step / 1e6);
  }
}

}  // namespace

void run(const BenchCommand& command) {
  Json results = Json::object();
  command.frames.empty() ? compare_paths(results, !command.json) : time_frames(command.frames, results, !command.json);
  if (command.json) fmt::print("{}", format_json(results));
}

}  // namespace fw
