#include "ui/widgets/gradient_editor.h"

#include "ui/widgets/number_field.h"

namespace fw {
namespace {

/// A tag that points at the ramp: `side` is 1 below it and -1 above.
void draw_handle(vec2 tip, float side, ImU32 fill, bool selected) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const float half = em(0.36F);
  const std::array<ImVec2, 5> outline{im(tip), im(tip + vec2(half, half) * side),
                                      im(tip + vec2(half, em(0.95F)) * side), im(tip + vec2(-half, em(0.95F)) * side),
                                      im(tip + vec2(-half, half) * side)};
  list.AddConvexPolyFilled(outline.data(), outline.size(), fill);
  for (size_t i = 0; i < outline.size(); ++i) {
    list.AddLine(outline[i], outline[(i + 1) % outline.size()], selected ? color::kText : color::kDim,
                 em(selected ? 0.14F : 0.07F));
  }
}

}  // namespace

void draw_gradient(const Box& box, const Gradient& gradient) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const Palette palette = to_palette(gradient);
  const float split = std::round(box.at({0, 0.4F}).y);
  draw_checker({box.low, {box.high.x, split}});
  for (size_t i = 0; i < palette.size(); ++i) {
    const float left = std::round(box.at({static_cast<float>(i) / 256, 0}).x);
    const float right = std::round(box.at({static_cast<float>(i + 1) / 256, 0}).x);
    if (right == left) continue;
    const Rgba c = palette[i];
    list.AddRectFilled({left, box.low.y}, {right, split}, IM_COL32(c.r, c.g, c.b, c.a));
    list.AddRectFilled({left, split}, {right, box.high.y}, IM_COL32(c.r, c.g, c.b, 255));
  }
}

template <typename Value>
void GradientEditor::draw_track(Gradient& gradient, std::vector<Stop<Value>>& stops, const Box& track) {
  constexpr bool kAlpha = std::is_same_v<Value, float>;
  const char* name = kAlpha ? "alpha stops" : "colour stops";
  ImGui::SetCursorScreenPos(im(track.low));
  ImGui::InvisibleButton(name, im(track.size()), ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
  landmark(name);
  tooltip("Click to add a stop, drag to move one, and right-click to delete one.");
  const float at = ramp_.share_of(mouse()).x;
  if (ImGui::IsItemActivated()) {
    const auto nearest = std::ranges::min_element(stops, {}, [=](const auto& stop) { return std::abs(stop.at - at); });
    const bool hit = std::abs(nearest->at - at) * ramp_.size().x < em(0.5F);
    alpha_selected_ = kAlpha;
    selected_ = nearest - stops.begin();
    if (ImGui::IsMouseDown(ImGuiMouseButton_Right)) {
      if (hit) delete_selected(gradient);
    } else if (!hit && stops.size() < kMaxStops) {
      // A new stop takes the value that the ramp has there, so the ramp stays as it was.
      const vec4 here = sample(gradient, snap_position(at));
      if constexpr (kAlpha) {
        selected_ = insert_stop(stops, {snap_position(at), here.a});
      } else {
        selected_ = insert_stop(stops, {snap_position(at), to_rgb(here)});
      }
    }
    selected_ = std::min(selected_, stops.size() - 1);
    grip_ = at - stops[selected_].at;
  }
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0, 2)) {
    selected_ = move_stop(stops, selected_, std::round((at - grip_) * 1000) / 1000);
  }
  for (size_t i = 0; i < stops.size(); ++i) {
    vec3 fill;
    if constexpr (kAlpha) {
      fill = vec3(stops[i].value);
    } else {
      fill = to_floats(stops[i].value);
    }
    draw_handle(ramp_.at({stops[i].at, kAlpha ? 0 : 1}), kAlpha ? -1 : 1, packed({fill, 1}),
                alpha_selected_ == kAlpha && i == selected_);
  }
}

void GradientEditor::draw(Gradient& gradient, float height) {
  const Box room = remaining_room();
  const Box whole{room.low, {room.high.x, room.low.y + height}};
  ramp_ = {glm::round(whole.low + vec2(em(0.5F), em(1.05F))), glm::round(whole.high - vec2(em(0.5F), em(1.05F)))};
  landmarks()["ramp"] = ramp_;
  draw_gradient(ramp_, gradient);
  const float split = ramp_.at({0, 0.4F}).y;
  draw_track(gradient, gradient.alphas, {whole.low, {whole.high.x, split}});
  draw_track(gradient, gradient.colors, {{whole.low.x, split}, whole.high});
}

void GradientEditor::delete_selected(Gradient& gradient) {
  const bool removed =
      alpha_selected_ ? remove_stop(gradient.alphas, selected_) : remove_stop(gradient.colors, selected_);
  if (removed && selected_ > 0) --selected_;
}

void GradientEditor::draw_stop_controls(Gradient& gradient) {
  const size_t count = alpha_selected_ ? gradient.alphas.size() : gradient.colors.size();
  selected_ = std::min(selected_, count - 1);
  const float old_position = alpha_selected_ ? gradient.alphas[selected_].at : gradient.colors[selected_].at;
  float position = old_position;
  Table table;
  ImGui::AlignTextToFramePadding();
  text(alpha_selected_ ? "Alpha" : "Colour", color::kLabel);
  ImGui::SameLine(0, 0);
  ImGui::SetCursorPosX(ImGui::GetCursorStartPos().x + em(3.3F));
  if (alpha_selected_) {
    ImGui::PushID("alpha");
    number_fields(table.share("stop alpha", "", gradient.alphas[selected_].value, ""), em(5.5F));
    ImGui::PopID();
  } else {
    color_field(gradient.colors[selected_].value, em(5.5F));
    landmark("stop colour");
  }
  ImGui::SameLine();
  text("at", color::kLabel);
  ImGui::SameLine();
  number_fields(table.share("stop position", "", position, ""), em(4));
  if (position != old_position) {
    selected_ = alpha_selected_ ? move_stop(gradient.alphas, selected_, position)
                                : move_stop(gradient.colors, selected_, position);
  }
  ImGui::SameLine();
  ImGui::BeginDisabled(count <= kMinStops);
  if (icon_button(ICON_TRASH, "Delete the stop")) delete_selected(gradient);
  ImGui::EndDisabled();
}

}  // namespace fw
