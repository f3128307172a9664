#include "ui/shell/studio.h"

#include <imgui_internal.h>

#include <chrono>

#include "ui/actions/dropped_files.h"
#include "ui/shell/hints.h"
#include "ui/shell/menu_bar.h"
#include "ui/shell/question_dialog.h"
#include "ui/shell/safekeeping.h"
#include "ui/shell/status_bar.h"
#include "ui/tools/transport_panel.h"

namespace fw {
namespace {

/// Notches of the wheel that follow each other this closely are one edit.
constexpr double kScrollPause = 0.4;

/// Splits `box` along `axis` with a draggable gap. `size` is that of the first part, or of the second if `from_end`,
/// in font heights; `least` are the smallest sizes of that part and of the other.
std::pair<Box, Box> split_box(const char* name, const Box& box, int axis, float& size, bool from_end, vec2 least) {
  const float gap = std::round(em(0.25F));
  const float most = std::max(box.size()[axis] / em() - least.y, least.x);
  const float pixels = std::round(em(std::clamp(size, least.x, most)));
  Box first = box;
  Box second = box;
  Box bar = box;
  first.high[axis] = bar.low[axis] = from_end ? box.high[axis] - pixels - gap : box.low[axis] + pixels;
  second.low[axis] = bar.high[axis] = bar.low[axis] + gap;
  if (const float dragged = splitter(name, bar, axis); dragged != 0) {
    size = std::clamp((pixels + (from_end ? -dragged : dragged)) / em(), least.x, most);
  }
  return {first, second};
}

/// Cuts a bar for one line of controls off the top of `box`.
Box take_bar(Box& box) {
  const Box bar{box.low, {box.high.x, box.low.y + ImGui::GetFrameHeight() + 2 * std::round(em(0.4F))}};
  box.low.y = bar.high.y;
  return bar;
}

}  // namespace

Studio::Studio(Preferences preferences, const fs::path& autosave_folder)
    : space({gallery_preset("campfire"), {}}, std::move(preferences), autosave_folder) {
  space.gallery_name = "campfire";
  space.tell("Drop a sheet, footage, a palette or a mesh on the window.");
  offer_recovery(space);
}

void Studio::drop(const fs::path& path) {
  space.guarded("The file was not used", [&] { use_dropped_file(space, panels_, path); });
}

bool Studio::animating() const {
  const bool stage_moves =
      space.mode == Mode::kImport
          ? panels_.import.animating()
          : space.mode == Mode::kCombustion || space.player.playing() ||
                (space.mode == Mode::kScene && (panels_.viewport.wants_refining() || panels_.compare.busy())) ||
                (space.mode == Mode::kVariations && panels_.variations.busy());
  return stage_moves || space.player.seeking() || space.autosave.behind() || panels_.import.busy() ||
         panels_.combustion.busy() || panels_.exports.busy() || panels_.reference.busy();
}

void Studio::draw_left(const Box& box) {
  const auto [top, bottom] = split_box("layers splitter", box, 1, space.preferences.layers_height, false, {6, 8});
  begin_panel("layers", top);
  panels_.layers.draw(space);
  ImGui::End();
  begin_panel("gallery", bottom);
  space.guarded("The preset was not opened", [&] { panels_.gallery.draw(space); });
  ImGui::End();
}

void Studio::draw_tools() {
  tabs(space.tool, {"Palette", "Curves", "Clip", "Timeline", "Paint", "Compare", "Reference", "Profiler"});
  ImGui::Spacing();
  ImGui::BeginChild("tool", {0, 0}, false, ImGuiWindowFlags_NoScrollbar);
  switch (space.tool) {
    case Tool::kPalette: panels_.palette.draw(space); break;
    case Tool::kCurves: panels_.curves.draw(space); break;
    case Tool::kClip: panels_.clip.draw(space); break;
    case Tool::kTimeline: panels_.timeline.draw(space); break;
    case Tool::kPaint: panels_.paint.draw(space); break;
    case Tool::kCompare: panels_.compare.draw(space); break;
    case Tool::kReference: panels_.reference.draw(space); break;
    case Tool::kProfiler: panels_.profiler.draw(space); break;
  }
  ImGui::EndChild();
}

void Studio::draw_scene() {
  ViewportGuests guests{panels_.reference.lies_beside()};
  if (panels_.reference.lies_under())
    guests.under = [this](const Box& box) { panels_.reference.draw_under(space, box); };
  guests.over = [this](const Sketch& sketch, bool hovered) {
    return panels_.compare.draw_wipe(space, sketch.box, hovered) ||
           (space.tool == Tool::kPaint && panels_.paint.paint(space, sketch, hovered));
  };
  panels_.viewport.draw(space, panels_.reference.draw_beside(space, remaining_room()), guests);
}

void Studio::draw_middle(const Box& box) {
  Box stage = box;
  begin_panel("modes", take_bar(stage));
  tabs(space.mode, {ICON_FIRE "  Effect", ICON_RANDOM "  Variations", ICON_EXPORT "  Export", ICON_FILM "  Import",
                    ICON_FLASK "  Combustion"});
  if (space.mode == Mode::kScene) panels_.viewport.draw_tools(space);
  ImGui::End();
  if (space.mode == Mode::kScene) {
    auto [above, tools] = split_box("tools splitter", stage, 1, space.preferences.tools_height, true,
                                    {space.tool == Tool::kTimeline ? 16 : 12.5F, 14});
    stage = above;
    stage.high.y -= Box(take_bar(above)).size().y;
    begin_panel("transport", {stage.at({0, 1}), above.high});
    draw_transport(space);
    ImGui::End();
    begin_panel("tools", tools);
    draw_tools();
    ImGui::End();
  }
  if (space.mode == Mode::kScene) stage = draw_hint(space, stage);
  if (space.deferred) space.guarded("That did not work", std::exchange(space.deferred, {}));
  // The stage comes last, so that an edit shows in the frame in which it was made.
  space.follow_edits();
  begin_panel("stage", stage, color::kGap, false);
  switch (space.mode) {
    case Mode::kScene: draw_scene(); break;
    case Mode::kVariations: panels_.variations.draw_stage(space); break;
    case Mode::kExport: panels_.exports.draw_stage(space); break;
    case Mode::kImport: panels_.import.draw_stage(space); break;
    case Mode::kCombustion: panels_.combustion.draw_stage(); break;
  }
  ImGui::End();
}

void Studio::draw_right(const Box& box) {
  begin_panel("inspector", box);
  space.guarded("That did not work", [&] {
    switch (space.mode) {
      case Mode::kScene: panels_.inspector.draw(space); break;
      case Mode::kVariations: panels_.variations.draw_settings(space); break;
      case Mode::kExport: panels_.exports.draw_settings(space); break;
      case Mode::kImport: panels_.import.draw_settings(space); break;
      case Mode::kCombustion: panels_.combustion.draw_settings(space); break;
    }
  });
  ImGui::End();
}

/// A drag, or the typing of one value, is one step of the history however long it takes.
void Studio::commit_when_done() {
  if (ImGui::GetIO().MouseWheel != 0) scrolled_at_ = ImGui::GetTime();
  const ImGuiID active = ImGui::GetActiveID();
  const bool moved_on = last_active_ != 0 && active != last_active_;
  if (moved_on || (active == 0 && ImGui::GetTime() - scrolled_at_ > kScrollPause)) space.document.commit();
  last_active_ = active;
}

void Studio::advance_player() {
  const auto start = std::chrono::steady_clock::now();
  if (space.mode == Mode::kScene || space.player.seeking()) space.player.advance(ImGui::GetIO().DeltaTime);
  const double milliseconds =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  if (space.player.playing()) space.simulate_ms += (milliseconds - space.simulate_ms) * 0.1;
}

void Studio::draw() {
  panels_.import.update(space);
  panels_.combustion.update(space);
  panels_.exports.update(space);
  panels_.reference.update(space);
  advance_player();
  const float top = draw_menu_bar(space, panels_);
  space.follow_edits();
  const vec2 screen = to_vec2(ImGui::GetIO().DisplaySize);
  const Box body{{0, top}, {screen.x, screen.y - std::round(em(1.6F))}};
  const auto [left, rest] = split_box("left splitter", body, 0, space.preferences.left_width, false, {9, 58});
  const auto [middle, right] = split_box("right splitter", rest, 0, space.preferences.right_width, true, {19, 39});
  draw_left(left);
  draw_right(right);
  draw_middle(middle);
  begin_panel("status", {body.at({0, 1}), screen}, color::kGap, false);
  draw_status_bar(space);
  ImGui::End();
  space.guarded("That did not work", [&] { space.browser.draw(); });
  draw_question(space);
  commit_when_done();
  keep_work_safe(space);
}

}  // namespace fw
