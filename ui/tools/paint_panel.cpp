#include "ui/tools/paint_panel.h"

#include <imgui_internal.h>

#include "core/emitters/placement.h"
#include "ui/actions/file_actions.h"
#include "ui/widgets/param_form.h"

namespace fw {
namespace {

FireMapSettings* paintable(Workspace& space) {
  FireMapSettings* map = space.layer() != nullptr ? space.layer()->map() : nullptr;
  return map != nullptr && map->placement != MapPlacement::kTextureOnly ? map : nullptr;
}

/// Where a map lies in the viewport. Places on it are in shares of it, from its top left.
class Canvas {
 public:
  Canvas(const FireMapSettings& map, const Sketch& sketch)
      : sketch_(sketch),
        on_screen_(map.placement == MapPlacement::kScreen),
        across_((map.card.face_camera ? sketch.view.right : rotation_matrix({0, map.card.turn, 0})[0]) *
                map.card.size.x),
        down_(0, -map.card.size.y, 0),
        corner_(map.card.position - across_ / 2.0F - down_) {}

  vec2 pixel_of(vec2 place) const {
    return on_screen_ ? sketch_.box.at(place)
                      : sketch_.place(corner_ + across_ * place.x + down_ * place.y).value_or(sketch_.box.low);
  }

  vec2 place_of(vec2 pixel) const {
    if (on_screen_) return sketch_.box.share_of(pixel);
    const vec3 ray = sketch_.view.ray(sketch_.box.share_of(pixel));
    const mat3 axes(across_, down_, -ray);
    return std::abs(glm::determinant(axes)) > 1e-12F ? vec2(glm::inverse(axes) * (sketch_.view.eye - corner_))
                                                     : vec2(-1);
  }

 private:
  const Sketch& sketch_;
  bool on_screen_;
  vec3 across_;
  vec3 down_;
  vec3 corner_;
};

}  // namespace

void PaintPanel::draw(Workspace& space) {
  FireMapSettings* map = paintable(space);
  if (map == nullptr) {
    paragraph("Select a fire map that fills the picture or stands on a card, to paint fuel and obstacles on it.");
    if (button("New painting", "Starts a preset with an empty map to paint on.")) new_painting(space);
    return;
  }
  constexpr std::array kBrushes{ICON_FIRE "  Fuel", ICON_BLOCK "  Obstacle", ICON_ERASER "  Eraser"};
  for (size_t i = 0; i < kBrushes.size(); ++i) {
    if (tab(kBrushes[i], brush_.brush == static_cast<Brush>(i))) brush_.brush = static_cast<Brush>(i);
    ImGui::SameLine(0, 0);
  }
  align_right(em(6));
  ImGui::BeginDisabled(map->strokes.empty());
  if (button(ICON_TRASH "  Clear", "Removes every stroke.", em(6))) map->strokes.clear();
  ImGui::EndDisabled();
  ImGui::Spacing();
  ImGui::BeginChild("brush", {std::min(em(24), remaining_room().size().x), 0});
  Stroke standard;
  param_row(*describe(brush_).find("radius"), *describe(standard).find("radius"));
  bool alone = map->source.from == FuelSource::kPainting;
  if (ImGui::Checkbox("Only the painting burns", &alone))
    map->source.from = alone ? FuelSource::kPainting : FuelSource::kBottom;
  paragraph("Drag in the picture to paint. The painting is saved with the preset.");
  ImGui::EndChild();
}

void PaintPanel::update_picture(const FuelMask& mask, const FireMapSettings& map) {
  if (!picture_.empty() && pictured_.first == map.strokes && pictured_.second == map.size) return;
  pictured_ = {map.strokes, map.size};
  Image image(mask.obstacles.empty() ? ivec2(1) : mask.obstacles.size());
  for (size_t i = 0; i < mask.obstacles.pixels.size(); ++i) {
    image.pixels[i] = mask.obstacles.pixels[i] != 0
                          ? Rgba{90, 150, 220, 150}
                          : Rgba{255, 190, 120, static_cast<uint8_t>(mask.fuel.pixels[i] / 5)};
  }
  picture_.set(image);
}

bool PaintPanel::paint(Workspace& space, const Sketch& sketch, bool hovered) {
  FireMapSettings* map = paintable(space);
  const std::optional<size_t> running = map != nullptr ? space.find_stream(space.layer()->stream) : std::nullopt;
  if (!running || space.player.seeking()) return false;
  const Canvas canvas(*map, sketch);
  update_picture(space.player.effect().map(*running).map.mask(),
                 *space.player.effect().preset().layers[*running].map());
  picture_.draw_quad(
      {canvas.pixel_of({0, 0}), canvas.pixel_of({1, 0}), canvas.pixel_of({1, 1}), canvas.pixel_of({0, 1})});

  const vec2 place = glm::round(glm::clamp(canvas.place_of(mouse()), -1.0F, 2.0F) * 1000.0F) / 1000.0F;
  if (hovered)
    ImGui::GetWindowDrawList()->AddCircle(
        im(mouse()), glm::distance(canvas.pixel_of(place), canvas.pixel_of(place + vec2(0, brush_.radius))),
        color::kText, 32);
  if (ImGui::IsItemActivated()) drawing_ = ImGui::IsMouseDown(0) && !ImGui::GetIO().KeyShift;
  drawing_ = drawing_ && ImGui::IsItemActive();
  if (!drawing_) return false;
  if (ImGui::IsItemActivated() || map->strokes.empty() || map->strokes.back().points.size() == kMaxPoints) {
    drawing_ = map->strokes.size() < kMaxStrokes;
    drawing_ ? map->strokes.push_back({brush_.brush, brush_.radius, {place}})
             : space.tell(fmt::format("A painting holds {} strokes at most.", kMaxStrokes));
  } else if (Points& points = map->strokes.back().points;
             glm::distance(points.back(), place) > std::max(brush_.radius / 4, 0.002F)) {
    points.push_back(place);
  }
  return true;
}

}  // namespace fw
