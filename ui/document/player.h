// Plays an effect against the wall clock, in its own fixed steps.
#pragma once

#include "core/effect/playhead.h"

namespace fw {

/// A seek that is long goes on a slice at a time, so that the window stays alive.
class Player {
 public:
  /// Starts at the poster time, so that the first picture shows a developed fire.
  Player(const Preset& preset, std::shared_ptr<Assets> assets);

  /// Follows an edit: while playing from the next step on, and while paused by recomputing the moment.
  /// With `reload`, assets are fetched again even if the preset is the same.
  void follow(const Preset& preset, bool reload = false);
  /// `seconds` of the wall clock have passed. A fire that has burnt out is lit again.
  void advance(double seconds);
  void set_playing(bool playing);
  void single_step();
  void seek(int64_t step);
  /// Stops at the step that the seek has reached.
  void cancel_seek();

  bool playing() const { return playing_; }
  /// While this is true the effect is between states, and must not be drawn.
  bool seeking() const { return seek_share_.has_value(); }
  float seek_share() const { return seek_share_.value_or(1); }
  Effect& effect() { return effect_; }
  const Effect& effect() const { return effect_; }
  /// How far through its last step the picture is, from 0 to 1.
  float moment() const { return playhead_.moment(); }
  /// Grows whenever the picture may have changed.
  int64_t revision() const { return revision_; }

  float speed = 1;

 private:
  /// Runs `work` until it is done or has taken `milliseconds`.
  void slice(int milliseconds, const std::function<void(const Progress&)>& work);

  Effect effect_;
  Playhead playhead_;
  bool playing_ = true;
  std::optional<float> seek_share_;
  int64_t revision_ = 0;
};

}  // namespace fw
