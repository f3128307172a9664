#include "ui/shell/menu_bar.h"

#include <GLFW/glfw3.h>

#include "authoring/meshes/mesh_import.h"
#include "ui/actions/asset_actions.h"
#include "ui/actions/file_actions.h"
#include "ui/tools/transport_panel.h"

namespace fw {
namespace {

constexpr const char* kHelp =
    "In the picture, drag to orbit, right-drag or Shift-drag to pan, and scroll to zoom.\n\n"
    "Drag a slider to change it, with Shift for fine steps. Click it to type a value, which may lie beyond the "
    "slider's "
    "ends. The arrow beside a changed value resets it.\n\n"
    "Drag a layer to reorder it, and double-click it to rename it.\n\n"
    "Drop on the window: a preset or a recipe to open it; footage to import it; a mesh to set it on fire; a picture to "
    "make "
    "it the clip of a sprite layer, the palette of a fire map, or the backdrop of the scene.";

/// A key with its modifiers, written as the menu shows it.
bool pressed(std::string_view shortcut) {
  static const std::map<std::string_view, int> named{
      {"Space", GLFW_KEY_SPACE}, {"Right", GLFW_KEY_RIGHT}, {"Home", GLFW_KEY_HOME}, {"Del", GLFW_KEY_DELETE},
      {"F1", GLFW_KEY_F1},       {"F2", GLFW_KEY_F2},       {"F5", GLFW_KEY_F5}};
  const ImGuiIO& io = ImGui::GetIO();
  const std::string_view key = shortcut.substr(shortcut.rfind('+') + 1);
  if (key.empty() || io.KeyCtrl != shortcut.starts_with("Ctrl") ||
      io.KeyShift != (shortcut.find("Shift") != std::string_view::npos)) {
    return false;
  }
  return key_pressed(key.size() == 1 ? key[0] : named.at(key), key == "Right");
}

/// The menus are described once. In every frame the description runs for the shortcuts, and an open menu draws it.
class Menus {
 public:
  Menus(Workspace& space, Panels& panels) : space_(space), panels_(panels) {}

  void run() {
    // A text field has its own undo, and a dialog its own keys.
    listening_ = !ImGui::IsAnyItemActive() && !ImGui::GetIO().WantTextInput &&
                 !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId | ImGuiPopupFlags_AnyPopupLevel);
    menu("File", [this] { file_menu(); });
    menu("Edit", [this] { edit_menu(); });
    menu("View", [this] { view_menu(); });
    menu("Play", [this] { play_menu(); });
    menu("Help", [this] { help_menu(); });
    if (chosen_) space_.guarded("That did not work", chosen_);
  }

  std::vector<Command> take_commands() { return std::move(commands_); }

 private:
  void menu(const char* title, const std::function<void()>& items, bool enabled = true) {
    const bool parent_open = open_;
    open_ = parent_open && ImGui::BeginMenu(title, enabled);
    if (parent_open && !open_) landmark(std::string("menu ") + title);
    const char* parent = std::exchange(title_, title);
    items();
    title_ = parent;
    if (open_) ImGui::EndMenu();
    open_ = parent_open;
  }

  void item(const std::string& label, const char* shortcut, std::function<void()> action, bool enabled = true,
            bool checked = false) {
    if (enabled && panels_.search.active()) commands_.push_back({label, *shortcut != 0 ? shortcut : title_, action});
    if ((open_ && menu_item(label, shortcut, checked, enabled)) || (listening_ && enabled && pressed(shortcut))) {
      chosen_ = std::move(action);
    }
  }

  void flag(const char* label, const char* shortcut, bool& on) {
    item(
        label, shortcut, [&on] { on = !on; }, true, on);
  }

  template <typename Value>
  void option(const char* label, Value& current, Value value) {
    item(
        label, "", [&current, value] { current = value; }, true, current == value);
  }

  void separator() const {
    if (open_) ImGui::Separator();
  }

  void file_menu() {
    Workspace& space = space_;
    item("New", "Ctrl+N", [&] { new_preset(space); });
    item("New painting", "", [&] { new_painting(space); });
    item("Open…", "Ctrl+O", [&] { browse_for_preset(space); });
    const auto recent = [&] {
      for (const std::string& path : space.preferences.recent)
        item(path, "", [&space, path] { open_preset(space, path); });
    };
    menu("Open recent", recent, !space.preferences.recent.empty());
    separator();
    item("Save", "Ctrl+S", [&] { save(space); });
    item("Save as…", "Ctrl+Shift+S", [&] { save_as(space); });
    item("Export…", "Ctrl+E", [&] { space.mode = Mode::kExport; });
    item("Save frame…", "Ctrl+Shift+E", [&] { save_frame(space); });
    item(
        "Copy the render command", "", [&] { ImGui::SetClipboardText(render_command(space).c_str()); },
        !space.document.path().empty());
    separator();
    item("Import footage…", "Ctrl+I", [this] { panels_.import.browse(space_); });
    item("Match a photo or footage…", "Ctrl+R", [this] { panels_.reference.browse(space_); });
    item("Set a mesh on fire…", "Ctrl+M", [&] {
      space.browser.open(
          {"Choose a mesh", is_mesh_name, [&space](const fs::path& path) { open_burning_mesh(space, path); }});
    });
    item("Reload assets", "F5", [&] {
      space.assets->clear();
      space.follow_edits(true);
    });
    separator();
    item("Quit", "Ctrl+Q", [&] { request_quit(space); });
  }

  /// The newest step is at the top, and the present one has a tick.
  void history_items() {
    Document& document = space_.document;
    const std::vector<std::string> labels = document.history();
    for (size_t done = labels.size() + 1; done-- > 0;) {
      ImGui::PushID(static_cast<int>(done));
      item(
          done > 0 ? labels[done - 1] : "As it was opened", "", [&document, done] { document.go_to(done); }, true,
          done == document.steps_done());
      ImGui::PopID();
    }
  }

  void edit_menu() {
    Document& document = space_.document;
    const bool in_scene = space_.mode == Mode::kScene;
    const bool on_preset = space_.mode != Mode::kImport && space_.mode != Mode::kCombustion;
    const bool on_layer = in_scene && space_.layer() != nullptr;
    item(
        "Undo " + document.undo_label(), "Ctrl+Z", [&] { document.undo(); },
        on_preset && (document.modified() || !document.undo_label().empty()));
    item(
        "Redo " + document.redo_label(), "Ctrl+Shift+Z", [&] { document.redo(); },
        on_preset && !document.redo_label().empty());
    if (listening_ && on_preset && pressed("Ctrl+Y")) document.redo();
    menu(
        "History", [this] { open_ ? history_items() : void(); }, on_preset);
    separator();
    item(
        "Copy layer", "Ctrl+C", [this] { copy_selected(space_); }, on_layer);
    item(
        "Paste a layer or a palette", "Ctrl+V", [this] { paste(space_); }, in_scene);
    separator();
    menu("Add layer", [this] { open_ ? add_layer_items(space_) : void(); });
    item(
        "Duplicate layer", "Ctrl+D", [this] { duplicate_selected(space_); }, on_layer);
    item(
        "Rename layer", "F2", [this] { panels_.layers.start_renaming(space_); }, on_layer);
    item(
        "Delete layer", "Del", [this] { delete_selected(space_); }, on_layer);
    separator();
    item(
        "Move emitter", "W", [this] { panels_.viewport.toggle(GizmoMode::kMove); }, on_layer);
    item(
        "Turn emitter", "E", [this] { panels_.viewport.toggle(GizmoMode::kTurn); }, on_layer);
    item(
        "Scale emitter", "R", [this] { panels_.viewport.toggle(GizmoMode::kScale); }, on_layer);
    separator();
    item(
        "Search parameters", "Ctrl+F", [this] { panels_.inspector.focus_search(); }, in_scene);
    item("Search everything", "Ctrl+K", [this] { panels_.search.open(); });
  }

  void view_menu() {
    Preferences& preferences = space_.preferences;
    item("Variations", "V",
         [this] { space_.mode = space_.mode == Mode::kVariations ? Mode::kScene : Mode::kVariations; });
    const auto tool = [this](const char* label, const char* shortcut, Tool shown) {
      item(label, shortcut, [this, shown] {
        space_.mode = Mode::kScene;
        space_.tool = shown;
      });
    };
    tool("Timeline", "T", Tool::kTimeline);
    tool("Paint", "B", Tool::kPaint);
    tool("Profiler", "P", Tool::kProfiler);
    item("Take a snapshot", "S", [this] { panels_.compare.take_snapshot(space_); });
    separator();
    item("Frame the fire", "F", [this] { panels_.viewport.frame_fire(space_); });
    flag("Metre grid", "G", preferences.grid);
    flag("Person, for scale", "H", preferences.silhouette);
    separator();
    flag("Fire map and palette texture", "", preferences.map_views);
    flag("Emitter shapes", "", space_.show_emitters);
    flag("Emitter normals", "", space_.show_normals);
    for (const auto& [label, view] :
         {std::pair("Sprite outlines", DebugView::kOutlines), std::pair("Overdraw", DebugView::kOverdraw)}) {
      const bool on = space_.debug_view == view;
      item(
          label, "", [this, next = on ? DebugView::kNone : view] { space_.debug_view = next; }, true, on);
    }
    separator();
    menu("Resolution while playing", [&] {
      option("Automatic", preferences.preview_scale, 0.0F);
      option("Full", preferences.preview_scale, 1.0F);
      option("Half", preferences.preview_scale, 0.5F);
      option("Quarter", preferences.preview_scale, 0.25F);
    });
    menu("Fire maps run on", [&] {
      for (const auto& [label, backend] : {std::pair("The faster", Backend::kAuto), std::pair("The CPU", Backend::kCpu),
                                           std::pair("The GPU", Backend::kGpu)}) {
        item(
            label, "",
            [this, chosen = backend] {
              space_.preferences.backend = chosen;
              space_.equip_player();
            },
            true, preferences.backend == backend);
      }
    });
    menu("Interface size", [&] {
      option("As the display", preferences.scale, 0.0F);
      for (const float scale : {1.0F, 1.25F, 1.5F, 2.0F, 2.5F})
        option(fmt::format("{:g}%", scale * 100).c_str(), preferences.scale, scale);
    });
  }

  void play_menu() {
    Player& player = space_.player;
    item(player.playing() ? "Pause" : "Resume", "Space", [&] { player.set_playing(!player.playing()); });
    item("One step", "Right", [&] { player.single_step(); });
    item("Restart", "Home", [&] { player.seek(0); });
    item("New seed", "N", [this] { new_seed(space_); });
  }

  void help_menu() {
    item("Mouse and files", "F1", [this] { space_.questions.push_back({"Mouse and files", kHelp, {{"OK", {}}}}); });
    item("Show the hints again", "", [this] { space_.preferences.hints_seen = 0; });
    item("About", "", [this] {
      space_.questions.push_back(
          {"Flamewright " FLAMEWRIGHT_VERSION,
           "A studio for fire, under the MIT licence.\nIts fonts are Inter and Fork Awesome, both under "
           "the SIL Open Font License 1.1.",
           {{"OK", {}}}});
    });
  }

  Workspace& space_;
  Panels& panels_;
  bool listening_ = false;
  bool open_ = true;
  std::function<void()> chosen_;
  const char* title_ = "";
  std::vector<Command> commands_;
};

}  // namespace

float draw_menu_bar(Workspace& space, Panels& panels) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.5F), std::round(em(0.35F))});
  const bool shown = ImGui::BeginMainMenuBar();
  ImGui::PopStyleVar(2);
  if (!shown) return 0;
  const Box bar{vec2(0), to_vec2(ImGui::GetWindowSize())};
  text(" " ICON_FIRE " ", color::kAccent);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {em(0.7F), em(0.45F)});
  Menus menus(space, panels);
  menus.run();
  ImGui::PopStyleVar();
  const bool modified = space.document.modified();
  draw_text_in({bar.at({0.3F, 0}), bar.at({0.7F, 1})}, 0.5F, modified ? color::kAccent : color::kDim,
               space.document.title() + (modified ? "  •  not saved" : ""));
  ImGui::EndMainMenuBar();
  panels.search.draw(space, panels.inspector, menus.take_commands());
  return bar.high.y;
}

}  // namespace fw
