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

#include "core/effect/gas_layer.h"
#include "core/effect/map_layer.h"
#include "core/effect/sprite_layer.h"

namespace fw {

using RunningLayer = std::variant<MapLayer, SpriteLayer, GasLayer>;

inline RunningLayer start_layer(const LayerSettings& settings, Path path) {
  return by_kind(
      settings, [&](const FireMapSettings& /*unused*/) -> RunningLayer { return MapLayer(path); },
      [&](const SpriteSettings& /*unused*/) -> RunningLayer { return SpriteLayer(path); },
      [&](const GasSettings& /*unused*/) -> RunningLayer { return GasLayer(path); });
}

/// Null for a kind that has none.
inline const Emitter* emitter_of(const RunningLayer& layer) {
  return by_kind(
      layer, [](const MapLayer& /*unused*/) -> const Emitter* { return nullptr; },
      [](const SpriteLayer& sprites) { return &sprites.emitter; }, [](const GasLayer& gas) { return &gas.emitter; });
}

/// How its emitter's mesh is drawn, as the tracks have it. Null without a mesh; a shape that it shares is its owner's
/// to draw and to collide with.
inline const BodySettings* body_of(const RunningLayer& layer) {
  const Emitter* emitter = emitter_of(layer);
  if (emitter == nullptr || emitter->mesh() == nullptr || !emitter->settings().shape_from.empty()) return nullptr;
  return by_kind(
      layer, [](const MapLayer& /*unused*/) -> const BodySettings* { return nullptr; },
      [](const SpriteLayer& sprites) { return &sprites.system.settings().body; },
      [](const GasLayer& gas) { return &gas.settings().body; });
}

}  // namespace fw
