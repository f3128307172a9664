// A picture from memory, shown in the interface.
#pragma once

#include "render/gl/gl.h"
#include "ui/widgets/basics.h"

namespace fw {

class Picture {
 public:
  /// Straight alpha.
  void set(const Image& image, gl::Sampling sampling = gl::Sampling::kLinear) {
    texture_.upload(image);
    if (sampling == gl::Sampling::kMipmaps) texture_.make_mipmaps();
    texture_.set_sampling(sampling);
  }

  bool empty() const { return texture_.size().x == 0; }
  ivec2 size() const { return texture_.size(); }
  float aspect() const { return static_cast<float>(size().x) / static_cast<float>(size().y); }

  void draw(const Box& box, float rounding = 0, float opacity = 1) const {
    ImGui::GetWindowDrawList()->AddImageRounded(texture_id(texture_.id()), im(box.low), im(box.high), {0, 0}, {1, 1},
                                                packed({1, 1, 1, opacity}), rounding);
  }
  /// Clockwise from its top left.
  void draw_quad(const std::array<vec2, 4>& corners) const {
    ImGui::GetWindowDrawList()->AddImageQuad(texture_id(texture_.id()), im(corners[0]), im(corners[1]), im(corners[2]),
                                             im(corners[3]));
  }

 private:
  gl::Texture texture_;
};

}  // namespace fw
