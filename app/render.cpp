#include "app/commands.h"
#include "core/base/text.h"
#include "core/media/files.h"
#include "core/media/png_encode.h"
#include "ui/export/headless.h"
#include "ui/render/gpu_map.h"
#include "ui/render/renderer.h"

namespace fw {
namespace {

const MapLayer& first_map(Effect& effect, const RenderCommand& command) {
  for (size_t i = 0; i < effect.preset().layers.size(); ++i) {
    if (effect.preset().layers[i].map() != nullptr) return effect.map(i);
  }
  fail("{}: --view {} needs a fire-map layer, and the preset has none", command.preset.name, command.view);
}

Image render_scene(Effect& effect, const RenderCommand& command) {
  FrameBuilder builder;
  Frame frame = builder.build(effect);
  RenderOptions options{command.size.value_or(frame.scene.frame_size),
                        same_name(command.background, "transparent") ? Output::kStraight : Output::kOverBackdrop};
  if (command.view == "overdraw") options.debug = DebugView::kOverdraw;
  if (command.view == "outlines") options.debug = DebugView::kOutlines;
  if (const std::optional<Rgb> color = parse_color(command.background)) {
    frame.scene.backdrop = {BackdropKind::kColor, *color, ""};
    frame.backdrop = nullptr;
  }

  return Renderer().render_image(frame, options);
}

}  // namespace

void run(const RenderCommand& command) {
  if (extension_of(command.output) != ".png")
    fail("{}: render writes PNG, so the name must end in .png", command.output);
  const HeadlessContext context;
  Effect effect = load_effect(command.preset);
  use_backend(effect, command.backend);
  seek(effect, command.moment);
  if (command.view == "heat") return write_file(command.output, encode_png(first_map(effect, command).map.heat()));
  const Image image =
      command.view == "palette" ? palette_image(first_map(effect, command).palette) : render_scene(effect, command);
  write_file(command.output, encode_png(image));
}

}  // namespace fw
