// How a sprite's quad stands in the world. It follows shaders/sprite.vert.
#pragma once

#include <utility>

#include "core/preset/sprite_settings.h"

namespace fw {

class QuadAxes {
 public:
  /// Of the camera. Seen from above, an upright sprite would thin to a line, so it tips back as the camera rises.
  QuadAxes(vec3 right, vec3 up, vec3 forward)
      : right_(right),
        up_(up),
        upright_(glm::normalize(glm::mix(vec3(0, 1, 0), up, smoothstep(0.3F, 1.1F, std::abs(forward.y))))) {}

  vec3 upright() const { return upright_; }

  /// The right and the top of a sprite with that axis, before its rotation.
  std::pair<vec3, vec3> of(Facing facing, vec3 axis, vec3 to_eye) const {
    switch (facing) {
      case Facing::kCamera: return {right_, up_};
      case Facing::kUpright: return {right_, (upright_ + axis) / std::sqrt(1 + 0.6F * glm::dot(axis, axis))};
      case Facing::kSurface: {
        const vec3 right =
            direction_or(glm::cross(std::abs(axis.y) < 0.9F ? vec3(0, 1, 0) : vec3(0, 0, -1), axis), right_);
        return {right, glm::cross(axis, right)};
      }
      default: {
        const vec3 side = glm::cross(axis, to_eye);
        if (glm::dot(side, side) <= 1e-12F) return {right_, up_};
        const vec3 right = glm::normalize(side);
        return {right, glm::normalize(glm::mix(glm::normalize(axis), glm::normalize(glm::cross(to_eye, right)), 0.4F))};
      }
    }
  }

 private:
  vec3 right_;
  vec3 up_;
  vec3 upright_;
};

}  // namespace fw
