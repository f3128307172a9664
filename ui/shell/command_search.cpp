#include "ui/shell/command_search.h"

#include <GLFW/glfw3.h>
#include <imgui.h>
#include <imgui_stdlib.h>

#include "authoring/io/shipped.h"
#include "core/base/text.h"
#include "ui/actions/file_actions.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/imgui_version.h"

namespace fw {
namespace {

constexpr int kMostShown = 12;

void add_parameters(Workspace& space, InspectorPanel& inspector, std::optional<size_t> layer,
                    std::vector<Command>& commands) {
  const Table table = layer ? describe(space.preset().layers[*layer]) : describe(space.preset());
  for (const Param& param : table.rows()) {
    if (param.group.empty() || !param.relevant) continue;
    const auto show = [&space, &inspector, layer, words = fmt::format("{} {}", param.label, param.group)] {
      space.mode = Mode::kScene;
      space.selected = layer;
      inspector.search_for(words);
    };
    commands.push_back({std::string(param.label),
                        fmt::format("{}, {}", layer ? space.preset().layers[*layer].name : "Scene", param.group),
                        show});
  }
}

}  // namespace

void CommandSearch::draw(Workspace& space, InspectorPanel& inspector, std::vector<Command> commands) {
  const bool fresh = std::exchange(opening_, false);
  if (fresh) {
    ImGui::OpenPopup("search");
    typed_.clear();
    chosen_ = 0;
  }
  ImGui::SetNextWindowPos(im(to_vec2(ImGui::GetIO().DisplaySize) * vec2(0.5F, 0.12F)), ImGuiCond_Always, {0.5F, 0});
  ImGui::SetNextWindowSize({em(32), 0});
  open_ = ImGui::BeginPopup("search");
  if (!open_) return;
  if (fresh || !ImGui::IsAnyItemActive()) ImGui::SetKeyboardFocusHere();
  ImGui::SetNextItemWidth(-1);
  if (ImGui::InputTextWithHint("##words", ICON_SEARCH "  A command, a parameter or a preset", &typed_)) chosen_ = 0;

  if (space.layer() != nullptr) add_parameters(space, inspector, space.selected, commands);
  add_parameters(space, inspector, std::nullopt, commands);
  for (size_t i = 0; i < space.preset().layers.size(); ++i) {
    if (space.selected != i) add_parameters(space, inspector, i, commands);
  }
  for (const std::string& name : shipped_names(kGallery))
    commands.push_back({name, "Gallery", [&space, name] { open_gallery_preset(space, name); }});
  std::erase_if(commands,
                [&](const Command& command) { return !holds_words(command.label + " " + command.place, typed_); });
  std::stable_partition(commands.begin(), commands.end(), [&](const Command& command) {
    return lowercase(command.label).starts_with(lowercase(typed_));
  });

  const int count = std::min(static_cast<int>(commands.size()), kMostShown);
  chosen_ =
      std::max(std::min(chosen_ + (key_pressed(GLFW_KEY_DOWN, true) ? 1 : 0) - (key_pressed(GLFW_KEY_UP, true) ? 1 : 0),
                        count - 1),
               0);
  bool taken = count > 0 && !fresh && key_pressed(GLFW_KEY_ENTER);
  for (int i = 0; i < count; ++i) {
    ImGui::PushID(i);
    ImGui::Selectable("##command", i == chosen_, ImGuiSelectableFlags_DontClosePopups, {0, em(1.2F)});
    ImGui::PopID();
    if (ImGui::IsMouseClicked(0) && last_item().holds(mouse())) {
      chosen_ = i;
      taken = true;
    }
    const Box line{last_item().low + vec2(em(0.4F), 0), last_item().high - vec2(em(0.4F), 0)};
    draw_text_in({line.low, line.at({0.58F, 1})}, 0, color::kText, commands[i].label);
    draw_text_in({line.at({0.6F, 0}), line.high}, 1, color::kDim, commands[i].place);
  }
  if (count == 0) text("Nothing matches.", color::kDim);
  if (taken || key_pressed(GLFW_KEY_ESCAPE)) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  if (taken) space.guarded("That did not work", commands[chosen_].action);
}

}  // namespace fw
