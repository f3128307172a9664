// The list of layers, in drawing order, under the scene's own row.
#include <utility>

#include "ui/document/clipboard.h"
#include "ui/document/document.h"
#include "ui/document/layer_edits.h"
#include "ui/document/player.h"
#include "ui/document/selection.h"
#include "ui/registry/navigation.h"
#include "ui/registry/panel.h"
#include "ui/widgets/basics.h"

namespace fw {
namespace {

class LayersPanel : public Panel {
 public:
  LayersPanel(Document& document, Selection& selection, const Player& player, Dialogs& dialogs,
              const Navigation& navigation)
      : document_(document), selection_(selection), player_(player), dialogs_(dialogs), navigation_(navigation) {}

  void draw() override;
  void list_commands(Commands& commands) override;

 private:
  void start_renaming();
  void add_layer(const Layer& layer, size_t index);
  void draw_scene_row();
  void list_new_layers(Commands& commands);
  void duplicate_selected();
  void copy_selected();
  void delete_selected();
  void draw_row(size_t index);
  void draw_name(size_t index, float width);

  Document& document_;
  Selection& selection_;
  const Player& player_;
  Dialogs& dialogs_;
  const Navigation& navigation_;

  std::optional<size_t> renaming_;
  std::string typed_name_;
  bool focus_name_ = false;
};

const char* icon_of(const Layer& layer) {
  static constexpr std::array kRoleIcons{ICON_FIRE, ICON_CLOUD, ICON_SUN, ICON_BOLT};
  return by_kind(
      layer.settings, [](const FireMapSettings& /*unused*/) -> const char* { return ICON_GRID; },
      [](const SpriteSettings& sprites) { return kRoleIcons[static_cast<size_t>(sprites.role)]; });
}

void LayersPanel::add_layer(const Layer& layer, size_t index) {
  dialogs_.guarded("The layer was not added", [&] {
    insert_layer(document_.preset, layer, index);
    selection_.index = index;
    selection_.solo_stream.reset();
  });
}

void draw_row_background(const Box& row, bool selected) {
  if (!selected && !(ImGui::IsWindowHovered() && row.holds(mouse()))) return;
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(row.low), im(row.high), selected ? color::kControl : color::kRaised, em(0.25F));
  if (selected) list.AddRectFilled(im(row.low), {row.low.x + em(0.19F), row.high.y}, color::kAccent, em(0.1F));
}

Box next_row() {
  const Box room = remaining_room();
  return {room.low, {room.high.x, room.low.y + ImGui::GetFrameHeight()}};
}

void LayersPanel::draw_scene_row() {
  const Box row = next_row();
  draw_row_background(row, selection_.layer() == nullptr);
  if (ImGui::InvisibleButton("scene", im(row.size()))) selection_.index.reset();
  landmark("Scene row");
  tooltip("Wind, exposure, backdrop, ground, camera and time.");
  draw_text_in({row.low + vec2(em(0.55F), 0), row.high}, 0, color::kText, ICON_GLOBE "  Scene");
}

void LayersPanel::list_new_layers(Commands& commands) {
  const auto offer = [&](const Layer& layer, bool behind) {
    commands.add(layer.name, icon_of(layer), "",
                 [this, layer, behind] { add_layer(layer, behind ? 0 : document_.preset.layers.size()); });
  };
  const auto offer_sprites = [&](const SpriteSettings& /*unused*/) {
    // Smoke goes behind the flames, where it does not dull them.
    for (const Role role : {Role::kFire, Role::kSmoke, Role::kGlow, Role::kSpark})
      offer(new_sprite_layer(role), role == Role::kSmoke);
  };
  const auto offer_map = [&](const FireMapSettings& /*unused*/) {
    // A new card stands behind the sprites, so it is drawn before them.
    const Layer map = new_map_layer(document_.preset);
    offer(map, !fills_screen(map));
  };
  std::vector<LayerSettings> kinds = default_settings();
  std::ranges::reverse(kinds);
  for (const LayerSettings& kind : kinds) by_kind(kind, offer_map, offer_sprites);
}

void LayersPanel::duplicate_selected() {
  if (selection_.layer() != nullptr) add_layer(Layer(*selection_.layer()), *selection_.index + 1);
}

void LayersPanel::copy_selected() {
  ImGui::SetClipboardText(copy_layer(document_.preset, *selection_.index).c_str());
  dialogs_.tell("Copied " + selection_.layer()->name);
}

void LayersPanel::delete_selected() {
  if (selection_.layer() == nullptr) return;
  delete_layer(document_.preset, *selection_.index);
  if (selection_.layer() == nullptr && *selection_.index > 0) --*selection_.index;
}

void LayersPanel::start_renaming() {
  if (selection_.layer() == nullptr) return;
  renaming_ = selection_.index;
  typed_name_ = selection_.layer()->name;
  focus_name_ = true;
}

void LayersPanel::draw_name(size_t index, float width) {
  const Layer& layer = document_.preset.layers[index];
  if (renaming_ == index) {
    if (std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(width);
    ImGui::InputText("##name", &typed_name_, ImGuiInputTextFlags_AutoSelectAll);
    if (!ImGui::IsItemDeactivated()) return;
    if (typed_name_.size() <= kMaxTextBytes) rename_layer(document_.preset, index, typed_name_);
    renaming_.reset();
    return;
  }
  ImGui::InvisibleButton("row", {width, ImGui::GetFrameHeight()});
  landmark("layer " + layer.name);
  const Box box = last_item();
  if (ImGui::IsItemClicked(0) || ImGui::IsItemClicked(1)) selection_.index = index;
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0)) start_renaming();
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0) && selection_.layer() != nullptr) {
    // The item keeps its place in the list while the layer, which is the selection, travels.
    const int rows = static_cast<int>(std::floor((mouse().y - box.low.y) / ImGui::GetFrameHeightWithSpacing()));
    const size_t to =
        std::clamp(static_cast<int>(index) + rows, 0, static_cast<int>(document_.preset.layers.size()) - 1);
    selection_.deferred = [this, to] { move_layer(document_.preset, *std::exchange(selection_.index, to), to); };
  }
  const std::optional<size_t> solo = player_.find_stream(selection_.solo_stream);
  draw_text_in({box.low + vec2(em(0.55F), 0), box.high}, 0,
               (solo ? solo == index : layer.visible) ? color::kText : color::kDim,
               icon_of(layer) + ("  " + layer.name));
  if (!ImGui::BeginPopupContextItem("layer menu")) return;
  if (menu_item("Rename", "F2")) start_renaming();
  if (menu_item("Duplicate", "Ctrl+D")) selection_.deferred = [this] { duplicate_selected(); };
  if (menu_item("Copy", "Ctrl+C")) copy_selected();
  if (menu_item("Delete", "Del")) selection_.deferred = [this] { delete_selected(); };
  ImGui::EndPopup();
}

void LayersPanel::draw_row(size_t index) {
  Layer& layer = document_.preset.layers[index];
  const Box row = next_row();
  ImGui::PushID(static_cast<int>(index));
  draw_row_background(row, selection_.index == index);
  draw_name(index, std::max(row.size().x - ImGui::GetFrameHeight() * 2.2F, 1.0F));
  ImGui::SameLine(0, 0);
  const bool soloed = selection_.solo_stream == layer.stream;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, soloed || row.holds(mouse()) ? 1 : 0.3F);
  if (icon_button(ICON_SOLO, "Show this layer alone", soloed))
    selection_.solo_stream = soloed ? std::nullopt : std::optional(layer.stream);
  ImGui::PopStyleVar();
  landmark("solo " + layer.name);
  ImGui::SameLine(0, 0);
  if (icon_button(layer.visible ? ICON_EYE : ICON_EYE_OFF, "Show or hide")) layer.visible = !layer.visible;
  landmark("eye " + layer.name);
  ImGui::PopID();
}

void LayersPanel::draw() {
  heading("Layers");
  align_right(ImGui::GetFrameHeight() * 3.3F);
  if (icon_button(ICON_PLUS, "Add a layer")) ImGui::OpenPopup("add");
  ImGui::BeginDisabled(selection_.layer() == nullptr);
  ImGui::SameLine(0, 0);
  if (icon_button(ICON_CLONE, "Duplicate the layer (Ctrl+D)")) duplicate_selected();
  ImGui::SameLine(0, 0);
  if (icon_button(ICON_TRASH, "Delete the layer (Del)")) delete_selected();
  ImGui::EndDisabled();
  if (ImGui::BeginPopup("add")) {
    Commands layers;
    list_new_layers(layers);
    for (const Command& layer : layers.all()) {
      if (menu_item(layer.name, nullptr, false, true, layer.icon)) layer.run();
    }
    ImGui::EndPopup();
  }
  ImGui::BeginChild("rows");
  draw_scene_row();
  for (size_t i = 0; i < document_.preset.layers.size(); ++i) draw_row(i);
  if (document_.preset.layers.empty()) paragraph("Add a layer with the + above.");
  ImGui::EndChild();
}

void LayersPanel::list_commands(Commands& commands) {
  const bool on_layer = navigation_.on_effect() && selection_.layer() != nullptr;
  commands.section({"Edit", 20});
  commands.add("Copy layer", ICON_CLONE, "Ctrl+C", [this] { copy_selected(); }).when(on_layer);
  commands.section({"Edit", 30, "Add layer", ICON_PLUS});
  list_new_layers(commands);
  commands.section({"Edit", 31});
  commands.add("Duplicate layer", ICON_CLONE, "Ctrl+D", [this] { duplicate_selected(); }).when(on_layer);
  commands.add("Rename layer", ICON_EDIT, "F2", [this] { start_renaming(); }).when(on_layer);
  commands.add("Delete layer", ICON_TRASH, "Del", [this] { delete_selected(); }).when(on_layer);
}

const bool kLayersRegistered = register_panel<LayersPanel>({"Layers", ICON_BARS, "", Place::kTopLeft});

}  // namespace
}  // namespace fw
