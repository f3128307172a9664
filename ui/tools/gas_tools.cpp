#include "ui/tools/gas_tools.h"

#include "authoring/bake/gas_clip.h"
#include "authoring/clips/clip_file.h"
#include "authoring/presets/documents.h"
#include "core/base/text.h"
#include "render/headless/offscreen.h"
#include "ui/document/gas_edits.h"
#include "ui/widgets/basics.h"

namespace fw {

std::optional<size_t> GasTools::source() const {
  const Layer* layer = selection_.layer();
  if (const SpriteSettings* sprites = selection_.sprites())
    layer = sprites->look.clip.made_from.empty() ? nullptr : document_.preset.find_layer(sprites->look.clip.made_from);
  if (layer == nullptr || layer->gas() == nullptr) return std::nullopt;
  return layer - document_.preset.layers.data();
}

void GasTools::fit_box() {
  dialogs_.guarded("The box was not fitted", [&] {
    fit_gas_box(document_.preset, *selection_.index, player_.effect().assets());
    document_.name_next_step("Fit the box");
  });
}

void GasTools::make_clip() {
  const size_t index = *source();
  const Layer& gas = document_.preset.layers[index];
  const auto make = [preset = document_.preset, index](const Progress& progress) {
    return bake_gas_clip(preset, index, offscreen_renderer(), progress);
  };
  const auto use = [this, stream = gas.stream, generation = document_.generation()](const fs::path& path,
                                                                                    const ClipInfo& info) {
    std::vector<Layer>& layers = document_.preset.layers;
    const auto found = std::ranges::find(layers, stream, &Layer::stream);
    if (document_.generation() != generation || found == layers.end() || found->gas() == nullptr)
      return dialogs_.tell(fmt::format("Saved {}. Its gas layer is gone, so nothing plays it.", path.string()));
    selection_.index = play_gas_clip(document_.preset, found - layers.begin(), asset_name(path), info);
    document_.name_next_step("Make a clip");
    player_.reload([&](const std::string& name) { return name == asset_name(path); });
    player_.relight(document_.preset);
    dialogs_.tell(fmt::format("Saved {}. The gas is hidden, and stays for making the clip again.", path.string()));
  };
  // A clip that is made again takes the old one's place.
  fs::path again;
  for (const Layer& layer : document_.preset.layers) {
    const ClipSettings* clip = layer.sprites() != nullptr ? &layer.sprites()->look.clip : nullptr;
    if (clip != nullptr && clip->made_from == gas.name && is_own_clip(clip->file)) again = clip->file;
  }
  const std::string name = join(split(lowercase(document_.preset.name), ' '), "-");
  bake_.start({name, {}, passes_of(*gas.gas()), make, use}, again);
}

void GasTools::draw_state(const GasLayer& gas) {
  const bool on_gpu = gas.gas().grid().in_memory() == nullptr;
  const bool coarse = gas.resolution() < gas.settings().resolution;
  const ivec3 grid = grid_of(gas.settings().box.size, gas.resolution());
  ImGui::AlignTextToFramePadding();
  text(fmt::format("{}{}×{}×{}, on the {}", coarse ? "Preview: " : "", grid.x, grid.y, grid.z, on_gpu ? "GPU" : "CPU"),
       coarse ? color::kAccent : color::kDim);
  tooltip(fmt::format("{}{}",
                      coarse ? "This machine plays the gas at a lower resolution. Exports have the full one. " : "",
                      on_gpu ? "A GPU burns the same fire as an export does, but not with the same tongues."
                             : "The cells of the box. Only those near the fire are at work."));
  if (!coarse && !player_.shows_full_gas()) return;
  align_right(em(6));
  if (button(coarse ? "Full detail" : "Preview",
             coarse ? "Play at the layer's own resolution, however slowly."
                    : "Let the resolution drop, to keep up with the clock.",
             em(6)))
    player_.show_full_gas(coarse);
}

void GasTools::draw() {
  if (bake_.draw_progress("Making the clip") || !source()) return;
  if (selection_.sprites() != nullptr) {
    if (button(ICON_RELOAD "  Make the clip again", "From its gas layer, as that is now.", remaining_room().size().x))
      make_clip();
    return;
  }
  const GasLayer* running = selection_.running<GasLayer>(player_);
  if (running != nullptr) draw_state(*running);
  const float half = (remaining_room().size().x - ImGui::GetStyle().ItemSpacing.x) / 2;
  if (button(ICON_FRAME "  Fit the box", "Make the box just hold the fire, so that its cells are not wasted.", half))
    fit_box();
  ImGui::SameLine();
  if (button(ICON_FILM "  Make a clip",
             "Bake the gas into a clip, and play that on a sprite, which any game can afford.", half))
    make_clip();
}

void GasTools::list_commands(Commands& commands) {
  commands.section({"Edit", 45});
  commands.add("Fit the gas's box", ICON_FRAME, "", [this] { fit_box(); })
      .when(source() && source() == selection_.index);
  commands.add("Make a clip of the gas", ICON_FILM, "", [this] { make_clip(); }).when(source() && !busy());
}

}  // namespace fw
