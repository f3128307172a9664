// `render`: draws one frame to a PNG or an EXR.
#include <future>

#include "app/commands/commands.h"
#include "authoring/images/exr_encode.h"
#include "authoring/images/png_encode.h"
#include "authoring/io/files.h"
#include "core/base/text.h"
#include "core/effect/frame_builder.h"
#include "render/backends/gpu_gas.h"
#include "render/headless/headless.h"
#include "render/passes/surface_textures.h"
#include "render/renderer.h"
#include "render/still_frame.h"

namespace fw {
namespace {

const MapLayer& first_map(Effect& effect, const RenderCommand& command) {
  for (size_t i = 0; i < effect.preset().layers.size(); ++i) {
    if (effect.preset().layers[i].map() == nullptr) continue;
    effect.wake(i);
    return effect.map(i);
  }
  fail("{}: --view {} needs a fire-map layer, and the preset has none", command.preset.name, command.view);
}

RenderOptions options_for(const SceneSettings& scene, const RenderCommand& command) {
  return {command.size.value_or(scene.picture_size()),
          same_name(command.background, "transparent") ? Output::kStraight : Output::kOverBackdrop};
}

Image render_scene(Renderer& renderer, Effect& effect, const RenderCommand& command) {
  FrameBuilder builder;
  Frame frame = builder.build(effect);
  if (!frame.problems.empty()) throw Error(frame.problems[0]);
  RenderOptions options = options_for(frame.scene, command);
  options.debug = static_cast<DebugView>(std::ranges::find(kDebugViewNames, command.view) - kDebugViewNames.begin());
  if (options.debug >= DebugView::kGasFuel && !shows_gas(effect.preset()))
    fail("{}: --view {} needs a gas layer, and the preset shows none", command.preset.name, command.view);
  if (const std::optional<Rgb> color = parse_color(command.background)) {
    frame.scene.backdrop = {BackdropKind::kColor, *color, ""};
    frame.backdrop = nullptr;
  }

  return renderer.render_image(StillFrame(frame).frame, options);
}

std::string render_exr(Renderer& renderer, Effect& effect, const RenderCommand& command) {
  FrameBuilder builder;
  builder.with_plate = false;
  const Frame& frame = builder.build(effect);
  if (!frame.problems.empty()) throw Error(frame.problems[0]);
  const RenderOptions options{
      .size = command.size.value_or(frame.scene.picture_size()), .output = Output::kLight, .floats = true};
  return encode_exr(renderer.render(StillFrame(frame).frame, options).read_floats());
}

std::string render_png(Renderer& renderer, Effect& effect, const RenderCommand& command) {
  if (command.view == "heat") return encode_png(first_map(effect, command).map.heat());
  return encode_png(command.view == "palette" ? palette_image(first_map(effect, command).palette)
                                              : render_scene(renderer, effect, command),
                    Compression::kFast);
}

}  // namespace

void run(const RenderCommand& command) {
  const std::string& output = command.output.path;
  const bool is_exr = extension_of(output) == ".exr";
  if (!is_exr && extension_of(output) != ".png")
    fail("{}: render writes PNG or EXR, so the name must end in .png or .exr", output);
  if (is_exr && (command.view != "final" || parse_color(command.background)))
    fail("{}: an EXR holds the fire's light and its alpha, so it takes no --view and no --background colour", output);
  const PresetFile file = load_source(command.preset);
  Drafts drafts({{{output}}, input_files(file), {}, command.output.force});
  const auto surfaces = std::async(std::launch::async, make_surfaces, file.preset);
  auto loading = std::async(std::launch::async, [&] { return load_effect(file.preset, command.preset.name); });
  const HeadlessContext context;
  Renderer renderer;
  renderer.rehearse(file.preset.scene, options_for(file.preset.scene, command));
  Effect effect = loading.get();
  use_backend(effect, command.backend);
  // A GPU's gas differs in its details, and a render must be the same everywhere unless that is asked for.
  if (command.backend == Backend::kGpu) use_gas_backend(effect, command.backend);
  seek(effect, command.moment);
  drafts.write(output, (is_exr ? render_exr : render_png)(renderer, effect, command));
  drafts.move_in();
}

}  // namespace fw
