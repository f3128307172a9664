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
  bool halved = false;  ///< The result has half the size, and the mean of four pixels in each.
};

using ShotRenderer = std::function<FloatImage(const Frame&, const Shot&)>;

/// How the gas of a frame moves in so many seconds, as `Output::kGasMotion` has it.
inline FloatImage gas_motion(const Frame& frame, ivec2 size, vec4 window, float seconds,
                             const ShotRenderer& render_shot) {
  return map_pixels(render_shot(frame, {size, Output::kGasMotion, window, true}),
                    [=](vec4 pixel) { return pixel * vec4(seconds, seconds, 0, 1); });
}

/// The nearest corner of a pixel. A half goes down, so that a map of an odd width keeps its place.
inline vec2 whole_pixel(vec2 pixels) { return glm::ceil(pixels - 0.501F) + 0.0F; }

/// The window that shows what the camera does in a picture of that size.
inline vec4 camera_window(vec2 size) {
  const float aspect = size.x / size.y;
  return {(1 - aspect) / 2, 0, aspect, 1};
}

}  // namespace fw
