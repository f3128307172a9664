// The parameters of the selected layer, or of the scene.
#include <utility>

#include "core/effect/timing.h"
#include "ui/actions/asset_actions.h"
#include "ui/document/document.h"
#include "ui/document/player.h"
#include "ui/document/selection.h"
#include "ui/registry/navigation.h"
#include "ui/registry/panel.h"
#include "ui/tools/big_controls.h"
#include "ui/widgets/basics.h"

namespace fw {
namespace {

class InspectorPanel : public Panel {
 public:
  InspectorPanel(Document& document, const Selection& selection, const Player& player, AssetActions& assets,
                 Navigation& navigation)
      : document_(document), selection_(selection), player_(player), assets_(assets), navigation_(navigation) {}

  void draw() override;
  void list_commands(Commands& commands) override;

 private:
  void draw_notices();
  void draw_layer_form(const std::string& search);
  Document& document_;
  const Selection& selection_;
  const Player& player_;
  AssetActions& assets_;
  Navigation& navigation_;

  bool focus_search_ = false;
};

void InspectorPanel::draw_notices() {
  const Effect& effect = player_.effect();
  const std::string prefix =
      selection_.layer() != nullptr ? fmt::format("/layers/{}/", *selection_.index) : "/backdrop/";
  for (const std::string& problem : effect.problems()) {
    if (problem.starts_with(prefix) && !player_.assets().loading())
      paragraph(ICON_WARNING "  " + problem.substr(prefix.size()), color::kDanger);
  }
  if (selection_.layer() == nullptr) {
    for (const std::string& note : loop_notes(effect)) paragraph(note);
  }
}

void InspectorPanel::draw_layer_form(const std::string& search) {
  Layer defaults = default_layer_like(*selection_.layer());
  const SpriteSettings* sprites = selection_.sprites();
  const EmitterShape shape = sprites != nullptr ? sprites->emitter.shape : EmitterShape::kPoint;
  param_form(describe(*selection_.layer()), describe(defaults), assets_.form_hooks(), search,
             sprites != nullptr ? 2 : 3);
  // The same key names a mesh or a picture, and neither serves as the other.
  if (sprites == nullptr || sprites->emitter.shape == shape) return;
  std::string& file = selection_.sprites()->emitter.file;
  if (sprites->emitter.shape == EmitterShape::kMesh && (file.empty() || file == "builtin:glow")) file = "builtin:logs";
  if (sprites->emitter.shape == EmitterShape::kImage && (file.empty() || file.starts_with(kBuiltinPrefix)))
    file = "builtin:glow";
}

void InspectorPanel::draw() {
  std::string& search = navigation_.parameter_search;
  draw_big_controls(document_.preset);
  heading(selection_.layer() != nullptr ? selection_.layer()->name : "Scene");
  if (const SpriteLayer* running = selection_.running_sprites(player_)) {
    const SpriteSystem& system = running->system;
    const bool full = system.live() == static_cast<size_t>(system.settings().capacity);
    const std::string count = fmt::format("{} alive{}", system.live(), full ? ", pool full" : "");
    align_right(ImGui::CalcTextSize(count.c_str()).x);
    text(count, full ? color::kAccent : color::kDim);
    if (full) tooltip("New sprites replace the oldest. Raise Capacity, under Births and timing, to let them live on.");
  }
  if (std::exchange(focus_search_, false)) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(search.empty() ? -1 : -ImGui::GetFrameHeight() * 1.1F);
  ImGui::InputTextWithHint("##search", ICON_SEARCH "  Search parameters (Ctrl+F)", &search,
                           ImGuiInputTextFlags_AutoSelectAll);
  landmark("search");
  if (!search.empty()) {
    ImGui::SameLine(0, 0);
    if (icon_button(ICON_CLOSE, "Clear the search")) search.clear();
  }
  draw_notices();
  ImGui::BeginChild(selection_.layer() == nullptr ? "scene" : selection_.layer()->type_name());
  if (selection_.layer() != nullptr) {
    draw_layer_form(search);
  } else {
    Preset defaults;
    defaults.scene = scene_defaults(document_.preset.scene.blend_space);
    param_form(describe(document_.preset), describe(defaults), assets_.form_hooks(), search, 5);
  }
  ImGui::EndChild();
}

void InspectorPanel::list_commands(Commands& commands) {
  commands.section({"Edit", 50});
  commands.add("Search parameters", ICON_SEARCH, "Ctrl+F", [this] { focus_search_ = true; })
      .when(navigation_.on_effect());
}

const bool kInspectorRegistered = register_panel<InspectorPanel>({"Inspector", ICON_SLIDERS, "", Place::kInspector});

}  // namespace
}  // namespace fw
