// Where a fire map lies in the viewport.
#pragma once

#include "core/preset/firemap_settings.h"
#include "ui/viewport/overlays.h"

namespace fw {

/// Places on it are in shares of it, from its top left.
class Canvas {
 public:
  Canvas(const FireMapSettings& map, const Sketch& sketch)
      : sketch_(sketch),
        on_screen_(map.placement == MapPlacement::kScreen),
        across_((map.card.face_camera ? sketch.view.right : rotation_matrix({0, map.card.turn, 0})[0]) *
                map.card.size.x),
        down_(0, -map.card.size.y, 0),
        corner_(map.card.position - across_ / 2.0F - down_) {}

  vec2 pixel_of(vec2 place) const {
    return on_screen_ ? sketch_.box.at(place)
                      : sketch_.place(corner_ + across_ * place.x + down_ * place.y).value_or(sketch_.box.low);
  }

  vec2 place_of(vec2 pixel) const {
    if (on_screen_) return sketch_.box.share_of(pixel);
    const vec3 ray = sketch_.view.ray(sketch_.box.share_of(pixel));
    const mat3 axes(across_, down_, -ray);
    return std::abs(glm::determinant(axes)) > 1e-12F ? vec2(glm::inverse(axes) * (sketch_.view.eye - corner_))
                                                     : vec2(-1);
  }

 private:
  const Sketch& sketch_;
  bool on_screen_;
  vec3 across_;
  vec3 down_;
  vec3 corner_;
};

}  // namespace fw
