// A running fire-map layer. core/effect/running_layer.h says what its functions must do.
#pragma once

#include "core/effect/layer_context.h"
#include "core/firemap/firemap.h"

namespace fw {

struct MapLayer {
  using Settings = FireMapSettings;
  static constexpr bool kRestsWhileHidden = true;

  explicit MapLayer(Path path) : map(path) {}

  void configure(const FireMapSettings& settings, const LayerContext& context);
  void borrow_setup(const MapLayer& /*unused*/) {}
  void follow_scene(const Preset& preset) { map.set_controls(preset.controls); }
  void set_machinery(const Machinery& machinery);
  void set_anchor(const mat4& to) { anchor = to; }
  void place(const mat4& at) { anchor = at; }

  void reset() { map.reset(); }
  void run_to(int64_t step, const Progress& progress) { map.run_to(step, progress); }
  int64_t step() const { return map.step(); }
  uint64_t state_hash() const { return map.state_hash(); }

  FireMap map;
  Palette palette{};
  mat4 anchor{1};
};

}  // namespace fw
