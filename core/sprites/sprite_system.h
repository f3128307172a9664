// The simulation of a sprite layer. Fire, smoke, glow and sparks are all this.
#pragma once

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/emitters/emitter.h"
#include "core/sprites/motion.h"
#include "core/sprites/spawner.h"

namespace fw {

/// Threads share sprites in runs of this many.
inline constexpr size_t kSpritesPerTask = 8192;

/// What a layer takes from the effect around it.
struct Surroundings {
  Controls controls;
  vec3 wind{0};
  float rise = 0;  ///< How far the emitter stands above the flames' base. It moves up as they grow.
};

/// The key of a layer's emitter, from the layer's own.
uint32_t emitter_key(uint32_t layer_key);

class SpriteSystem {
 public:
  explicit SpriteSystem(Path path = Path::kSimd) : path_(path) {}

  /// These take effect from the next step; live sprites stay.
  void configure(const SpriteSettings& settings, const Surroundings& around, Clock clock, uint32_t key);
  void set_surroundings(const Surroundings& around);
  void set_parallel(const Parallel& parallel) { parallel_ = parallel; }
  /// Moves and turns the sprites that are in the world's space.
  void transform(const mat4& rigid);

  /// Back to the empty pool of step 0.
  void reset();
  /// Gives the state that stepping to `step`, which must not lie behind, would give. It never simulates more than
  /// one longest lifetime, and moves `emitter` along. After a cancel it can be called again, and goes on.
  void run_to(int64_t step, Emitter& emitter, const Progress& progress = {});

  /// In steps.
  int64_t longest_life() const;
  const SpriteSettings& settings() const { return settings_; }
  const Pool& pool() const {
    finish_flight();
    return pool_;
  }
  size_t live() const { return pool_.live(); }
  /// Calls `work(pool, first, end)` on runs that tile the live sprites, on the system's threads.
  void for_each_run(const std::function<void(const Pool&, size_t, size_t)>& work) const;
  const SpawnSchedule& schedule() const { return spawner_.schedule(); }
  const Controls& controls() const { return around_.controls; }
  const Drive& drive() const { return drive_; }

  bool clings_to(const Emitter& emitter) const { return settings_.motion.cling > 0 && emitter.mesh() != nullptr; }
  /// How far the flames' growth has raised the emitter.
  float lift() const { return around_.rise * (drive_.size - 1); }
  Path path() const { return path_; }
  Clock clock() const { return clock_; }
  vec3 scene_wind() const { return around_.wind + vec3(drive_.wind, 0, 0); }
  int64_t step() const { return step_; }
  /// How many sprites the last step spawned.
  size_t newborn() const { return newborn_; }
  uint64_t state_hash() const;

 private:
  void follow_controls();
  void clear();
  void advance(Emitter& emitter);
  void carry_clinging(const Emitter& emitter);
  void spawn(const Births& births, const Emitter& emitter, const MotionSettings& motion);
  size_t fly(size_t first, size_t end, Flight flight) const;
  void finish_flight() const;

  Path path_;
  Parallel parallel_;
  SpriteSettings settings_;
  Surroundings around_;
  Drive drive_;
  Clock clock_;
  uint32_t key_ = 0;
  Spawner spawner_;
  Forces forces_;
  // A large pool is slow to fetch from memory. So the flight of a step waits until the sprites are next read, and is
  // then done run by run, just before the reader's own work.
  mutable Pool pool_;
  // No reader can tell. Both numbers count from the oldest sprite.
  mutable size_t unflown_ = 0;
  mutable size_t may_die_ = 0;  ///< All that die in a step of the last one's pace are among so many.
  int64_t step_ = 0;
  size_t newborn_ = 0;
};

}  // namespace fw
