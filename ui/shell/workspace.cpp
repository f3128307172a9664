#include "ui/shell/workspace.h"

#include "authoring/presets/file_assets.h"
#include "core/threads/workers.h"
#include "ui/document/layer_edits.h"

namespace fw {

Workspace::Workspace(PresetFile file, Preferences remembered, const fs::path& autosave_folder)
    : preferences(std::move(remembered)),
      document(std::move(file)),
      assets(file_assets("")),
      player(document.preset, assets),
      autosave(autosave_folder),
      threads_(on_threads()) {
  equip_player();
  select_main_layer();
}

void Workspace::equip_player() {
  player.effect().set_parallel(threads_);
  use_backend(player.effect(), preferences.backend);
}

void Workspace::select_main_layer() {
  const std::vector<Layer>& layers = preset().layers;
  const auto flames =
      std::ranges::find_if(layers, [](const Layer& l) { return l.sprites() && l.sprites()->role == Role::kFire; });
  selected =
      layers.empty() ? std::nullopt : std::optional<size_t>(flames != layers.end() ? flames - layers.begin() : 0);
}

void Workspace::show(PresetFile file) {
  Document next(std::move(file));
  player = Player(next.preset, assets);
  equip_player();
  document = std::move(next);
  watch = {};
  if (!document.path().empty()) watch.accept(document.path());
  if (!document.path().empty()) preferences.remember(document.path());
  select_main_layer();
  solo_stream.reset();
  mode = Mode::kScene;
  gallery_name.clear();
  status = preset().description;
  ++opened_count;
}

void Workspace::follow_edits(bool reload_assets) {
  try {
    player.follow(preset(), reload_assets);
  } catch (const Error& error) {
    preset() = player.effect().preset();
    tell(error.what());
  }
  if (selected && *selected >= preset().layers.size()) select_main_layer();
}

void Workspace::guarded(const std::string& title, const std::function<void()>& action) {
  try {
    action();
  } catch (const std::exception& error) {
    if (questions.empty() || questions.back().text != error.what())
      questions.push_back({title, error.what(), {{"OK", {}}}});
  }
}

std::optional<size_t> Workspace::find_stream(std::optional<int> stream) const {
  const std::vector<Layer>& layers = player.effect().preset().layers;
  const auto found = std::ranges::find_if(layers, [&](const Layer& l) { return l.stream == stream; });
  return found != layers.end() ? std::optional<size_t>(found - layers.begin()) : std::nullopt;
}

const SpriteLayer* Workspace::running_sprites() {
  const std::vector<Layer>& running = player.effect().preset().layers;
  const bool agree = sprites() != nullptr && *selected < running.size() && running[*selected].sprites() != nullptr;
  return agree ? &player.effect().sprites(*selected) : nullptr;
}

SpriteSettings& Workspace::ensure_sprites() {
  if (sprites() == nullptr) select_main_layer();
  if (sprites() == nullptr) {
    insert_layer(preset(), new_sprite_layer(Role::kFire), preset().layers.size());
    selected = preset().layers.size() - 1;
  }
  return *sprites();
}

}  // namespace fw
