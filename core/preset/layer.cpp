#include "core/preset/layer.h"

#include "core/base/hash.h"
#include "core/preset/controls.h"

namespace fw {

EmitterSettings* Layer::emitter() {
  return by_kind(
      settings, [](FireMapSettings& /*unused*/) -> EmitterSettings* { return nullptr; },
      [](SpriteSettings& s) { return &s.emitter; }, [](GasSettings& s) { return &s.emitter; });
}

BodySettings* Layer::body() {
  return by_kind(
      settings, [](FireMapSettings& /*unused*/) -> BodySettings* { return nullptr; },
      [](SpriteSettings& s) { return &s.body; }, [](GasSettings& s) { return &s.body; });
}

Table describe(Layer& layer) {
  Table t;
  // These rows have no group: the list of layers edits them, not the inspector.
  t.add("name", "Name", &layer.name, "The layer's name.");
  t.add("visible", "Visible", &layer.visible, "Whether the layer is drawn. Hiding never changes the state.");
  t.number("stream", "Stream", layer.stream, "", {0, kMaxSeed}, {0, kMaxSeed},
           "Sets this layer's random values apart from the others'. A file that omits it gets a hash of the name.");
  t.fix({"stream"});
  std::visit([&](auto& settings) { describe(settings, t); }, layer.settings);
  return t;
}

std::vector<LayerSettings> default_settings() {
  static_assert(std::variant_size_v<LayerSettings> == 3);
  std::vector<LayerSettings> all;
  all.emplace_back(FireMapSettings());
  all.emplace_back(sprite_defaults(Role::kFire));
  all.emplace_back(GasSettings());
  return all;
}

Layer default_layer_like(const Layer& layer) {
  return {.settings = by_kind(
              layer.settings, [](const FireMapSettings& /*unused*/) -> LayerSettings { return FireMapSettings(); },
              [](const SpriteSettings& sprites) -> LayerSettings { return sprite_defaults(sprites.role); },
              [](const GasSettings& /*unused*/) -> LayerSettings { return GasSettings(); })};
}

int stream_for(std::string_view name, int repeat) { return static_cast<int>(hash(hash_text(name), repeat) >> 1); }

Role role_of(const Layer& layer) {
  return by_kind(
      layer.settings, [](const FireMapSettings& /*unused*/) { return Role::kFire; },
      [](const SpriteSettings& sprites) { return sprites.role; },
      [](const GasSettings& /*unused*/) { return Role::kFire; });
}

float last_key(const Layer& layer) {
  float last = last_key(layer.tracks);
  if (const EmitterSettings* emitter = layer.emitter()) {
    const Placement& p = emitter->placement;
    if (p.path == PathShape::kSpline && p.path_points.size() > 1) last = std::max(last, p.path_start + p.path_period);
  }
  return std::max(last, layer.sprites() != nullptr ? last_key(layer.sprites()->spawn.keyframes) : 0);
}

bool has_own_picture(const Layer& layer) {
  return by_kind(
      layer.settings, [](const FireMapSettings& map) { return map.placement != MapPlacement::kTextureOnly; },
      [](const SpriteSettings& /*unused*/) { return true; }, [](const GasSettings& /*unused*/) { return true; });
}

bool fills_screen(const Layer& layer) {
  return by_kind(
      layer.settings, [](const FireMapSettings& map) { return map.placement == MapPlacement::kScreen; },
      [](const SpriteSettings& /*unused*/) { return false; }, [](const GasSettings& /*unused*/) { return false; });
}

}  // namespace fw
