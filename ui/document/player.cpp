#include "ui/document/player.h"

#include <chrono>

#include "core/effect/timing.h"

namespace fw {
namespace {

/// The preset without what only changes how it is drawn.
Preset simulated_part(Preset preset) {
  preset.scene = {};
  preset.name = preset.description = "";
  for (Layer& layer : preset.layers) {
    layer.visible = true;
    if (SpriteSettings* sprites = layer.sprites()) sprites->look = {};
    if (FireMapSettings* map = layer.map()) map->palette = {};
  }
  return preset;
}

}  // namespace

Player::Player(const Preset& preset, std::shared_ptr<Assets> assets) : effect_(preset, std::move(assets)) {
  effect_.seek(poster_step(preset));
}

void Player::follow(const Preset& preset, bool reload) {
  if (preset == effect_.preset() && !reload) return;
  const bool recompute = !playing_ && (reload || simulated_part(preset) != simulated_part(effect_.preset()));
  effect_.apply(preset);
  recompute ? effect_.seek(effect_.step_number()) : effect_.catch_up();
  ++revision_;
}

void Player::advance(double seconds) {
  // An effect too heavy for real time plays slowly, and leaves the interface alive.
  constexpr double kLongestPause = 0.25;
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(60);
  if (!playing_) return;
  playhead_.advance(effect_, std::min(seconds, kLongestPause) * speed,
                    [&] { return std::chrono::steady_clock::now() < deadline; });
  ++revision_;
}

void Player::set_playing(bool playing) {
  playing_ = playing;
  playhead_ = {};
  ++revision_;
}

void Player::single_step() {
  set_playing(false);
  effect_.step();
}

void Player::seek(int64_t step) {
  effect_.seek(step);
  set_playing(playing_);
}

}  // namespace fw
