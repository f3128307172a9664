// Plays an effect against the wall clock, in its own fixed steps.
#pragma once

#include "core/effect/effect.h"
#include "core/effect/playhead.h"

namespace fw {

class Player {
 public:
  /// Starts at the poster time, so that the first picture shows a developed fire.
  Player(const Preset& preset, std::shared_ptr<Assets> assets);

  /// Follows an edit: while playing from the next step on, and while paused by recomputing the moment.
  /// With `reload`, assets are fetched again even if the preset is the same.
  void follow(const Preset& preset, bool reload = false);

  /// `seconds` of the wall clock have passed.
  void advance(double seconds);

  void set_playing(bool playing);
  void single_step();
  void seek(int64_t step);

  bool playing() const { return playing_; }
  Effect& effect() { return effect_; }
  const Effect& effect() const { return effect_; }
  /// How far through its last step the picture is, from 0 to 1.
  float moment() const { return playhead_.moment(); }
  /// Grows whenever the picture may have changed.
  int64_t revision() const { return revision_; }

  float speed = 1;

 private:
  Effect effect_;
  bool playing_ = true;
  Playhead playhead_;
  int64_t revision_ = 0;
};

}  // namespace fw
