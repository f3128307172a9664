#include "ui/tools/inspector_panel.h"

#include <utility>

#include "core/effect/timing.h"
#include "ui/actions/asset_actions.h"
#include "ui/tools/big_controls.h"
#include "ui/widgets/basics.h"

namespace fw {
namespace {

void draw_notices(Workspace& space) {
  const Effect& effect = space.player.effect();
  const std::string prefix = space.layer() != nullptr ? fmt::format("/layers/{}/", *space.selected) : "/backdrop/";
  for (const std::string& problem : effect.problems()) {
    if (problem.starts_with(prefix)) paragraph(ICON_WARNING "  " + problem.substr(prefix.size()), color::kDanger);
  }
  if (space.layer() == nullptr) {
    for (const std::string& note : loop_notes(effect)) paragraph(note);
  }
}

void draw_layer_form(Workspace& space, const std::string& search) {
  Layer defaults = default_layer_like(*space.layer());
  const SpriteSettings* sprites = space.sprites();
  const EmitterShape shape = sprites != nullptr ? sprites->emitter.shape : EmitterShape::kPoint;
  param_form(describe(*space.layer()), describe(defaults), selection_hooks(space), search, sprites != nullptr ? 2 : 3);
  // The same key names a mesh or a picture, and neither serves as the other.
  if (sprites == nullptr || sprites->emitter.shape == shape) return;
  std::string& file = space.sprites()->emitter.file;
  if (sprites->emitter.shape == EmitterShape::kMesh && (file.empty() || file == "builtin:glow")) file = "builtin:logs";
  if (sprites->emitter.shape == EmitterShape::kImage && (file.empty() || file.starts_with(kBuiltinPrefix)))
    file = "builtin:glow";
}

}  // namespace

void InspectorPanel::draw(Workspace& space) {
  draw_big_controls(space);
  heading(space.layer() != nullptr ? space.layer()->name : "Scene");
  if (const SpriteLayer* running = space.running_sprites()) {
    const SpriteSystem& system = running->system;
    const bool full = system.live() == static_cast<size_t>(system.settings().capacity);
    const std::string count = fmt::format("{} alive{}", system.live(), full ? ", pool full" : "");
    align_right(ImGui::CalcTextSize(count.c_str()).x);
    text(count, full ? color::kAccent : color::kDim);
    if (full) tooltip("New sprites replace the oldest. Raise Capacity, under Births and timing, to let them live on.");
  }
  if (std::exchange(focus_search_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(search_.empty() ? -1 : -ImGui::GetFrameHeight() * 1.1F);
  ImGui::InputTextWithHint("##search", ICON_SEARCH "  Search parameters (Ctrl+F)", &search_,
                           ImGuiInputTextFlags_AutoSelectAll);
  landmark("search");
  if (!search_.empty()) {
    ImGui::SameLine(0, 0);
    if (icon_button(ICON_CLOSE, "Clear the search")) search_.clear();
  }
  draw_notices(space);
  ImGui::BeginChild(space.layer() == nullptr ? "scene" : space.sprites() != nullptr ? "sprites" : "map");
  if (space.layer() != nullptr) {
    draw_layer_form(space, search_);
  } else {
    Preset defaults;
    defaults.scene = scene_defaults(space.preset().scene.blend_space);
    param_form(describe(space.preset()), describe(defaults), selection_hooks(space), search_, 5);
  }
  ImGui::EndChild();
}

}  // namespace fw
