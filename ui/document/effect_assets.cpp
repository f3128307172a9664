#include "ui/document/effect_assets.h"

#include <algorithm>
#include <utility>

#include "authoring/io/platform.h"
#include "authoring/presets/file_assets.h"

namespace fw {
namespace {

Effect cold_effect(const Preset& preset, AssetSet assets) {
  return {preset, std::move(assets), Path::kSimd, Effect::Start::kCold};
}

}  // namespace

void EffectAssets::restart_from(AssetSet known) {
  job_.abandon();
  known_ = std::move(known);
}

void EffectAssets::forget() {
  job_.abandon();
  known_.reset();
  give_up_.clear();
}

void EffectAssets::start(const Preset& preset) {
  reading_ = known_->missing(assets_of(preset), preset.packed);
  job_.start([preset, known = *known_](const Progress& progress) {
    run_in_background();
    return cold_effect(preset, load_assets(preset, file_host(""), known, progress));
  });
}

std::optional<Effect> EffectAssets::collect() {
  try {
    return job_.take();
  } catch (const std::exception& error) {
    give_up_ = error.what();
    return std::nullopt;
  }
}

std::optional<Effect> EffectAssets::follow(const Preset& preset, const AssetSet& present) {
  const AssetRequests wanted = assets_of(preset);
  std::optional<Effect> prepared = collect();
  if (!give_up_.empty()) {
    job_.abandon();
    prepared = cold_effect(preset, present.giving_up(wanted, preset.packed, std::exchange(give_up_, {})).only(wanted));
  }
  if (prepared && prepared->assets().missing(wanted, preset.packed).empty()) {
    known_.reset();
    return prepared;
  }
  if (prepared) known_ = known_->with(prepared->assets());

  // Work on anything that is still wanted goes on, and the rest is loaded after it.
  const auto is_wanted = [&](const AssetRequest& request) { return std::ranges::count(wanted, request) > 0; };
  if (!reading_.empty() && std::ranges::none_of(reading_, is_wanted)) job_.abandon();
  if (!known_ && !present.missing(wanted, preset.packed).empty()) known_ = present;
  if (known_ && !job_.running()) start(preset);
  return std::nullopt;
}

Preset playable_part(Preset preset, const Effect& playing) {
  const Preset& old = playing.preset();
  if (!playing.assets().holds(assets_of_scene(preset))) {
    preset.scene.backdrop = old.scene.backdrop;
    preset.colliders = old.colliders;
    preset.tracks = old.tracks;
  }
  for (Layer& layer : preset.layers) {
    const auto before = std::ranges::find_if(
        old.layers, [&](const Layer& l) { return l.stream == layer.stream && l.same_kind(layer); });
    if (before != old.layers.end() && !playing.assets().holds(assets_of(layer))) layer.settings = before->settings;
  }
  return preset;
}

}  // namespace fw
