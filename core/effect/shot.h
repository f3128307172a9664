// How a bake asks for a picture, without knowing the renderer that makes it.
#pragma once

#include <functional>

#include "core/effect/frame.h"

namespace fw {

struct Shot {
  ivec2 size{0};
  Output output = Output::kPremultiplied;
  /// The left, top, width and height of what is shown, in shares of the camera's square picture.
  vec4 window{0, 0, 1, 1};
  bool draft = false;
  /// The same of a fire map that fills the screen, in shares of the picture.
  vec4 map_area{0, 0, 1, 1};
};

using ShotRenderer = std::function<FloatImage(const Frame&, const Shot&)>;

/// The window that shows what the camera does in a picture of that size.
inline vec4 camera_window(vec2 size) {
  const float aspect = size.x / size.y;
  return {(1 - aspect) / 2, 0, aspect, 1};
}

}  // namespace fw
