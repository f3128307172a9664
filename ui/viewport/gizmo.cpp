#include "ui/viewport/gizmo.h"

#include <fmt/core.h>

#include <glm/trigonometric.hpp>

#include "core/emitters/placement.h"

namespace fw {
namespace {

constexpr std::array kAxisColors{IM_COL32(240, 84, 84, 255), IM_COL32(120, 214, 92, 255), IM_COL32(88, 148, 255, 255)};

/// The world's direction of the axis that each of the three numbers acts along or about.
mat3 handle_axes(GizmoMode mode, const mat4& carrier, vec3 rotation) {
  mat3 axes = mode == GizmoMode::kScale ? rotation_matrix(rotation) : mat3(1);
  if (mode == GizmoMode::kTurn) {
    axes[0] = rotation_matrix({0, rotation.y, rotation.z})[0];
    axes[1] = rotation_matrix({0, 0, rotation.z})[1];
  }
  return mat3(carrier) * axes;
}

std::pair<vec3, vec3> plane_of(vec3 axis) {
  const vec3 a = glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.7F ? vec3(0, 1, 0) : vec3(1, 0, 0)));
  return {a, glm::cross(axis, a)};
}

/// The handle's point that is nearest to the mouse.
vec2 nearest_on_handle(const Sketch& sketch, GizmoMode mode, vec3 center, vec3 axis, float reach) {
  constexpr int kSamples = 96;
  const auto [a, b] = plane_of(axis);
  vec2 best(1e9F);
  for (int i = 1; i <= kSamples; ++i) {
    const float t = static_cast<float>(i) / kSamples;
    const vec3 offset = mode == GizmoMode::kTurn ? a * cos_turns(t) + b * sin_turns(t) : axis * t;
    const vec2 point = sketch.place(center + offset * reach).value_or(best);
    if (glm::distance(point, mouse()) < glm::distance(best, mouse())) best = point;
  }
  return best;
}

void draw_handle(const Sketch& sketch, GizmoMode mode, vec3 center, vec3 axis, float reach, ImU32 tone) {
  const auto [a, b] = plane_of(axis);
  if (mode == GizmoMode::kTurn) return sketch.ring(center, a * reach, b * reach, tone, 0.14F);
  sketch.line(center, center + axis * reach, tone, 0.14F);
  if (const std::optional<vec2> tip = sketch.place(center + axis * reach)) {
    ImGui::GetWindowDrawList()->AddRectFilled(im(*tip - em(0.33F)), im(*tip + em(0.33F)), tone,
                                              mode == GizmoMode::kMove ? em() : 0);
  }
}

vec3 rounded(vec3 value, float steps) { return glm::round(value * steps) / steps; }

}  // namespace

void Gizmo::drag(const Sketch& sketch, const mat4& carrier, Placement& placement, vec3 axis, float reach) const {
  const View& view = sketch.view;
  const vec3 center = transform_point(carrier, grabbed_.position);
  const vec2 middle = sketch.place(center).value_or(grabbed_at_);
  const vec2 moved = mouse() - grabbed_at_;
  const vec2 arm = sketch.place(center + axis * reach).value_or(middle) - middle;
  const float along = glm::dot(moved, arm) / std::max(glm::dot(arm, arm), em() * em());
  vec3 mask(held_ == kMiddle ? 1 : 0);
  if (held_ != kMiddle) mask[held_] = 1;
  if (mode == GizmoMode::kMove) {
    const float metres_per_pixel = view.height_at_one_metre * view.depth(center) / sketch.box.size().y;
    const vec3 free = (view.right * moved.x - view.up * moved.y) * metres_per_pixel * mat3(carrier);
    placement.position =
        glm::clamp(grabbed_.position + rounded(held_ == kMiddle ? free : mask * along * reach, 1000), -1e5F, 1e5F);
  } else if (mode == GizmoMode::kScale) {
    const float factor = held_ == kMiddle ? std::exp2((moved.x - moved.y) / em(6)) : std::max(1 + along, 0.02F);
    placement.scale = glm::clamp(grabbed_.scale * glm::mix(vec3(1), rounded(vec3(factor), 100), mask), 1e-5F, 1e5F);
  } else {
    const auto angle = [&](vec2 point) { return glm::degrees(std::atan2(middle.y - point.y, point.x - middle.x)); };
    const float turn = (angle(mouse()) - angle(grabbed_at_)) * (glm::dot(axis, view.eye - center) > 0 ? 1.0F : -1.0F);
    placement.rotation[held_] = std::round(std::remainder(grabbed_.rotation[held_] + turn, 360.0F));
  }
}

bool Gizmo::edit(const Sketch& sketch, const mat4& carrier, Placement& placement, bool viewport_hovered) {
  const vec3 center = transform_point(carrier, placement.position);
  const std::optional<vec2> middle = sketch.place(center);
  if (!ImGui::IsMouseDown(0)) held_ = -1;
  if (mode == GizmoMode::kOff || !middle) return false;
  const float reach = em(5) * sketch.view.height_at_one_metre * sketch.view.depth(center) / sketch.box.size().y;
  const mat3 axes = handle_axes(mode, carrier, placement.rotation);
  int pointed = -1;
  float nearest = em(0.6F);
  for (int i = 0; i < 3 && viewport_hovered; ++i) {
    const float distance = glm::distance(nearest_on_handle(sketch, mode, center, axes[i], reach), mouse());
    if (distance < nearest) pointed = i;
    nearest = std::min(nearest, distance);
  }
  if (viewport_hovered && mode != GizmoMode::kTurn && glm::distance(*middle, mouse()) < em(0.6F)) pointed = kMiddle;
  if (ImGui::IsMouseClicked(0) && pointed >= 0) {
    held_ = pointed;
    grabbed_ = placement;
    grabbed_at_ = mouse();
  }
  if (held_ >= 0 && mouse() != grabbed_at_) drag(sketch, carrier, placement, axes[held_ % 3], reach);
  const int lit = held_ >= 0 ? held_ : pointed;
  for (int i = 0; i < 3; ++i) {
    draw_handle(sketch, mode, center, axes[i], reach, i == lit ? color::kText : kAxisColors[i]);
    const vec2 tip = sketch.place(center + axes[i] * reach).value_or(*middle);
    landmarks()[fmt::format("handle {}", i)] = {tip, tip};
  }
  if (mode != GizmoMode::kTurn)
    ImGui::GetWindowDrawList()->AddCircle(im(*middle), em(0.45F), lit == kMiddle ? color::kText : color::kLabel, 0,
                                          em(0.12F));
  return held_ >= 0;
}

}  // namespace fw
