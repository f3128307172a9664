#include "ui/document/gas_edits.h"

#include "core/effect/gas_draw.h"
#include "core/threads/workers.h"
#include "ui/document/layer_edits.h"
#include "ui/document/track_edits.h"

namespace fw {
namespace {

constexpr int64_t kTrialCells = 70'000;
constexpr float kLongestTrial = 3;
/// In the fire's own size: the room that the trial gets, beside and above the fuel, and the least that a box gives.
constexpr vec3 kTrialRoom(3, 7, 3);
constexpr vec3 kLeastRoom(0.7F, 2, 0.7F);
/// Walls stand this many times as far from the fuel as the fire reaches, since it dies away before them.
constexpr float kRoomFactor = 1.25F;

/// Two significant figures, which an artist can read.
float rounded(float value) {
  const float unit = std::pow(10.0F, std::floor(std::log10(std::max(value, 1e-6F))) - 1);
  return std::round(value / unit) * unit;
}

/// The picture's height at the camera's target, against that of a new preset.
float picture_scale(const Preset& preset) {
  return std::clamp(rounded(preset.scene.camera.distance / Camera().distance), 0.02F, 50.0F);
}

GasBox box_of(const Bounds& bounds) {
  const vec3 size = glm::clamp(glm::ceil(bounds.size() * 100.0F) / 100.0F, 0.01F, 1e4F);
  const vec3 middle(bounds.center().x, bounds.low.y + size.y / 2, bounds.center().z);
  return {size, glm::clamp(glm::round(middle * 1000.0F) / 1000.0F, -1e4F, 1e4F)};
}

Bounds above_ground(Bounds bounds, const GasSettings& gas) {
  if (gas.flow.ground && bounds.high.y > 0) bounds.low.y = std::max(bounds.low.y, 0.0F);
  return bounds;
}

/// Where there is flame, or smoke that is plain to see.
Bounds shown_part(const GasLayer& layer) {
  constexpr float kPlainSmoke = 0.25F;
  const Gas& gas = layer.gas();
  const float least_soot = kPlainSmoke / layer.conditions().scale.size;
  const Volume& cells = *gas.grid().in_memory();
  Cells shown;
  for_each_cell(ivec3(0), cells.size(), [&](ivec3 cell) {
    if (cells.at(kFuel, cell) > kSheetFuel || cells.at(kSoot, cell) > least_soot)
      shown = shown.with({gas.window().low + cell, gas.window().low + cell + 1});
  });
  return gas.lattice().bounds_of(shown);
}

/// Calls `visit` with the layer after each step, as it burns alone in that box.
template <typename Visit>
void try_box(Preset preset, size_t layer, const GasBox& box, const AssetSet& assets, int64_t cells, float seconds,
             Visit visit) {
  GasSettings& gas = *preset.layers[layer].gas();
  gas.box = box;
  gas.resolution = std::max(resolution_within({.resolution = 128, .box = box}, cells), kCoarsestGas);
  for (size_t i = 0; i < preset.layers.size(); ++i) preset.layers[i].visible = i == layer;
  preset.warm_up = 0;
  Effect effect(preset, assets);
  effect.set_parallel(on_threads());
  while (effect.step_number() < effect.clock().steps(seconds)) {
    effect.step();
    visit(effect.gas(layer));
  }
}

}  // namespace

Layer new_gas_layer(const Preset& preset) {
  const float scale = picture_scale(preset);
  GasSettings gas;
  gas.fuel.power = rounded(gas.fuel.power * 1.5F * std::pow(scale, 2.5F));
  gas.emitter.radius *= scale;
  gas.box = {vec3(1.4F, 2.2F, 1.4F) * scale, vec3(0, 1.1F, 0) * scale};
  return {.name = "Gas", .settings = gas};
}

Layer new_gas_burst(const Preset& preset) {
  const float scale = picture_scale(preset);
  GasSettings gas;
  gas.fuel = {.power = 0, .burst = rounded(350 * scale * scale * scale), .flicker = 1.5F};
  gas.flow.burn_time = rounded(0.3F * std::sqrt(scale));
  gas.flow.smoke = rounded(10 / scale);
  gas.flow.smoke_life = 0.8F;
  gas.flow.buoyancy = 0.35F;
  gas.flow.expansion = 1.5F;
  gas.look.brightness = 2.2F;
  gas.look.blue = gas.look.blue_reach = 0;
  gas.emitter = {.shape = EmitterShape::kSphere, .radius = 0.12F * scale, .thickness = 1};
  gas.emitter.placement.position.y = 0.25F * scale;
  gas.box = {vec3(2.4F, 2.8F, 2.4F) * scale, vec3(0, 1.4F, 0) * scale};
  gas.clip = {.cell = {224, 256}, .loop = false, .warm_up = 0};
  return {.name = "Gas explosion", .settings = gas};
}

Layer gas_on_shape(const Layer& owner, const Emitter& emitter) {
  constexpr int kSamples = 256;
  constexpr float kPowerPerArea = 90;
  Bounds bounds;
  for (int i = 0; i < kSamples && !emitter.cannot_spawn(); ++i)
    bounds.add(emitter.spawn_point(hash(1, i), 1).world_position);
  const vec3 size = bounds.empty() ? vec3(1) : glm::max(bounds.size(), std::max(max_of(bounds.size()) * 0.1F, 0.02F));
  GasSettings gas;
  gas.emitter.shape_from = owner.emitter()->shape_from.empty() ? owner.name : owner.emitter()->shape_from;
  gas.fuel.power = std::min(rounded(kPowerPerArea * glm::dot(size, vec3(size.y, size.z, size.x))), 1e7F);
  // Short flames keep the shape's outline.
  gas.flow.burn_time = rounded(0.65F * natural_burn_time(scale_of(gas.fuel.power, 0)));
  gas.fuel.flicker = 1.5F;
  gas.look.brightness = 1.4F;
  gas.look.blue = 0.1F;
  gas.look.blue_reach = 0.5F;
  return {.name = "Gas", .settings = gas};
}

Layer gas_trail(const Layer& carrier) {
  const float size = std::clamp(within(carrier.sprites()->look.size, 0.5F), 0.05F, 50.0F);
  GasSettings gas;
  gas.fuel.from.layer = carrier.name;
  gas.fuel.power = rounded(2500 * size * size);
  gas.flow.smoke = rounded(3 / size);
  gas.flow.smoke_life = 1;
  gas.look.blue = gas.look.blue_reach = 0;
  return {.name = "Gas trail", .settings = gas};
}

void fit_gas_box(Preset& preset, size_t layer, const AssetSet& assets) {
  constexpr float kLongestSweep = 30;
  Preset trial = preset;
  trial.controls.values[Control::kSize] = 1;
  trial.controls.keys[static_cast<size_t>(Control::kSize)].clear();
  trial.loop_steps = 0;
  std::erase_if(trial.layers[layer].tracks, [](const Track& track) { return track.row == "box/position"; });
  const GasSettings& gas = *trial.layers[layer].gas();
  const float seconds = gas.fuel.start + kLongestTrial;
  // In a box that no fuel reaches, a step costs next to nothing.
  Bounds fed;
  Bounds fed_in_trial;
  try_box(trial, layer, {vec3(0.01F), vec3(-1e4F)}, assets, 0, std::min(timeline_span(trial), kLongestSweep),
          [&](const GasLayer& running) {
            fed.add(running.fed_bounds());
            if (running.conditions().clock.seconds(running.step()) <= seconds) fed_in_trial = fed;
          });
  if (fed.empty()) fail("{} gives no fuel, so there is nothing to fit its box to", preset.layers[layer].name);
  if (fed_in_trial.empty()) fed_in_trial = fed;

  const float size = scale_of(trial.layers[layer]).size;
  Bounds shown = fed_in_trial;
  const Bounds room{shown.low - kTrialRoom.x * size, shown.high + kTrialRoom * size};
  try_box(trial, layer, box_of(above_ground(room, gas)), assets, kTrialCells, std::min(seconds, kLongestSweep),
          [&](const GasLayer& running) { shown.add(shown_part(running)); });
  const vec3 below = glm::max((fed_in_trial.low - shown.low) * kRoomFactor, vec3(kLeastRoom.x * size));
  const vec3 above = glm::max((shown.high - fed_in_trial.high) * kRoomFactor, kLeastRoom * size);
  const vec3 rims = fed.size() * vec3(kGasRims.x, 0, kGasRims.x);
  preset.layers[layer].gas()->box = box_of(above_ground({fed.low - below - rims, fed.high + above + rims}, gas));
  preset.layers[layer].tracks = trial.layers[layer].tracks;
  GasSettings& fitted = *preset.layers[layer].gas();
  fitted.resolution = std::max(resolution_within(fitted, kMaxGasCells), kCoarsestGas);
}

std::string box_advice(const GasLayer& layer) {
  const Bounds fed = layer.fed_bounds();
  const Bounds box = layer.box();
  if (fed.empty()) return "";
  const vec3 rim = box.size() * vec3(kGasRims.x / 2, kGasRims.y, kGasRims.x / 2);
  const bool outside = glm::any(glm::greaterThan(fed.high, box.high - rim)) || fed.low.x < box.low.x + rim.x ||
                       fed.low.z < box.low.z + rim.z || fed.high.y < box.low.y - layer.cell_size();
  if (outside) return "Some fuel lies at the walls of the box, where nothing shows. Press Fit the box.";
  const float size = layer.conditions().scale.size;
  if (layer.settings().fuel.burst == 0 && box.high.y - fed.low.y < 2.5F * size)
    return "The box is low for so strong a fire.";
  constexpr float kLeastCells = 3;
  if (max_of(box.size()) / static_cast<float>(layer.settings().resolution) > size / kLeastCells)
    return "The cells are large for so weak a fire. Make the box smaller, or the power greater.";
  return "";
}

size_t play_gas_clip(Preset& preset, size_t gas, const std::string& file, const ClipInfo& info) {
  const Layer source = preset.layers[gas];
  const auto is_its_clip = [&](const Layer& layer) {
    return layer.sprites() != nullptr && layer.sprites()->look.clip.made_from == source.name;
  };
  const bool is_new = std::ranges::none_of(preset.layers, is_its_clip);
  if (is_new) {
    const bool smoky = source.gas()->flow.smoke > 0;
    SpriteSettings s = sprite_defaults(Role::kFire);
    s.spawn = {.burst = 1};
    s.capacity = 1;
    s.emitter = {.shape = EmitterShape::kPoint, .placement = {.position = source.emitter()->placement.position}};
    s.motion = {.wind_share = 0};
    s.look = {.facing = Facing::kUpright,
              .pivot = Pivot::kBase,
              .brightness = info.peak > 0 ? 1 : 0.8F,
              .highlights = 0.6F,
              .opacity_over_life = {{0, 1}, {1, 1}},
              .additive = smoky ? 0.0F : 1.0F,
              .clip = {.made_from = source.name, .random_start = 0, .mirror = false},
              .bias = info.world_height / 10,
              .light = 1};
    insert_layer(preset, {.name = source.name + " clip", .settings = s}, gas + 1);
    // Hiding the gas hides its mesh too.
    if (source.body()->draw != BodyStyle::kNone && source.emitter()->shape_from.empty()) {
      const SpriteSettings holder{.capacity = 1,
                                  .emitter = *source.emitter(),
                                  .body = *source.body(),
                                  .look = {.clip = {.file = "builtin:glow"}}};
      insert_layer(preset, {.name = source.name + " mesh", .settings = holder}, gas + 2);
      preset.layers[gas + 2].body()->collides = false;
    }
  }
  preset.layers[gas].visible = false;
  const auto player = std::ranges::find_if(preset.layers, is_its_clip);
  player->visible = true;
  SpriteSettings& s = *player->sprites();
  set_clip(s, file);
  s.look.clip.play = info.loop ? Playback::kLoop : Playback::kOnce;
  // Unless the artist has made something else of it, one sprite plays the clip through, again and again if it loops.
  if (s.capacity == 1) {
    const float length = static_cast<float>(info.take_length()) / info.fps;
    s.lifetime = Range(info.loop ? length * 1.1F : length);
    s.spawn.burst_every = info.loop ? length : 0;
    s.look.size = Range(info.world_height);
  }
  return player - preset.layers.begin();
}

}  // namespace fw
