#include "core/preset/layer.h"

#include "core/base/hash.h"
#include "core/preset/controls.h"

namespace fw {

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
  static_assert(std::variant_size_v<LayerSettings> == 2);
  std::vector<LayerSettings> all;
  all.emplace_back(FireMapSettings());
  all.emplace_back(sprite_defaults(Role::kFire));
  return all;
}

Layer default_layer_like(const Layer& layer) {
  return {.settings = by_kind(
              layer.settings, [](const FireMapSettings& /*unused*/) -> LayerSettings { return FireMapSettings(); },
              [](const SpriteSettings& sprites) -> LayerSettings { return sprite_defaults(sprites.role); })};
}

int stream_for(std::string_view name, int repeat) { return static_cast<int>(hash(hash_text(name), repeat) >> 1); }

Role role_of(const Layer& layer) {
  return by_kind(
      layer.settings, [](const FireMapSettings& /*unused*/) { return Role::kFire; },
      [](const SpriteSettings& sprites) { return sprites.role; });
}

float last_key(const Layer& layer) {
  const float births = by_kind(
      layer.settings, [](const FireMapSettings& /*unused*/) { return 0.0F; },
      [](const SpriteSettings& sprites) {
        const Placement& p = sprites.emitter.placement;
        const bool travels = p.path == PathShape::kSpline && p.path_points.size() > 1;
        return std::max(last_key(sprites.spawn.keyframes), travels ? p.path_start + p.path_period : 0);
      });
  return std::max(births, last_key(layer.tracks));
}

bool has_own_picture(const Layer& layer) {
  return by_kind(
      layer.settings, [](const FireMapSettings& map) { return map.placement != MapPlacement::kTextureOnly; },
      [](const SpriteSettings& /*unused*/) { return true; });
}

bool fills_screen(const Layer& layer) {
  return by_kind(
      layer.settings, [](const FireMapSettings& map) { return map.placement == MapPlacement::kScreen; },
      [](const SpriteSettings& /*unused*/) { return false; });
}

}  // namespace fw
