// Where in the picture the layers can show, so that a draft spends no time on fire anywhere else.
#pragma once

#include <array>
#include <functional>

#include "core/effect/frame.h"
#include "render/passes/view.h"

namespace fw {

/// A span of each band of a picture. It begins empty, and errs on the large side.
class Extent {
 public:
  Extent(const View& view, ivec2 size) : view_(view), size_(size) { spans_.fill({1, 0}); }

  void add_all() { add(vec2(0), vec2(1)); }
  void add(const SpriteDraw& draw, const SceneSettings& scene);
  void add(const Extent& other);
  void add_hot_air(const Frame& frame);
  /// All that it draws but solids and hot air.
  void add_layers(const Frame& frame);
  Extent grown(float pixels) const;

  /// Calls `draw` with the scissor on each part of itself, in a target of the picture's shape. `hole` lies within it.
  void cover(ivec2 target, const std::function<void()>& draw, const Extent* hole = nullptr) const;

 private:
  static constexpr int kBands = 12;

  /// From the lower left, in shares of the picture.
  void add(vec2 low, vec2 high);
  void add_around(std::span<const vec3> points);
  /// `box_of` gives the left, top, right and bottom of a sprite's quad, in shares of its frame.
  void add_quads(const SpriteDraw& draw, const std::function<vec4(const Sprite&)>& box_of);
  /// The left, bottom, right and top in pixels.
  ivec4 band(int index, ivec2 target) const;

  View view_;
  vec2 size_;
  std::array<Range, kBands> spans_{};
};

}  // namespace fw
