#include "ui/document/player.h"

#include <algorithm>
#include <chrono>

#include "core/effect/timing.h"
#include "core/preset/simulated.h"
#include "core/threads/workers.h"
#include "ui/document/track_edits.h"

namespace fw {
namespace {

/// Most seeks end within the first slice, and so show no progress bar.
constexpr int kFirstSlice = 200;
constexpr int kLaterSlice = 60;
constexpr int kPreparedSlice = 1000;

auto after(int milliseconds) { return std::chrono::steady_clock::now() + std::chrono::milliseconds(milliseconds); }

}  // namespace

Player::Player(const Preset& preset, AssetSet assets)
    : effect_(preset, std::move(assets), Path::kSimd, Effect::Start::kCold) {
  effect_.limit_gas(GasPreview::kFirstCells);
  seek(poster_step(preset));
}

void Player::slice(int milliseconds, const std::function<void(const Progress&)>& work) {
  try {
    work([this, deadline = after(milliseconds)](float share) {
      seek_share_ = share;
      if (std::chrono::steady_clock::now() > deadline) throw Cancelled();
    });
    seek_share_.reset();
    ++revision_;
  } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): `advance` goes on from here.
  }
}

Effect Player::prepare(const Preset& preset, AssetSet assets, const Progress& progress) {
  Effect effect(preset, std::move(assets), Path::kSimd, Effect::Start::kCold);
  effect.limit_gas(GasPreview::kFirstCells);
  if (shows_gas(preset)) effect.set_parallel(on_threads());
  try {
    effect.seek(poster_step(preset), [&, deadline = after(kPreparedSlice)](float share) {
      report(progress, share);
      if (std::chrono::steady_clock::now() > deadline) throw Cancelled();
    });
  } catch (const Cancelled&) {  // NOLINT(bugprone-empty-catch): `open` goes on from here.
  }
  return effect;
}

void Player::open(Effect prepared) {
  effect_ = std::move(prepared);
  assets_.forget();
  speed = 1;
  gas_preview_ = {};
  set_playing(true);
  slice(kLaterSlice, [this](const Progress& progress) { effect_.catch_up(progress); });
}

/// Gas would have to replay all that has been played. Past the timeline's end, an earlier moment shows as much.
std::optional<int64_t> Player::step_sparing_gas(bool recompute) const {
  const Preset& preset = effect_.preset();
  const Clock clock = effect_.clock();
  if (!shows_gas(preset) || clock.loops()) return std::nullopt;
  const int64_t poster = poster_step(preset);
  const int64_t enough = clock.steps(last_event(preset) - preset.warm_up) + poster;
  for (size_t i = 0; i < preset.layers.size() && effect_.step_number() > enough; ++i) {
    const auto* gas = preset.layers[i].visible ? std::get_if<GasLayer>(&effect_.layers()[i]) : nullptr;
    if (gas != nullptr && (recompute || gas->step() < effect_.time()) && gas->steps_to(effect_.time()) > enough)
      return enough;
  }
  return std::nullopt;
}

void Player::show_full_gas(bool full) {
  gas_preview_.set_full(full, effect_);
  if (!playing_) seek(step_sparing_gas(true).value_or(effect_.step_number()));
}

void Player::follow(const Preset& preset) {
  if (preset != effect_.preset()) check_totals(preset);
  const std::optional<Effect> prepared = assets_.follow(preset, effect_.assets());
  if (!prepared && preset == effect_.preset()) return;
  const Preset next = assets_.loading() ? playable_part(preset, effect_) : preset;
  if (!prepared && next == effect_.preset()) return;
  const bool recompute =
      (!playing_ || seeking()) && (prepared || simulated_part(next) != simulated_part(effect_.preset()));
  if (prepared) {
    effect_.apply(next, *prepared);
  } else {
    effect_.apply(next, effect_.assets().only(assets_of(next)));
  }
  if (const std::optional<int64_t> earlier = step_sparing_gas(recompute)) return seek(*earlier);
  if (recompute) return seek(effect_.step_number());
  slice(kFirstSlice, [this](const Progress& progress) { effect_.catch_up(progress); });
}

std::optional<size_t> Player::find_stream(std::optional<int> stream) const {
  const std::vector<Layer>& layers = effect_.preset().layers;
  const auto found = std::ranges::find_if(layers, [&](const Layer& l) { return l.stream == stream; });
  return found != layers.end() ? std::optional<size_t>(found - layers.begin()) : std::nullopt;
}

std::optional<size_t> Player::wake_stream(std::optional<int> stream) {
  const std::optional<size_t> index = find_stream(stream);
  if (!index) return index;
  // Hidden gas may have minutes to make up.
  const auto* gas = std::get_if<GasLayer>(&effect_.layers()[*index]);
  if (gas != nullptr && gas->steps_to(effect_.time()) > poster_step(effect_.preset()) &&
      gas->step() + 1 < effect_.time() - effect_.clock().steps_per_second)
    seek(poster_step(effect_.preset()));
  effect_.wake(*index);
  return index;
}

void Player::advance(double seconds) {
  // An effect too heavy for real time plays slowly, and leaves the interface alive.
  constexpr double kLongestPause = 0.25;
  constexpr float kRestAfterBurning = 0.7F;
  if (seeking()) return slice(kLaterSlice, [this](const Progress& progress) { effect_.catch_up(progress); });
  if (!playing_) return;
  const float burning = effect_.clock().loops() ? 0 : burning_time(with_known_ends(effect_.preset(), effect_));
  const float over =
      std::max(burning, last_key(effect_.preset().tracks) - effect_.preset().warm_up) + kRestAfterBurning;
  if (burning > 0 && effect_.step_number() > effect_.clock().steps(over)) return seek(0);
  const int64_t before = effect_.step_number();
  playhead_.advance(effect_, std::min(seconds, kLongestPause) * speed,
                    [deadline = after(kLaterSlice)] { return std::chrono::steady_clock::now() < deadline; });
  if (effect_.step_number() > before) gas_preview_.adapt(effect_);
  ++revision_;
}

void Player::set_playing(bool playing) {
  playing_ = playing;
  playhead_ = {};
  ++revision_;
}

void Player::single_step() {
  set_playing(false);
  if (!seeking()) effect_.step();
}

void Player::seek(int64_t step) {
  playhead_ = {};
  slice(kFirstSlice, [&](const Progress& progress) { effect_.seek(step, progress); });
}

void Player::scrub_to(float seconds) {
  set_playing(false);
  const Clock clock = effect_.clock();
  int64_t step = clock.steps(seconds) - clock.steps(effect_.preset().warm_up);
  if (step < 0 && clock.loops()) step = wrap<int64_t>(step, clock.loop_steps);
  seek(std::max<int64_t>(step, 0));
}

void Player::relight(const Preset& preset) {
  follow(preset);
  seek(0);
  set_playing(true);
}

void Player::cancel_seek() {
  set_playing(false);
  effect_.stop_at_step_reached();
  advance(0);
}

}  // namespace fw
