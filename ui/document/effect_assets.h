// Keeps a running effect's assets in step with the preset, by loading on a worker what an edit has made it need.
#pragma once

#include "core/effect/effect.h"
#include "ui/document/job.h"

namespace fw {

class EffectAssets {
 public:
  /// Call it in every frame. Gives a cold effect with all the assets of `preset`, once, when they have been loaded.
  std::optional<Effect> follow(const Preset& preset, const AssetSet& present);

  /// Assets that were read just now, which take the place of any of the same name.
  void offer(const AssetSet& present, const AssetSet& fresh) { restart_from(known_.value_or(present).with(fresh)); }
  /// Reads again what was made from a file of which `is_stale` is true.
  void reload(const AssetSet& present, const std::function<bool(const std::string&)>& is_stale) {
    restart_from(known_.value_or(present).without(is_stale));
  }
  /// What was there before stays, and what was not becomes a problem.
  void cancel() { give_up_ = "the loading was cancelled; Reload assets tries again"; }

  /// For another effect.
  void forget();

  bool loading() const { return job_.running() || known_; }
  float share() const { return job_.share(); }
  /// What is being read.
  std::string subject() const { return reading_.empty() ? "" : reading_[0].title(); }

 private:
  void restart_from(AssetSet known);
  void start(const Preset& preset);
  std::optional<Effect> collect();

  Job<Effect> job_;
  AssetRequests reading_;
  std::optional<AssetSet> known_;  ///< What the load starts from, while one is due or running.
  std::string give_up_;
};

/// `preset`, but for the layers and the backdrop whose assets `playing` lacks, which stay as that has them.
Preset playable_part(Preset preset, const Effect& playing);

}  // namespace fw
