// One layer of a preset, and the list of the kinds that it can be of.
#pragma once

#include <string>
#include <variant>

#include "core/preset/firemap_settings.h"
#include "core/preset/gas_settings.h"
#include "core/preset/sprite_settings.h"
#include "core/preset/tracks.h"

namespace fw {

inline constexpr int kMaxSeed = 0x7FFFFFFF;

/// Code that treats every layer goes through `by_kind`, so that a kind added here does not compile until it is handled.
using LayerSettings = std::variant<FireMapSettings, SpriteSettings, GasSettings>;
inline constexpr std::array kLayerTypeNames{"firemap", "sprites", "gas"};
static_assert(kLayerTypeNames.size() == std::variant_size_v<LayerSettings>);

struct Layer {
  std::string name;
  bool visible = true;
  int stream = 0;
  LayerSettings settings;
  Tracks tracks;
  UnknownKeys unknown;

  /// For work that concerns one kind alone. Null says nothing of what the layer is instead.
  FireMapSettings* map() { return std::get_if<FireMapSettings>(&settings); }
  const FireMapSettings* map() const { return std::get_if<FireMapSettings>(&settings); }
  SpriteSettings* sprites() { return std::get_if<SpriteSettings>(&settings); }
  const SpriteSettings* sprites() const { return std::get_if<SpriteSettings>(&settings); }
  GasSettings* gas() { return std::get_if<GasSettings>(&settings); }
  const GasSettings* gas() const { return std::get_if<GasSettings>(&settings); }

  /// Both are null for a kind that has no emitter.
  EmitterSettings* emitter();
  const EmitterSettings* emitter() const { return const_cast<Layer*>(this)->emitter(); }
  BodySettings* body();
  const BodySettings* body() const { return const_cast<Layer*>(this)->body(); }
  /// True if its sprites are born from those of another layer.
  bool has_parent() const { return sprites() != nullptr && sprites()->spawn.has_parent(); }

  const char* type_name() const { return kLayerTypeNames[settings.index()]; }
  bool same_kind(const Layer& other) const { return settings.index() == other.settings.index(); }

  bool operator==(const Layer&) const = default;
};

Table describe(Layer& layer);

/// The layer's tracks that move `part(layer)`, which is a struct within its settings.
template <typename Part>
Channels channels_of(const Layer& layer, Part part) {
  if (layer.tracks.empty()) return {};
  Layer copy = layer;
  return {layer.tracks, describe(copy), part(copy)};
}

/// The settings of each kind at their defaults, in the order of `kLayerTypeNames`.
std::vector<LayerSettings> default_settings();

/// A layer of the same type and role, with every value at its default.
Layer default_layer_like(const Layer& layer);

/// The stream of a layer that was saved without one; `repeat` counts earlier layers of the same name.
int stream_for(std::string_view name, int repeat);

Role role_of(const Layer& layer);

/// The seconds of the last of its own keyframes, or the end of its spline; 0 without any.
float last_key(const Layer& layer);

/// False for a layer that only serves others as their texture.
bool has_own_picture(const Layer& layer);

/// True if it lies over the whole picture, whatever the camera does.
bool fills_screen(const Layer& layer);

}  // namespace fw
