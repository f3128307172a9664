#include "ui/viewport/viewport_panel.h"

#include <chrono>

namespace fw {
namespace {

float aspect_of(ivec2 size) { return static_cast<float>(size.x) / static_cast<float>(size.y); }

/// With nothing but maps over the whole picture, the camera has nothing to look at.
bool has_depth(const Preset& preset) {
  return preset.scene.ground.visible || std::ranges::any_of(preset.layers, [](const Layer& layer) {
           return layer.map() == nullptr || layer.map()->placement == MapPlacement::kCard;
         });
}

}  // namespace

void ViewportPanel::frame_fire(Workspace& space) {
  if (space.player.seeking()) return;
  SceneSettings& scene = space.preset().scene;
  const Frame& frame = builder_.build(space.player.effect(), 1, space.find_stream(space.solo_stream));
  frame_bounds(scene.camera, bounds_of(frame), aspect_of(scene.frame_size));
}

void ViewportPanel::draw_tools(Workspace& space) {
  const auto flag = [](const char* icon, const char* hint, bool& on) {
    ImGui::SameLine(0, 0);
    if (icon_button(icon, hint, on)) on = !on;
  };
  const auto handles = [&](const char* icon, const char* hint, GizmoMode mode) {
    if (icon_button(icon, hint, gizmo_.mode == mode)) toggle(mode);
    ImGui::SameLine(0, mode == GizmoMode::kScale ? em() : 0);
  };
  align_right(ImGui::GetFrameHeight() * 7.7F + em());
  ImGui::BeginDisabled(space.sprites() == nullptr);
  handles(ICON_MOVE, "Move the emitter (W)", GizmoMode::kMove);
  handles(ICON_ROTATE, "Turn the emitter (E)", GizmoMode::kTurn);
  handles(ICON_SCALE, "Scale the emitter (R)", GizmoMode::kScale);
  ImGui::EndDisabled();
  if (icon_button(ICON_FRAME, "Frame the fire (F)")) frame_fire(space);
  flag(ICON_GRID, "Metre grid (G)", space.preferences.grid);
  flag(ICON_PERSON, "A person, for scale (H)", space.preferences.silhouette);
  flag(ICON_BUG, "Emitter shapes (more under View)", space.show_emitters);
}

/// Trades pixels for frame rate, a notch at a time and only after several frames agree.
void ViewportPanel::adapt_scale(double milliseconds) {
  constexpr float kNotch = 0.125F;
  constexpr float kCoarsest = 0.375F;
  slow_frames_ = milliseconds > (scale_ > 0.5F ? 75 : 130)  ? std::max(slow_frames_, 0) + 1
                 : milliseconds < (scale_ < 0.5F ? 80 : 50) ? std::min(slow_frames_, 0) - 1
                                                            : 0;
  if (slow_frames_ < 4 && slow_frames_ > -12) return;
  scale_ = std::clamp(scale_ + (slow_frames_ > 0 ? -kNotch : kNotch), kCoarsest, 1.0F);
  slow_frames_ = 0;
}

void ViewportPanel::update_picture(Workspace& space, ivec2 size, bool transparent) {
  if (space.player.seeking()) return;
  const bool moving = space.player.playing() || ImGui::IsMouseDragging(0) || steering_;
  const float chosen = space.preferences.preview_scale;
  space.drawn_scale = !moving ? 1 : chosen > 0 ? chosen : scale_;
  const Shown wanted{space.opened_count,
                     space.player.revision(),
                     space.find_stream(space.solo_stream),
                     glm::max(ivec2(vec2(size) * space.drawn_scale + 0.5F), 1),
                     space.debug_view,
                     moving,
                     transparent};
  if (wanted == shown_) return;
  shown_ = wanted;
  const auto start = std::chrono::steady_clock::now();
  space.guarded("The picture could not be drawn", [&] {
    builder_.with_ground = !transparent;
    const Frame& frame = builder_.build(space.player.effect(), space.player.moment(), wanted.solo);
    const gl::Target& result = space.renderer.render(
        frame, {wanted.size, transparent ? Output::kStraight : Output::kOverBackdrop, wanted.draft, wanted.debug});
    if (!frame.problems.empty()) space.tell(frame.problems[0]);
    picture_.begin(wanted.size);
    picture_.copy_from(result);
  });
  glFinish();
  const double milliseconds =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  space.draw_ms += (milliseconds - space.draw_ms) * (moving ? 0.2 : 1);
  if (moving) adapt_scale(milliseconds);
}

bool ViewportPanel::draw_overlays(Workspace& space, const Box& box, bool hovered) {
  const Effect& effect = space.player.effect();
  const SceneSettings& scene = effect.preset().scene;
  const Sketch sketch{View(scene.camera, box.size().x / box.size().y), box};
  if (!has_depth(effect.preset())) return false;
  if (space.preferences.grid) draw_metre_grid(sketch, scene.camera);
  if (space.preferences.silhouette) {
    draw_silhouette(
        sketch, std::max(scene.camera.distance * sketch.view.height_at_one_metre * sketch.view.aspect * 0.3F, 0.32F));
  }
  const SpriteLayer* selected = space.running_sprites();
  for (size_t i = 0; i < effect.preset().layers.size(); ++i) {
    const SpriteSettings* settings = effect.preset().layers[i].sprites();
    if (settings == nullptr) continue;
    const Emitter& emitter = effect.sprites(i).system.emitter();
    const bool mine = &effect.sprites(i) == selected;
    if (space.show_emitters || (mine && gizmo_.mode != GizmoMode::kOff)) {
      draw_emitter(sketch, emitter, settings->emitter,
                   mine ? IM_COL32(110, 220, 255, 255) : IM_COL32(170, 170, 180, 150));
    }
    if (space.show_normals && mine)
      draw_normals(sketch, emitter, settings->motion.space, scene.camera.distance * 0.025F);
  }
  return selected != nullptr &&
         gizmo_.edit(sketch, selected->system.emitter().carrier_frame(), space.sprites()->emitter.placement, hovered);
}

void ViewportPanel::move_camera(Workspace& space, const Box& box, bool hovered) {
  const ImGuiIO& io = ImGui::GetIO();
  Camera& camera = space.preset().scene.camera;
  if (!has_depth(space.preset())) return;
  if (hovered && io.MouseWheel != 0) zoom(camera, std::pow(0.9F, io.MouseWheel));
  const vec2 drag = to_vec2(io.MouseDelta) / box.size().y;
  if (!steering_ || ImGui::IsItemActivated() || drag == vec2(0)) return;
  io.MouseDown[0] && !io.KeyShift ? orbit(camera, drag) : pan(camera, drag);
}

void ViewportPanel::draw(Workspace& space, const Box& room, const ViewportGuests& guests) {
  const Preset& shown = space.player.effect().preset();
  const float aspect = aspect_of(shown.scene.frame_size);
  const Box box =
      room.fitted(guests.crowded && has_depth(shown) ? std::min(aspect, room.size().x / room.size().y) : aspect);
  landmarks()["viewport"] = box;
  update_picture(space, ivec2(box.size() * to_vec2(ImGui::GetIO().DisplayFramebufferScale)), guests.under != nullptr);
  if (guests.under) guests.under(box);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  if (picture_.size().x > 0)
    list.AddImage(texture_id(picture_.texture().id()), im(box.low), im(box.high), {0, 1}, {1, 0});
  ImGui::SetCursorScreenPos(im(room.low));
  ImGui::InvisibleButton(
      "viewport", im(room.size()),
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  const bool hovered = ImGui::IsItemHovered();
  list.PushClipRect(im(box.low), im(box.high), true);
  const bool on_guest =
      guests.over({View(space.player.effect().preset().scene.camera, box.size().x / box.size().y), box}, hovered);
  const bool on_handle = draw_overlays(space, box, hovered && !on_guest) || on_guest;
  list.PopClipRect();
  const bool on_views = map_views_.draw(space, box, hovered && !steering_);
  steering_ = ImGui::IsItemActive() && (ImGui::IsItemActivated() ? !on_handle && !on_views : steering_);
  move_camera(space, box, hovered);
  if (space.debug_view == DebugView::kOverdraw) {
    draw_text(box.low + em(0.6F), color::kText, "Quads over a pixel: blue 1, green 8, yellow 32, red 128, white 512");
  }
}

}  // namespace fw
