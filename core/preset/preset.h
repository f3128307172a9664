// A preset: plain values that, with a step number, fix an effect's state and its picture.
#pragma once

#include "core/preset/controls.h"
#include "core/preset/packed_assets.h"
#include "core/preset/scene_settings.h"
#include "core/preset/sprite_settings.h"

namespace fw {

inline constexpr size_t kMaxLayers = 64;
inline constexpr int64_t kMaxTotalSprites = 8'000'000;
inline constexpr int64_t kMaxTotalCells = int64_t{2} * 8192 * 8192;
inline constexpr double kMaxPaintedCells = 2e8;
/// Cells and sprites, times the steps that they are warmed up for.
inline constexpr double kMaxWarmUpWork = 2e10;
inline constexpr int kLongestLoop = 1'000'000;
inline constexpr int kMaxSeed = 0x7FFFFFFF;
inline constexpr std::array kLayerTypeNames{"firemap", "sprites"};

struct Layer {
  std::string name;
  bool visible = true;
  int stream = 0;
  std::variant<FireMapSettings, SpriteSettings> settings;
  UnknownKeys unknown;

  FireMapSettings* map() { return std::get_if<FireMapSettings>(&settings); }
  const FireMapSettings* map() const { return std::get_if<FireMapSettings>(&settings); }
  SpriteSettings* sprites() { return std::get_if<SpriteSettings>(&settings); }
  const SpriteSettings* sprites() const { return std::get_if<SpriteSettings>(&settings); }
  bool operator==(const Layer&) const = default;
};

struct Preset {
  std::string name = "Untitled";
  std::string description;
  int seed = 1;
  int steps_per_second = 60;
  int loop_steps = 0;
  float warm_up = 0;
  float poster_time = 0;
  vec3 wind{0};
  Controls controls;
  SceneSettings scene;
  std::vector<Layer> layers;
  std::shared_ptr<const PackedAssets> packed;  ///< Null unless it is a pack.
  UnknownKeys unknown;

  /// The first layer of that name, or null.
  const Layer* find_layer(std::string_view layer_name) const;
  bool operator==(const Preset&) const = default;
};

Table describe(Layer& layer);

/// Everything but the layers.
Table describe(Preset& preset);

/// A layer of the same type and role, with every value at its default.
Layer default_layer_like(const Layer& layer);

/// The stream of a layer that was saved without one; `repeat` counts earlier layers of the same name.
int stream_for(std::string_view name, int repeat);

/// Refuses a preset whose layers together pass the limits above.
void check_totals(const Preset& preset);

/// Calls `visit` with each asset name in the preset that is not empty, whether in use or not.
void for_each_asset_name(Preset& preset, const std::function<void(std::string&)>& visit);

}  // namespace fw
