// The points of the selected emitter's spline, as handles in the viewport.
#include "ui/document/player.h"
#include "ui/document/selection.h"
#include "ui/registry/panel.h"
#include "ui/viewport/viewport_guests.h"

namespace fw {
namespace {

constexpr ImU32 kSplineTone = IM_COL32(110, 220, 255, 255);

class SplineHandles : public Panel, public ViewportGuest {
 public:
  SplineHandles(const Selection& selection, const Player& player, ViewportGuests& guests)
      : selection_(selection), player_(player) {
    guests.all.push_back(this);
  }

  bool draw_over(const Sketch& sketch, bool hovered) override;

 private:
  const Selection& selection_;
  const Player& player_;
  std::optional<size_t> held_;
  vec3 grabbed_{0};
  vec2 grabbed_at_{0};
};

float pixels_to(const Sketch& sketch, vec3 point) {
  return glm::distance(sketch.place(point).value_or(vec2(-1e9F)), mouse());
}

/// Draws the curve. If the mouse is on it, returns the point there, and how many of `points` come before that.
std::optional<std::pair<vec3, size_t>> draw_spline(const Sketch& sketch, const mat4& frame, const Places& points) {
  constexpr int kPieces = 256;
  const Spline spline(points);
  std::optional<std::pair<vec3, size_t>> pointed;
  float nearest = em(0.5F);
  size_t passed = 1;
  for (int i = 0; i < kPieces; ++i) {
    const vec3 from = spline.at(static_cast<float>(i) / kPieces);
    const vec3 to = spline.at(static_cast<float>(i + 1) / kPieces);
    sketch.line(transform_point(frame, from), transform_point(frame, to), kSplineTone, 0.1F);
    while (passed + 1 < points.size() && glm::distance(points[passed], from) <= glm::distance(to, from)) ++passed;
    const float distance = pixels_to(sketch, transform_point(frame, to));
    if (distance < nearest) pointed = {to, std::min(passed, points.size())};
    nearest = std::min(nearest, distance);
  }
  return pointed;
}

vec3 in_millimetres(vec3 point) { return glm::clamp(glm::round(point * 1000.0F) / 1000.0F, -1e5F, 1e5F); }

bool SplineHandles::draw_over(const Sketch& sketch, bool hovered) {
  const Emitter* running = selection_.running_emitter(player_);
  if (!ImGui::IsMouseDown(0)) held_.reset();
  if (running == nullptr || selection_.emitter()->placement.path != PathShape::kSpline) return false;
  Places& points = selection_.emitter()->placement.path_points;
  const mat4 frame = running->carrier_frame() * rigid_frame(running->mover().placement().position, vec3(0));
  const auto on_curve = draw_spline(sketch, frame, points);
  std::optional<size_t> pointed;
  for (size_t i = 0; i < points.size(); ++i) {
    const std::optional<vec2> at = sketch.place(transform_point(frame, points[i]));
    if (!at) continue;
    if (hovered && glm::distance(*at, mouse()) < em(0.6F)) pointed = i;
    ImGui::GetWindowDrawList()->AddCircleFilled(im(*at), em(0.36F),
                                                i == pointed || i == held_ ? color::kText : kSplineTone);
    draw_text(*at + vec2(em(0.45F), -em(1.3F)), kSplineTone, std::to_string(i + 1));
    landmarks()[fmt::format("spline point {}", i)] = {*at, *at};
  }
  draw_advice(sketch, "Drag a point. Click the curve to add one, and right-click one to delete it.");

  if (pointed && ImGui::IsMouseClicked(1)) {
    if (points.size() > 2) points.erase(points.begin() + static_cast<std::ptrdiff_t>(*pointed));
    return true;
  }
  if (hovered && ImGui::IsMouseClicked(0)) {
    if (!pointed && on_curve && points.size() < kMaxPlaces) {
      pointed = on_curve->second;
      points.insert(points.begin() + static_cast<std::ptrdiff_t>(*pointed), in_millimetres(on_curve->first));
    }
    held_ = pointed;
    grabbed_ = pointed ? points[*pointed] : vec3(0);
    grabbed_at_ = mouse();
  }
  if (!held_ || *held_ >= points.size()) return false;
  const View& view = sketch.view;
  const vec2 moved = (mouse() - grabbed_at_) *
                     (view.height_at_one_metre * view.depth(transform_point(frame, grabbed_)) / sketch.box.size().y);
  if (mouse() != grabbed_at_)
    points[*held_] = in_millimetres(grabbed_ + (view.right * moved.x - view.up * moved.y) * mat3(frame));
  return true;
}

const bool kSplineHandlesRegistered = register_panel<SplineHandles>({"Spline handles"});

}  // namespace
}  // namespace fw
