// A running sprite layer. Fire, smoke, glow and sparks are all this.
#pragma once

#include "core/base/error.h"
#include "core/sprites/births.h"
#include "core/sprites/emitter.h"
#include "core/sprites/motion.h"

namespace fw {

class SpriteSystem {
 public:
  explicit SpriteSystem(Path path = Path::kSimd) : path_(path) {}

  /// Takes effect from the next step; live sprites stay.
  void configure(const SpriteSettings& settings, EmitterInputs inputs, vec3 scene_wind, Clock clock, uint32_t key);

  /// Back to the empty pool of step 0.
  void reset();

  /// Gives the state that stepping to `step`, which must not lie behind, would give. It never simulates more than
  /// one longest lifetime, and allocates nothing.
  void run_to(int64_t step, const Progress& progress = {});

  /// How far the mesh carried a sprite in the last step.
  vec3 carried(size_t slot) const;

  const SpriteSettings& settings() const { return settings_; }
  const Pool& pool() const { return pool_; }
  const Emitter& emitter() const { return emitter_; }
  const BirthSchedule& schedule() const { return schedule_; }
  Clock clock() const { return clock_; }
  vec3 scene_wind() const { return scene_wind_; }
  int64_t step() const { return step_; }
  int64_t born() const { return emitter_.barren() ? 0 : schedule_.born_through(step_); }
  uint64_t state_hash() const;

 private:
  void advance();
  void carry_clinging();
  void bear(const Births& births, const Forces& forces);
  size_t fly(size_t first, const Forces& forces, Flight flight);
  bool clings() const { return settings_.motion.cling > 0 && emitter_.mesh() != nullptr; }

  Path path_;
  SpriteSettings settings_;
  vec3 scene_wind_{0};
  Clock clock_;
  uint32_t key_ = 0;
  BirthSchedule schedule_;
  Emitter emitter_;
  Pool pool_;
  int64_t step_ = 0;
};

}  // namespace fw
