// Valid presets made of chance, for property tests and fuzzing.
#pragma once

#include "core/base/error.h"
#include "core/base/hash.h"
#include "core/preset/preset.h"

namespace fw::test {

class Dice {
 public:
  explicit Dice(uint32_t seed) : seed_(seed) {}
  uint32_t below(size_t count) { return fw::below(hash(seed_, ++throws_), static_cast<uint32_t>(count)); }
  double between(Limits limits) { return limits.low + (limits.high - limits.low) * unit(hash(seed_, ++throws_)); }

 private:
  uint32_t seed_;
  uint32_t throws_ = 0;
};

/// A value within the slider's range, and now and then an end of the range that a file may hold.
inline void randomize(const Param& param, Dice& dice) {
  const auto number = [&] {
    return dice.below(8) > 0 ? dice.between(param.slider) : dice.below(2) == 0 ? param.hard.low : param.hard.high;
  };
  const auto numbers = [&]<typename T>(Numbers<T> values) {
    for (int i = 0; i < values.count; ++i) values.data[i] = static_cast<T>(number());
    if (param.style == Style::kRange) std::sort(values.data, values.data + values.count);
  };
  const auto points = [&](Points* keys) { *keys = {{0, number()}, {dice.between({0.1, 1}), number()}}; };
  std::visit(Overloaded{[&](bool* on) { *on = dice.below(2) == 0; }, numbers, points,
                        [&](Choice choice) { *choice.index = dice.below(choice.names.size()); },
                        [&](Places* places) {
                          *places = {vec3(number(), 0, 0), vec3(0, number(), number())};
                        },
                        [&](Rgb* color) { *color = rgb(dice.below(1 << 24)); },
                        [&](Kernel* kernel) { *kernel = kKernels[dice.below(kKernels.size())].kernel; },
                        [](const auto& /*unused*/) {}},
             param.value);
}

/// Keeps a preset quick to play, without changing its kind.
inline void make_small(Preset& preset) {
  preset.warm_up = std::min(preset.warm_up, 0.2F);
  preset.steps_per_second = std::min(preset.steps_per_second, 120);
  for (Layer& layer : preset.layers) {
    if (FireMapSettings* map = layer.map()) map->size = glm::min(map->size, ivec2(40, 24));
    if (SpriteSettings* sprites = layer.sprites()) {
      sprites->capacity = std::min(sprites->capacity, 200);
      sprites->lifetime = glm::min(sprites->lifetime, 3.0F);
    }
    if (GasSettings* gas = layer.gas()) gas->resolution = kCoarsestGas;
  }
}

inline Tracks random_tracks(const Table& table, Dice& dice) {
  Tracks tracks;
  for_each_row(table, [&](const Param& row, const std::string& key) {
    if (!row.takes_keys() || key == "lifetime" || dice.below(16) > 0) return;
    const vec3 own = key_value(row);
    randomize(row, dice);
    tracks.push_back({key,
                      static_cast<Ease>(dice.below(3)),
                      {{0.25F, key_value(row)}, {static_cast<float>(1 + dice.below(9)), own}}});
    set_key_value(row, own);
  });
  return tracks;
}

/// Makes later layers children of earlier ones, or gives them their shapes, wherever the limits allow.
inline void link_layers(Preset& preset, Dice& dice) {
  for (size_t i = 1; i < preset.layers.size(); ++i) {
    const Layer& earlier = preset.layers[dice.below(i)];
    SpriteSettings* sprites = preset.layers[i].sprites();
    if (sprites == nullptr || earlier.sprites() == nullptr) continue;
    if (dice.below(4) == 0) sprites->emitter.shape_from = earlier.name;
    if (dice.below(2) == 0) sprites->spawn.from.layer = earlier.name;
    try {
      check_totals(preset);
    } catch (const Error&) {
      sprites->spawn.from.layer.clear();
    }
  }
}

inline Preset random_preset(uint32_t seed) {
  Dice dice(seed);
  Preset preset;
  const auto shake = [&](const Table& table) {
    for (const Param& param : table.rows()) {
      if (dice.below(3) == 0) randomize(param, dice);
    }
  };
  preset.colliders.resize(dice.below(3));
  for (ColliderSettings& collider : preset.colliders) {
    shake(describe(collider));
    collider.file = "builtin:torch";
  }
  shake(describe(preset));
  preset.tracks = random_tracks(describe(preset), dice);
  for (uint32_t i = 0, count = 1 + dice.below(3); i < count; ++i) {
    Layer& layer = preset.layers.emplace_back(Layer{.name = std::to_string(i), .stream = static_cast<int>(i)});
    if (dice.below(3) > 0) layer.settings = sprite_defaults(static_cast<Role>(dice.below(4)));
    shake(describe(layer));
    layer.tracks = random_tracks(describe(layer), dice);
    if (SpriteSettings* sprites = layer.sprites()) {
      sprites->look.clip = {.file = "builtin:spark"};
      sprites->emitter.file = sprites->emitter.shape == EmitterShape::kMesh ? "builtin:torch" : "builtin:glow";
    }
  }
  make_small(preset);
  link_layers(preset, dice);
  return preset;
}

/// The same with a gas layer, which may be fed by the first layer or burn on its shape.
inline Preset random_gas_preset(uint32_t seed) {
  Preset preset = random_preset(seed);
  Dice dice(~seed);
  Layer& layer = preset.layers.emplace_back(Layer{.name = "gas", .stream = 9, .settings = GasSettings()});
  const Table table = describe(layer);
  for (const Param& param : table.rows()) {
    if (dice.below(4) == 0) randomize(param, dice);
  }
  layer.tracks = random_tracks(table, dice);
  GasSettings& gas = *layer.gas();
  gas.fuel.start = 0;
  gas.emitter.file = gas.emitter.shape == EmitterShape::kMesh ? "builtin:torch" : "builtin:glow";
  if (dice.below(4) == 0) gas.fuel.from.layer = "0";
  if (dice.below(6) == 0) gas.emitter.shape_from = "0";
  make_small(preset);
  return preset;
}

}  // namespace fw::test
