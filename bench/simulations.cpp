// Each simulation beside its plain version, and the ratios that the runtime is held to. A time is the best of several
// windows, since other work on the machine only ever adds to it.
#include <cstring>
#include <nlohmann/json.hpp>
#include <numeric>

#include "authoring/presets/documents.h"
#include "authoring/presets/file_assets.h"
#include "bench/bench.h"
#include "core/base/hash.h"
#include "core/effect/frame_builder.h"
#include "core/sprites/depth_sort.h"
#include "core/threads/workers.h"

namespace fw {
namespace {

constexpr ivec2 kFullHd(1920, 1080);

struct Timing {
  double nanoseconds;
  uint64_t hash = 0;  ///< Of the state after the timed steps, so that a faster wrong answer shows.
  double bytes = 0;   ///< For each cell or sprite.
};

/// The time of `work`, and the state after two windows of it. The fast path goes on to 21, as the peers' scripts do.
template <typename Work, typename Hash>
Timing time_windows(Path path, Work work, Hash state_hash) {
  Timing timing{sorted_nanoseconds(2, work)[0], state_hash()};
  if (path == Path::kSimd) timing.nanoseconds = std::min(timing.nanoseconds, sorted_nanoseconds(19, work)[0]);
  return timing;
}

Timing time_map(FireMapSettings settings, ivec2 size, int steps, Path path) {
  settings.size = size;
  FireMap map(path);
  map.configure(settings, {}, {}, 1);
  const double cells = size.x * size.y;
  const auto window = [&] {
    for (int i = 0; i < steps; ++i) map.run_to(map.step() + 1);
  };
  const Timing timing = time_windows(path, window, [&] { return map.state_hash(); });
  return {timing.nanoseconds / steps / cells, timing.hash, static_cast<double>(map.bytes()) / cells};
}

double time_memcpy() {
  const GreyImage from(kFullHd, 1);
  GreyImage to(kFullHd);
  // Through a volatile pointer, so that the copy cannot be left out.
  void* (*volatile copy)(void*, const void*, size_t) = std::memcpy;
  return sorted_nanoseconds(61, [&] { copy(to.pixels.data(), from.pixels.data(), to.pixels.size()); })[0] /
         static_cast<double>(to.pixels.size());
}

/// A steady crowd with births, deaths, a push and drag, stepped and made into the array that the renderer draws.
Timing time_sprites(int live, float turbulence, int threads, Path path) {
  SpriteSettings settings;
  settings.lifetime = {1, 2};
  settings.spawn.per_step = static_cast<float>(live) / 90;
  settings.capacity = live + live / 10;
  settings.emitter.shape = EmitterShape::kBox;
  settings.motion = {.velocity = {0, 2, 0},
                     .spread = 15,
                     .speed_variation = 0.5F,
                     .buoyancy = 1.5F,
                     .drag = 0.8F,
                     .turbulence = {turbulence}};
  settings.look.clip.file = "builtin:spark";
  settings.look.size_over_life = {{0, 0.5F}, {0.5F, 1}, {1, 0.2F}};
  settings.look.color_over_life.colors = {{0, rgb(0xFFD060)}, {1, rgb(0xC02000)}};
  Effect effect({.layers = {{.settings = settings}}}, file_host(""), path);
  if (threads > 1) effect.set_parallel(on_threads(threads));
  effect.seek(150);
  FrameBuilder builder;
  builder.build(effect);
  // A window holds the pool's occasional move back, and the same work for any crowd, so that none has more luck.
  const int steps = 36 * 500000 / live;
  const auto window = [&] {
    for (int i = 0; i < steps; ++i) {
      effect.step();
      builder.build(effect);
    }
  };
  const Timing timing = time_windows(path, window, [&] { return effect.state_hash(); });
  const Pool& pool = effect.sprites(0).system.pool();
  const auto count = static_cast<double>(pool.live());
  return {timing.nanoseconds / steps / count, timing.hash, static_cast<double>(pool.bytes() + builder.bytes()) / count};
}

Timing time_sort(Path path) {
  std::vector<float> depths(500000);
  for (size_t i = 0; i < depths.size(); ++i) depths[i] = 2 + 3 * unit(hash(1, i));
  DepthSorter sorter;
  std::vector<uint32_t> own(depths.size());
  std::span<const uint32_t> order = own;
  const double time = sorted_nanoseconds(5, [&] {
    if (path == Path::kSimd) return void(order = sorter.sort(depths));
    std::iota(own.begin(), own.end(), 0);
    std::stable_sort(own.begin(), own.end(), [&](uint32_t a, uint32_t b) { return depths[a] > depths[b]; });
  })[0];
  StateHash state;
  for (const uint32_t index : order) state.add(index);
  return {time / static_cast<double>(depths.size()), state.value()};
}

}  // namespace

void time_simulations(Json& results, bool print) {
  if (print) fmt::print("{:<52}{:>9}{:>9}{:>8}  {}\n", "", "fast", "plain", "ratio", "state");
  const auto compare = [&](const char* key, const char* label, auto time, const Timing* known_plain = nullptr) {
    const Timing fast = time(Path::kSimd);
    const Timing plain = known_plain != nullptr ? *known_plain : time(Path::kPlain);
    if (fast.hash != plain.hash) fail("{}: the fast and the plain path end in different states", label);
    results[key] = static_cast<float>(fast.nanoseconds);
    results["plain"][key] = static_cast<float>(plain.nanoseconds);
    results["hashes"][key] = fmt::format("{:016x}", fast.hash);
    if (print)
      fmt::print("{:<52}{:>9.3f}{:>9.3f}{:>7.1f}x  {:016x}\n", label, fast.nanoseconds, plain.nanoseconds,
                 plain.nanoseconds / fast.nanoseconds, fast.hash);
    return std::pair(fast, plain);
  };
  const FireMapSettings doom = *gallery_preset("doom").layers[0].map();
  const Timing map = compare("firemap_ns_per_cell", "classic, 1920x1080 (ns a cell)", [](Path p) {
                       return time_map({}, kFullHd, 50, p);
                     }).first;
  const Timing large_map = compare("firemap_tenfold_ns_per_cell", "classic, 5760x3600 (ns a cell)", [](Path p) {
                             return time_map({}, {5760, 3600}, 5, p);
                           }).first;
  compare("firemap_gather_ns_per_cell", "doom, 1920x1080 (ns a cell)",
          [&](Path p) { return time_map(doom, kFullHd, 3, p); });
  const Timing few = compare("sprites_50k_ns", "50,000 sprites (ns a sprite)", [](Path p) {
                       return time_sprites(50000, 0, 1, p);
                     }).first;
  const Timing many = compare("sprites_500k_ns", "500,000 sprites (ns a sprite)", [](Path p) {
                        return time_sprites(500000, 0, 1, p);
                      }).first;
  const auto [alone, plain] = compare("sprites_500k_turbulent_ns", "the same with turbulence",
                                      [](Path p) { return time_sprites(500000, 3, 1, p); });
  const Timing shared = compare(
                            "sprites_500k_turbulent_two_threads_ns", "the same on two threads, beside plain on one",
                            [](Path p) { return time_sprites(500000, 3, 2, p); }, &plain)
                            .first;
  compare("sort_500k_ns", "depth sort of 500,000, beside std::stable_sort", time_sort);

  time_gas_steps(results, print);

  const auto ratio = [&](const char* key, const char* label, double value) {
    results["ratios"][key] = static_cast<float>(value);
    if (print) fmt::print("{:<70}{:>7.2f}x\n", label, value);
  };
  ratio("firemap_over_memcpy", "classic's time over that of memcpy", map.nanoseconds / time_memcpy());
  ratio("tenfold_cells_time", "ten times the cells: time", 10 * large_map.nanoseconds / map.nanoseconds);
  ratio("tenfold_cells_memory", "ten times the cells: memory", 10 * large_map.bytes / map.bytes);
  ratio("tenfold_sprites_time", "ten times the sprites: time", 10 * many.nanoseconds / few.nanoseconds);
  ratio("tenfold_sprites_memory", "ten times the sprites: memory", 10 * many.bytes / few.bytes);
  ratio("two_threads_speed", "two threads' speed over one's, with turbulence", alone.nanoseconds / shared.nanoseconds);
}

}  // namespace fw
