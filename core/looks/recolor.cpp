#include "core/looks/recolor.h"

namespace fw {

void recolor_fire(Preset& preset, const Gradient& palette) {
  const auto tint = [&](float at) {
    const vec3 color = sample(palette, at);
    return to_rgb(color / std::max(max_of(color), 1e-3F));
  };
  for (Layer& layer : preset.layers) {
    if (FireMapSettings* map = layer.map()) {
      map->palette = palette;
      continue;
    }
    SpriteSettings& s = *layer.sprites();
    s.body.crack_color = tint(0.25F);
    if (s.role == Role::kFire) {
      s.look.palette = palette;
      s.look.color_over_life.colors = solid_gradient(rgb(0xFFFFFF)).colors;
    } else if (s.role != Role::kSmoke) {
      s.look.color_over_life.colors = {{0, tint(s.role == Role::kSpark ? 0.7F : 0.3F)}, {1, tint(0.25F)}};
    }
  }
}

}  // namespace fw
