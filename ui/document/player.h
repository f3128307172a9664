// Plays an effect against the wall clock, in its own fixed steps.
#pragma once

#include "core/effect/playhead.h"
#include "ui/document/effect_assets.h"
#include "ui/document/gas_preview.h"

namespace fw {

/// A seek that is long goes on a slice at a time, so that the window stays alive.
class Player {
 public:
  /// Starts at the poster time, so that the first picture shows a developed fire.
  Player(const Preset& preset, AssetSet assets);

  /// For a worker: the effect, brought as near to its poster time as it gets in a moment.
  static Effect prepare(const Preset& preset, AssetSet assets, const Progress& progress);
  /// Plays that from now on.
  void open(Effect prepared);

  /// Follows an edit: while playing from the next step on, and while paused by recomputing the moment. A layer that
  /// needs new assets stays as it was until they are loaded. Call it in every frame.
  void follow(const Preset& preset);

  /// See EffectAssets.
  void offer(const AssetSet& fresh) { assets_.offer(effect_.assets(), fresh); }
  void reload(const std::function<bool(const std::string&)>& is_stale) { assets_.reload(effect_.assets(), is_stale); }
  void cancel_loading() { assets_.cancel(); }
  const EffectAssets& assets() const { return assets_; }

  /// `seconds` of the wall clock have passed. A fire that has burnt out is lit again.
  void advance(double seconds);
  void set_playing(bool playing);
  void single_step();
  void seek(int64_t step);
  /// Stops at the step that the seek has reached.
  void cancel_seek();

  /// See GasPreview.
  void show_full_gas(bool full);
  bool shows_full_gas() const { return gas_preview_.is_full(); }

  bool playing() const { return playing_; }
  /// While this is true the effect is between states, and must not be drawn.
  bool seeking() const { return seek_share_.has_value(); }
  /// True while it has work to finish, playing or not.
  bool busy() const { return seeking() || assets_.loading(); }
  float seek_share() const { return seek_share_.value_or(1); }
  Effect& effect() { return effect_; }
  const Effect& effect() const { return effect_; }
  /// The running layer of that stream.
  std::optional<size_t> find_stream(std::optional<int> stream) const;
  /// The same, brought up to the present step even if it is hidden.
  std::optional<size_t> wake_stream(std::optional<int> stream);
  /// The time of keyframes.
  float seconds() const { return effect_.clock().seconds(effect_.time()); }
  /// Pauses there.
  void scrub_to(float seconds);
  /// Plays `preset` from its start.
  void relight(const Preset& preset);
  /// How far through its last step the picture is, from 0 to 1.
  float moment() const { return playhead_.moment(); }
  /// Grows whenever the picture may have changed.
  int64_t revision() const { return revision_; }

  float speed = 1;

 private:
  /// Runs `work` until it is done or has taken `milliseconds`.
  void slice(int milliseconds, const std::function<void(const Progress&)>& work);
  std::optional<int64_t> step_sparing_gas(bool recompute) const;

  Effect effect_;
  GasPreview gas_preview_;
  EffectAssets assets_;
  Playhead playhead_;
  bool playing_ = true;
  std::optional<float> seek_share_;
  int64_t revision_ = 0;
};

}  // namespace fw
