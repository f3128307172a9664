#include "ui/render/view.h"

#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>

namespace fw {
namespace {

template <typename Value>
Value limited(Value value, Limits limits) {
  return glm::clamp(value, static_cast<float>(limits.low), static_cast<float>(limits.high));
}

}  // namespace

View::View(const Camera& camera, float picture_aspect)
    : aspect(picture_aspect),
      height_at_one_metre(2 * std::tan(glm::radians(camera.field_of_view) / 2)),
      near_plane(camera.distance / 100),
      far_plane(camera.distance * 1000) {
  const float yaw = glm::radians(camera.yaw);
  const float pitch = glm::radians(camera.pitch);
  forward = -vec3(std::sin(yaw) * std::cos(pitch), std::sin(pitch), std::cos(yaw) * std::cos(pitch));
  right = {std::cos(yaw), 0, -std::sin(yaw)};
  up = glm::cross(right, forward);
  eye = camera.target - forward * camera.distance;
  view_projection = glm::perspective(glm::radians(camera.field_of_view), aspect, near_plane, far_plane) *
                    glm::translate(mat4(glm::transpose(mat3(right, up, -forward))), -eye);
}

View View::mirrored() const {
  constexpr vec3 kFlip(1, -1, 1);
  View other = *this;
  other.eye *= kFlip;
  other.forward *= kFlip;
  other.up *= -kFlip;  // Sprites still stand the right way up; it is their image that hangs down.
  other.view_projection = glm::scale(view_projection, kFlip);
  other.is_mirrored = true;
  return other;
}

std::optional<vec2> View::project(vec3 point) const {
  const vec4 clip = view_projection * vec4(point, 1);
  if (clip.w < near_plane) return std::nullopt;
  return vec2(clip.x, -clip.y) / (2 * clip.w) + 0.5F;
}

vec3 View::ray(vec2 place) const {
  return glm::normalize(forward + (right * (place.x - 0.5F) * aspect - up * (place.y - 0.5F)) * height_at_one_metre);
}

void orbit(Camera& camera, vec2 drag) {
  camera.yaw = std::remainder(camera.yaw - drag.x * 180, 360.0F);
  camera.pitch = limited(camera.pitch + drag.y * 120, kCameraPitch);
}

void pan(Camera& camera, vec2 drag) {
  const View view(camera, 1);
  const vec3 shift = (view.up * drag.y - view.right * drag.x) * (view.height_at_one_metre * camera.distance);
  camera.target = limited(camera.target + shift, kCoordinate);
}

void zoom(Camera& camera, float factor) { camera.distance = limited(camera.distance * factor, kCameraDistance); }

void frame_bounds(Camera& camera, const Bounds& bounds, float aspect) {
  if (bounds.empty()) return;
  const View view(camera, aspect);
  const auto extent = [&](vec3 axis) { return glm::dot(glm::abs(axis), bounds.size()); };
  const float height = std::max(extent(view.up), extent(view.right) / aspect) * 1.1F;
  camera.target = limited(bounds.center(), kCoordinate);
  camera.distance = limited(height / view.height_at_one_metre + extent(view.forward) / 4, kCameraDistance);
}

}  // namespace fw
