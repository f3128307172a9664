#include "ui/widgets/number_field.h"

#include <fmt/core.h>
#include <imgui_internal.h>

#include "ui/widgets/basics.h"

namespace fw {
namespace {

/// As many digits as fit, and no trailing zeros.
std::string spell(double value, std::string_view unit, float width) {
  std::string words;
  for (int digits = 4; digits > 0; --digits) {
    words = std::abs(value) >= std::pow(10, digits) - 1 ? fmt::format("{:.0f}", value)
                                                        : fmt::format("{:.{}g}", value + 0.0, digits);
    if (!unit.empty()) words += fmt::format("{}{}", unit == "°" || unit == "%" ? "" : " ", unit == "x" ? "×" : unit);
    if (ImGui::CalcTextSize(words.c_str()).x <= width) break;
  }
  return words;
}

/// A slider's positions run from 0 to 1. A logarithmic one that starts at zero is a cube law.
struct Scale {
  Limits limits;
  bool logarithmic;
  bool reversed;

  double position(double value) const {
    double t = (value - limits.low) / (limits.high - limits.low);
    if (logarithmic)
      t = limits.low > 0 ? std::log(value / limits.low) / std::log(limits.high / limits.low) : std::cbrt(t);
    return reversed ? 1 - t : t;
  }

  double value(double position) const {
    double t = reversed ? 1 - position : position;
    if (logarithmic && limits.low > 0) return limits.low * std::pow(limits.high / limits.low, t);
    if (logarithmic) t = t * t * t;
    return limits.low + (limits.high - limits.low) * t;
  }
};

/// Drops the digits that are finer than a drag can set.
double tidy(double value, double step) {
  const double unit = std::pow(10, std::floor(std::log10(std::max(step, 1e-6))));
  return std::round(value / unit) * unit;
}

void draw_bar(const Box& box, const Scale& scale, double value, bool hovered, bool active) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  const auto x_of = [&](double v) { return box.at({saturate(static_cast<float>(scale.position(v))), 0}).x; };
  const float from = scale.limits.low < 0 && !scale.reversed ? x_of(0) : box.low.x;
  const float to = x_of(std::clamp(value, scale.limits.low, scale.limits.high));
  list.AddRectFilled(im(box.low), im(box.high), color::kWell, em(0.25F));
  list.PushClipRect({std::min(from, to), box.low.y}, {std::max(from, to), box.high.y}, true);
  list.AddRectFilled(im(box.low), im(box.high),
                     active    ? color::kAccentDim
                     : hovered ? color::kFill
                               : color::kControl,
                     em(0.25F));
  list.PopClipRect();
}

/// ImGui's drag supplies the typing and the Tab order; the drag itself and the drawing are ours.
double number_field(const Param& param, double value, bool whole, std::string_view unit, float width) {
  static double grabbed = 0;
  static Limits reach;
  const bool typing = ImGui::TempInputIsActive(ImGui::GetID("##n"));
  if (!typing) {
    for (const ImGuiCol slot : {ImGuiCol_Text, ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive}) {
      ImGui::PushStyleColor(slot, 0U);
    }
  }
  double typed = value;
  ImGui::SetNextItemWidth(width);
  const bool edited = ImGui::DragScalar("##n", ImGuiDataType_Double, &typed, 1e-30F, nullptr, nullptr,
                                        whole ? "%.0f" : "%g", ImGuiSliderFlags_NoRoundToFormat);
  if (typing) return edited && !std::isnan(typed) ? typed : value;
  ImGui::PopStyleColor(4);

  Scale scale{param.slider, param.logarithmic, param.style == Style::kReversed};
  const Box box = last_item();
  draw_bar(box, scale, value, ImGui::IsItemHovered(), ImGui::IsItemActive());
  const bool special = !param.zero_means.empty() && (param.hard.low < 0 ? value < 0 : value == 0);
  draw_text_in(box, 0.5F, special ? color::kDim : color::kText,
               special ? std::string(param.zero_means) : spell(value, unit, width - em(0.2F)));
  if (ImGui::IsItemHovered() || ImGui::IsItemActive()) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  // A value that was typed beyond the slider's range widens it for this drag, so that it does not jump.
  if (ImGui::IsItemActivated()) reach = {std::min(param.slider.low, value), std::max(param.slider.high, value)};
  scale.limits = reach;
  if (ImGui::IsItemActivated()) grabbed = scale.position(value);
  if (!ImGui::IsItemActive() || ImGui::IsItemActivated()) return value;
  const double per_pixel = (ImGui::GetIO().KeyShift ? 0.1 : 1) / std::max(width, em(10));
  grabbed += ImGui::GetIO().MouseDelta.x * per_pixel;
  if (!ImGui::IsMouseDragging(0, ImGui::GetIO().MouseDragThreshold / 2)) return value;
  const double position = std::clamp(grabbed, 0.0, 1.0);
  const double dragged = scale.value(position);
  return std::clamp(tidy(dragged, std::abs(scale.value(position + per_pixel) - dragged)), reach.low, reach.high);
}

template <typename Number>
void row_of_fields(const Param& param, Numbers<Number> numbers, float width) {
  // The other end of a range gives way, and comes back if the edit does.
  static Number other_end{};
  const float gap = ImGui::GetStyle().ItemInnerSpacing.x;
  const float each = std::floor((width + gap) / static_cast<float>(numbers.count) - gap);
  for (int i = 0; i < numbers.count; ++i) {
    if (i > 0) ImGui::SameLine(0, gap);
    ImGui::PushID(i);
    const double edited =
        number_field(param, numbers.data[i], std::is_integral_v<Number>, numbers.count < 3 ? param.unit : "", each);
    const double value =
        std::clamp(std::is_integral_v<Number> ? std::round(edited) : edited, param.hard.low, param.hard.high);
    if (param.style == Style::kRange && ImGui::IsItemActivated()) other_end = numbers.data[1 - i];
    if (edited != numbers.data[i]) {
      numbers.data[i] = static_cast<Number>(value);
      if (param.style == Style::kRange) {
        numbers.data[1 - i] = i == 0 ? std::max(other_end, numbers.data[0]) : std::min(other_end, numbers.data[1]);
      }
    }
    landmark(fmt::format("{}[{}]", param.key, i));
    ImGui::PopID();
  }
}

}  // namespace

void number_fields(const Param& param, float width) {
  if (const auto* whole = std::get_if<Numbers<int>>(&param.value)) return row_of_fields(param, *whole, width);
  row_of_fields(param, std::get<Numbers<float>>(param.value), width);
}

}  // namespace fw
