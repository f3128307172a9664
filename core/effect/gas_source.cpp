#include "core/effect/gas_source.h"

#include "core/preset/descent.h"
#include "core/sprites/events.h"

namespace fw {

void FuelCarriers::configure(const GasCarriers& settings, const LayerContext& context, Path path, int64_t step) {
  const Preset& preset = context.preset;
  std::vector<size_t> line;
  context.attempt("from/layer", [&] {
    if (settings.layer.empty()) return;
    const Layer* source = preset.find_layer(settings.layer);
    if (source == nullptr || source->sprites() == nullptr) fail("there is no sprite layer \"{}\"", settings.layer);
    line = line_of(preset, source - preset.layers.data());
  });
  std::reverse(line.begin(), line.end());
  std::vector<int> streams(line.size());
  std::transform(line.begin(), line.end(), streams.begin(), [&](size_t i) { return preset.layers[i].stream; });
  const bool is_new = std::exchange(streams_, streams) != streams;
  if (is_new) layers = std::vector<SpriteLayer>(line.size(), SpriteLayer(path));
  Warnings told_by_their_own_layers;
  for (size_t i = 0; i < line.size(); ++i) {
    layers[i].configure(*preset.layers[line[i]].sprites(),
                        {preset, line[i], context.assets, Machinery(), context.shapes, told_by_their_own_layers});
    if (is_new) layers[i].system.skip_towards(step, 0);
  }
}

void FuelCarriers::advance(const GasCarriers& settings, std::vector<Event>& lives) {
  lives.clear();
  for (size_t i = 0; i < layers.size(); ++i) layers[i].advance(i > 0 ? &layers[i - 1] : nullptr);
  if (layers.empty()) return;
  const SpriteLayer& last = layers.back();
  list_events(last.system, last.emitter, Trigger::kLife, lives);
  const Pool& pool = last.system.pool();
  size_t kept = 0;
  for (size_t i = 0; i < lives.size(); ++i) {
    const float share = pool.age(pool.begin() + i) / pool.life(pool.begin() + i);
    if (share >= settings.life.x && share <= settings.life.y) lives[kept++] = lives[i];
  }
  lives.resize(kept);
}

float FuelCarriers::mean_size() const {
  return layers.empty() ? 0
                        : within(layers.back().system.settings().look.size, 0.5F) * layers.back().system.drive().size;
}

int64_t FuelCarriers::horizon() const {
  int64_t steps = 0;
  for (const SpriteLayer& layer : layers) steps += layer.system.longest_life();
  return steps;
}

size_t FuelCarriers::bytes() const {
  size_t total = 0;
  for (const SpriteLayer& layer : layers) total += layer.system.pool().bytes();
  return total;
}

FuelDue fuel_due(const GasFuel& fuel, Clock clock, int64_t step, float seconds) {
  const int64_t age = clock.local(step) - clock.steps(fuel.start) - 1;
  if (age < 0 || (fuel.duration > 0 && age >= std::max<int64_t>(clock.steps(fuel.duration), 1))) return {};
  const bool bursts = fuel.burst_every > 0 ? age % std::max<int64_t>(clock.steps(fuel.burst_every), 1) == 0 : age == 0;
  return {fuel.power * seconds, bursts ? fuel.burst : 0};
}

GasScale scale_of(const Layer& layer) {
  const GasFuel& fuel = layer.gas()->fuel;
  return scale_of(greatest(layer.tracks, "power", fuel.power), greatest(layer.tracks, "burst", fuel.burst));
}

}  // namespace fw
