// From the state of sprites to how they look at one moment.
#pragma once

#include "core/assets/clip.h"
#include "core/sprites/sprite_system.h"

namespace fw {

/// One quad, laid out as the sprite shader reads it.
struct Sprite {
  vec3 position;
  float rotation;  ///< Radians, anticlockwise on screen.
  vec3 axis;       ///< By facing: the direction of motion, the normal, or the lean of an upright sprite's top.
  float seed;      ///< From 0 to 1.
  vec2 size;       ///< Metres. A negative width mirrors the clip.
  float frame;     ///< The fraction is the blend towards `next_frame`.
  float next_frame;
  vec4 color;  ///< Linear light, and opacity.
};

/// A layer's curves and gradient, sampled once for all its sprites.
class LifeTable {
 public:
  struct Entry {
    vec4 color;
    float size;
  };

  LifeTable() = default;
  LifeTable(const LookSettings& look, bool linear);

  Entry at(float life_share) const {
    const float position = life_share * kSpans;
    const auto first = static_cast<int>(position);
    const float blend = position - static_cast<float>(first);
    const Entry& a = entries_[first];
    const Entry& b = entries_[first + 1];
    return {a.color + (b.color - a.color) * blend, lerp(a.size, b.size, blend)};
  }

 private:
  static constexpr int kSpans = 128;
  std::array<Entry, kSpans + 2> entries_{};
};

/// Fills `sprites` with the live ones, oldest first, as they are at `moment`, from 0 to 1, of the last step.
void dress(const SpriteSystem& system, const LifeTable& table, const ClipInfo& clip, float moment,
           std::vector<Sprite>& sprites);

}  // namespace fw
