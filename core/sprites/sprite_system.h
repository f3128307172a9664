// The simulation of a sprite layer. Fire, smoke, glow and sparks are all this.
#pragma once

#include "core/base/error.h"
#include "core/base/parallel.h"
#include "core/colliders/scenery.h"
#include "core/emitters/emitter.h"
#include "core/preset/layer.h"
#include "core/sprites/births.h"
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
  std::optional<Track> wind_track;
  int own_body = -1;  ///< The layer on whose mesh it is born.
  bool reports_deaths = false;
};

/// The key of a layer's emitter, from the layer's own.
uint32_t emitter_key(uint32_t layer_key);

class SpriteSystem {
 public:
  explicit SpriteSystem(Path path = Path::kSimd) : path_(path) {}

  /// These take effect from the next step; live sprites stay.
  void configure(const Layer& layer, const Surroundings& around, Clock clock, uint32_t key);
  void set_surroundings(const Surroundings& around);
  void set_parallel(const Parallel& parallel) { parallel_ = parallel; }
  /// Moves and turns the sprites that are in the world's space.
  void transform(const mat4& rigid);

  /// Back to the empty pool of step 0.
  void reset();
  /// If `step` lies more than `horizon` ahead, empties the pool and jumps to that far before it. With a horizon of one
  /// longest life, stepping on from there gives the state that stepping all the way would.
  void skip_towards(int64_t step, int64_t horizon);
  /// One step, which moves the emitter and the scenery along. `events` are those of its parent layer in that step.
  void advance(Emitter& emitter, Scenery& scenery, std::span<const Event> events);
  /// In steps.
  int64_t longest_life() const;
  /// As the tracks have them in this step.
  const SpriteSettings& settings() const { return settings_; }
  const Pool& pool() const {
    finish_flight();
    return pool_;
  }
  size_t live() const { return pool_.live(); }
  /// Calls `work(pool, first, end)` on runs that tile the live sprites, on the system's threads.
  void for_each_run(const std::function<void(const Pool&, size_t, size_t)>& work) const;
  const SpawnSchedule& schedule() const { return spawner_.schedule(); }
  const Surroundings& surroundings() const { return around_; }
  const Controls& controls() const { return around_.controls; }
  const Drive& drive() const { return drive_; }

  bool clings_to(const Emitter& emitter) const {
    return settings_.motion.cling > 0 && emitter.mesh() != nullptr && !settings_.spawn.has_parent();
  }
  /// How far the flames' growth has raised the emitter.
  float lift() const { return around_.rise * (drive_.size - 1); }
  Path path() const { return path_; }
  Clock clock() const { return clock_; }
  vec3 scene_wind() const { return around_.wind + vec3(drive_.wind, 0, 0); }
  int64_t step() const { return step_; }
  /// How many sprites the last step spawned.
  size_t newborn() const { return newborn_; }
  /// Both are of the last step, in the order of the sprites, and in the layer's space.
  std::span<const Hit> hits() const { return hits_; }
  std::span<const Event> deaths() const { return deaths_; }
  uint64_t state_hash() const;

 private:
  void follow_controls();
  void clear();
  void note_deaths(size_t dead_end);
  void meet_obstacles(const Emitter& emitter, Scenery& scenery, const MotionSettings& motion);
  void carry_clinging(const Emitter& emitter);
  void choose_births(const Births& births, const Emitter& emitter, std::span<const Event> events);

  /// `birth_at` gives the one that lies so many before the last.
  template <typename BirthAt>
  void spawn(size_t count, BirthAt birth_at, const Emitter& emitter, const MotionSettings& motion);
  size_t fly(size_t first, size_t end, Flight flight) const;
  void finish_flight() const;

  Path path_;
  Parallel parallel_;
  SpriteSettings settings_;
  Channels tracks_;
  Tracks spawn_tracks_;
  float longest_lifetime_ = 0;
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
  std::vector<Hit> hits_;
  std::vector<Event> deaths_;

  // Kept from step to step only for their memory.
  std::vector<Birth> chosen_;
  std::vector<Obstacle> obstacles_;
  std::vector<std::vector<Hit>> hits_of_task_;
};

}  // namespace fw
