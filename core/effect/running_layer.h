// The kinds of running layer. Each has these members, which are all that an effect knows of it:
//
//   Settings        the type of its settings
//   configure       takes its settings and assets, from the next step on; the fire burns on
//   borrow_setup    takes what a layer of the same assets has already worked out, before `configure`
//   follow_scene    takes the big controls and the wind, cheaply enough for every frame
//   set_machinery   takes threads and backends
//   set_anchor      travels to where the host wants it during the next step
//   place           jumps there at once, with all that is alive
//   reset, run_to   go back to step 0, and forwards to a step
//   step, state_hash
//   kRestsWhileHidden
#pragma once

#include "core/effect/map_layer.h"
#include "core/effect/sprite_layer.h"

namespace fw {

using RunningLayer = std::variant<MapLayer, SpriteLayer>;

inline RunningLayer start_layer(const LayerSettings& settings, Path path) {
  return by_kind(
      settings, [&](const FireMapSettings& /*unused*/) -> RunningLayer { return MapLayer(path); },
      [&](const SpriteSettings& /*unused*/) -> RunningLayer { return SpriteLayer(path); });
}

}  // namespace fw
