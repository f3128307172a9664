// A running sprite layer. Fire, smoke, glow and sparks are all this.
#pragma once

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/emitters/emitter.h"
#include "core/sprites/motion.h"
#include "core/sprites/spawn_schedule.h"

namespace fw {

/// Threads share sprites in runs of this many.
inline constexpr size_t kSpritesPerTask = 8192;

/// What a layer takes from the effect around it.
struct Surroundings {
  Controls controls;
  vec3 wind{0};
  float rise = 0;  ///< How far the emitter stands above the flames' base. It moves up as they grow.
};

class SpriteSystem {
 public:
  explicit SpriteSystem(Path path = Path::kSimd) : path_(path) {}

  /// These take effect from the next step; live sprites stay.
  void configure(const SpriteSettings& settings, EmitterInputs inputs, const Surroundings& around, Clock clock,
                 uint32_t key);
  void set_surroundings(const Surroundings& around);
  /// Where the host has put the whole effect. The emitter travels there during the next step.
  void set_anchor(const mat4& anchor) { anchor_ = anchor; }
  void set_parallel(const Parallel& parallel) { parallel_ = parallel; }
  /// Back to the empty pool of step 0.
  void reset();
  /// Gives the state that stepping to `step`, which must not lie behind, would give. It never simulates more than
  /// one longest lifetime, and allocates nothing. After a cancel it can be called again, and goes on.
  void run_to(int64_t step, const Progress& progress = {});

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
  const Emitter& emitter() const { return emitter_; }
  const BirthSchedule& schedule() const { return schedule_; }
  const Controls& controls() const { return around_.controls; }
  const Drive& drive() const { return drive_; }

  bool clings() const { return settings_.motion.cling > 0 && emitter_.mesh() != nullptr; }
  Path path() const { return path_; }
  Clock clock() const { return clock_; }
  vec3 scene_wind() const { return around_.wind + vec3(drive_.wind, 0, 0); }
  int64_t step() const { return step_; }
  /// How many sprites the last step bore.
  size_t newborn() const { return newborn_; }
  int64_t born() const { return emitter_.barren() ? 0 : schedule_.born_through(step_); }
  uint64_t state_hash() const;

 private:
  void take_position();
  void advance();
  void carry_clinging();
  void bear(const Births& births, const MotionSettings& motion);
  size_t fly(size_t first, size_t end, Flight flight) const;
  void finish_flight() const;

  Path path_;
  Parallel parallel_;
  SpriteSettings settings_;
  Surroundings around_;
  Drive drive_;
  mat4 anchor_{1};
  mat4 last_anchor_{1};
  Clock clock_;
  uint32_t key_ = 0;
  BirthSchedule schedule_;
  Emitter emitter_;
  Forces forces_;
  // A large pool is slow to fetch from memory. So the flight of a step waits until the sprites are next read, and is
  // then done run by run, just before the reader's own work.
  mutable Pool pool_;
  mutable size_t unflown_end_ = 0;
  mutable size_t doomed_end_ = 0;  ///< All that die in a step of the last one's pace lie before this slot.
  int64_t step_ = 0;
  size_t newborn_ = 0;
};

}  // namespace fw
