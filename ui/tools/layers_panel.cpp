#include "ui/tools/layers_panel.h"

#include <utility>

#include "ui/document/clipboard.h"
#include "ui/document/layer_edits.h"
#include "ui/widgets/basics.h"

namespace fw {
namespace {

constexpr std::array kRoleIcons{ICON_FIRE, ICON_CLOUD, ICON_SUN, ICON_BOLT};

void add_layer(Workspace& space, const Layer& layer, size_t index) {
  space.guarded("The layer was not added", [&] {
    insert_layer(space.preset(), layer, index);
    space.selected = index;
    space.solo_stream.reset();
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

void draw_scene_row(Workspace& space) {
  const Box row = next_row();
  draw_row_background(row, space.layer() == nullptr);
  if (ImGui::InvisibleButton("scene", im(row.size()))) space.selected.reset();
  landmark("Scene row");
  tooltip("Wind, exposure, backdrop, ground, camera and time.");
  draw_text_in({row.low + vec2(em(0.55F), 0), row.high}, 0, color::kText, ICON_GLOBE "  Scene");
}

}  // namespace

void add_layer_items(Workspace& space) {
  const size_t end = space.preset().layers.size();
  for (const Role role : {Role::kFire, Role::kSmoke, Role::kGlow, Role::kSpark}) {
    const Layer layer = new_sprite_layer(role);
    // Smoke goes behind the flames, where it does not dull them.
    if (menu_item(kRoleIcons[static_cast<size_t>(role)] + ("  " + layer.name)))
      add_layer(space, layer, role == Role::kSmoke ? 0 : end);
  }
  ImGui::Separator();
  if (!menu_item(ICON_GRID "  Fire map")) return;
  // A new card stands behind the sprites, so it is drawn before them.
  const Layer layer = new_map_layer(space.preset());
  add_layer(space, layer, layer.map()->placement == MapPlacement::kCard ? 0 : end);
}

void duplicate_selected(Workspace& space) {
  if (space.layer() != nullptr) add_layer(space, Layer(*space.layer()), *space.selected + 1);
}

void copy_selected(Workspace& space) {
  ImGui::SetClipboardText(copy_layer(space.preset(), *space.selected).c_str());
  space.tell("Copied " + space.layer()->name);
}

void delete_selected(Workspace& space) {
  if (space.layer() == nullptr) return;
  delete_layer(space.preset(), *space.selected);
  if (space.layer() == nullptr && *space.selected > 0) --*space.selected;
}

void LayersPanel::start_renaming(Workspace& space) {
  if (space.layer() == nullptr) return;
  renaming_ = space.selected;
  typed_name_ = space.layer()->name;
  focus_name_ = true;
}

void LayersPanel::draw_name(Workspace& space, size_t index, float width) {
  const Layer& layer = space.preset().layers[index];
  if (renaming_ == index) {
    if (std::exchange(focus_name_, false)) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(width);
    ImGui::InputText("##name", &typed_name_, ImGuiInputTextFlags_AutoSelectAll);
    if (!ImGui::IsItemDeactivated()) return;
    if (typed_name_.size() <= kMaxTextBytes) rename_layer(space.preset(), index, typed_name_);
    renaming_.reset();
    return;
  }
  ImGui::InvisibleButton("row", {width, ImGui::GetFrameHeight()});
  landmark("layer " + layer.name);
  const Box box = last_item();
  if (ImGui::IsItemClicked(0) || ImGui::IsItemClicked(1)) space.selected = index;
  if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0)) start_renaming(space);
  if (ImGui::IsItemActive() && ImGui::IsMouseDragging(0) && space.layer() != nullptr) {
    // The item keeps its place in the list while the layer, which is the selection, travels.
    const int rows = static_cast<int>(std::floor((mouse().y - box.low.y) / ImGui::GetFrameHeightWithSpacing()));
    const size_t to = std::clamp(static_cast<int>(index) + rows, 0, static_cast<int>(space.preset().layers.size()) - 1);
    space.deferred = [&space, to] { move_layer(space.preset(), *std::exchange(space.selected, to), to); };
  }
  const std::optional<size_t> solo = space.find_stream(space.solo_stream);
  const char* icon = layer.sprites() != nullptr ? kRoleIcons[static_cast<size_t>(layer.sprites()->role)] : ICON_GRID;
  draw_text_in({box.low + vec2(em(0.55F), 0), box.high}, 0,
               (solo ? solo == index : layer.visible) ? color::kText : color::kDim, icon + ("  " + layer.name));
  if (!ImGui::BeginPopupContextItem("layer menu")) return;
  if (menu_item("Rename", "F2")) start_renaming(space);
  if (menu_item("Duplicate", "Ctrl+D")) space.deferred = [&space] { duplicate_selected(space); };
  if (menu_item("Copy", "Ctrl+C")) copy_selected(space);
  if (menu_item("Delete", "Del")) space.deferred = [&space] { delete_selected(space); };
  ImGui::EndPopup();
}

void LayersPanel::draw_row(Workspace& space, size_t index) {
  Layer& layer = space.preset().layers[index];
  const Box row = next_row();
  ImGui::PushID(static_cast<int>(index));
  draw_row_background(row, space.selected == index);
  draw_name(space, index, std::max(row.size().x - ImGui::GetFrameHeight() * 2.2F, 1.0F));
  ImGui::SameLine(0, 0);
  const bool soloed = space.solo_stream == layer.stream;
  ImGui::PushStyleVar(ImGuiStyleVar_Alpha, soloed || row.holds(mouse()) ? 1 : 0.3F);
  if (icon_button(ICON_SOLO, "Show this layer alone", soloed))
    space.solo_stream = soloed ? std::nullopt : std::optional(layer.stream);
  ImGui::PopStyleVar();
  landmark("solo " + layer.name);
  ImGui::SameLine(0, 0);
  if (icon_button(layer.visible ? ICON_EYE : ICON_EYE_OFF, "Show or hide")) layer.visible = !layer.visible;
  landmark("eye " + layer.name);
  ImGui::PopID();
}

void LayersPanel::draw(Workspace& space) {
  heading("Layers");
  align_right(ImGui::GetFrameHeight() * 3.3F);
  if (icon_button(ICON_PLUS, "Add a layer")) ImGui::OpenPopup("add");
  ImGui::BeginDisabled(space.layer() == nullptr);
  ImGui::SameLine(0, 0);
  if (icon_button(ICON_CLONE, "Duplicate the layer (Ctrl+D)")) duplicate_selected(space);
  ImGui::SameLine(0, 0);
  if (icon_button(ICON_TRASH, "Delete the layer (Del)")) delete_selected(space);
  ImGui::EndDisabled();
  if (ImGui::BeginPopup("add")) {
    add_layer_items(space);
    ImGui::EndPopup();
  }
  ImGui::BeginChild("rows");
  draw_scene_row(space);
  for (size_t i = 0; i < space.preset().layers.size(); ++i) draw_row(space, i);
  if (space.preset().layers.empty()) paragraph("Add a layer with the + above.");
  ImGui::EndChild();
}

}  // namespace fw
