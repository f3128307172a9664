#include "core/effect/emitter_setup.h"

namespace fw {
namespace {

const EmitterSettings* emitter_of(const Layer& layer) {
  return by_kind(
      layer.settings, [](const FireMapSettings& /*unused*/) -> const EmitterSettings* { return nullptr; },
      [](const SpriteSettings& sprites) { return &sprites.emitter; });
}

std::vector<Placement> carriers_of(const EmitterSettings* emitter, const Preset& preset) {
  std::vector<Placement> carriers;
  while (!emitter->attach_to.empty()) {
    const Layer* carrier = preset.find_layer(emitter->attach_to);
    if (carrier == nullptr || emitter_of(*carrier) == nullptr)
      fail("there is no sprite layer \"{}\"", emitter->attach_to);
    if (carriers.size() == kMaxLayers) fail("emitters are attached to each other in a circle");
    emitter = emitter_of(*carrier);
    carriers.push_back(emitter->placement);
  }
  return carriers;
}

}  // namespace

void set_up_emitter(Emitter& emitter, const EmitterSettings& settings, Space space, uint32_t key,
                    const LayerContext& context) {
  const AssetSet& assets = context.assets;
  EmitterInputs inputs;
  context.attempt("emitter/attach_to", [&] { inputs.carriers = carriers_of(&settings, context.preset); });
  context.attempt(settings.shape == EmitterShape::kText ? "emitter/text" : "emitter/file", [&] {
    if (settings.shape == EmitterShape::kMesh) inputs.mesh = assets.mesh(settings.file, settings.mesh.in_metres);
    if (settings.shape == EmitterShape::kImage) inputs.picture = assets.picture(settings.file);
    if (settings.shape == EmitterShape::kText && !settings.text.empty())
      inputs.picture = assets.lettering(settings.text);
  });
  const auto configure = [&] { emitter.configure(settings, inputs, space, context.clock(), key); };
  if (context.attempt("emitter", configure)) return;
  inputs.mesh = nullptr;
  configure();
}

}  // namespace fw
