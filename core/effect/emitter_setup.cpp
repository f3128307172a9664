#include "core/effect/emitter_setup.h"

#include "core/preset/descent.h"

namespace fw {
namespace {

Mover mover_of(const Layer& layer) {
  return {layer.emitter()->placement,
          channels_of(layer, [](Layer& copy) -> Placement& { return copy.emitter()->placement; })};
}

std::vector<Mover> carriers_of(const Layer* layer, const Preset& preset) {
  std::vector<Mover> carriers;
  while (true) {
    const EmitterSettings& emitter = *layer->emitter();
    const std::string& name = emitter.shape_from.empty() ? emitter.attach_to : emitter.shape_from;
    if (name.empty()) return carriers;
    layer = emitter.shape_from.empty() ? preset.find_layer(name) : shape_owner(preset, *layer);
    if (layer == nullptr || layer->emitter() == nullptr) fail("there is no sprite or gas layer \"{}\"", name);
    if (carriers.size() == kMaxLayers) fail("emitters are attached to each other in a circle");
    carriers.push_back(mover_of(*layer));
  }
}

/// The tracks of a shape come with it, but each layer chooses for itself where and when that bears its sprites.
Channels shape_tracks(const Layer& layer, Layer owner) {
  for (const std::string_view row : {"emitter/burn/during", "emitter/point_radius"}) {
    std::erase_if(owner.tracks, [&](const Track& track) { return track.row == row; });
    if (const Track* own = find_track(layer.tracks, row)) owner.tracks.push_back(*own);
  }
  return channels_of(owner, [](Layer& copy) -> EmitterSettings& { return *copy.emitter(); });
}

void load_shape(const Layer& owner, const LayerContext& context, EmitterInputs& inputs) {
  const EmitterSettings& settings = *owner.emitter();
  const AssetSet& assets = context.assets;
  std::shared_ptr<const Mesh> mesh;
  std::shared_ptr<const Image> picture;
  if (settings.shape == EmitterShape::kMesh) mesh = assets.mesh(settings.file, settings.mesh.in_metres);
  if (settings.shape == EmitterShape::kImage) picture = assets.picture(settings.file);
  if (settings.shape == EmitterShape::kText && !settings.text.empty())
    picture = assets.lettering({settings.text, settings.font});
  if (picture && !settings.spreads() && owner.body()->charcoal) {
    inputs.cut_from = context.shapes.surface(picture);
    inputs.mesh = inputs.cut_from->mesh;
    return;
  }
  if (!settings.spreads() || (!mesh && !picture)) {
    inputs.mesh = mesh;
    inputs.picture = picture;
    return;
  }
  const std::shared_ptr<const BurnSurface> surface =
      mesh ? context.shapes.surface(mesh) : context.shapes.surface(picture);
  const mat4 fit = mesh ? fit_matrix(surface->bounds, settings.mesh.fit) : picture_fit(settings.height);
  inputs.front = context.front(surface, settings.burn, fit, settings.placement.scale,
                               rotation_matrix(settings.placement.rotation));
  inputs.mesh = surface->mesh;
}

}  // namespace

void set_up_emitter(Emitter& emitter, Space space, uint32_t key, const LayerContext& context) {
  const Layer& layer = context.layer();
  const Layer* owner = shape_owner(context.preset, layer);
  EmitterSettings settings = playing_emitter(context.preset, layer);
  EmitterInputs inputs{.mover = mover_of(layer), .follows_anchor = !layer.has_parent()};
  const bool shares = !settings.shape_from.empty();
  if (inputs.follows_anchor || owner == nullptr)
    context.attempt(shares ? "emitter/shape_from" : "emitter/attach_to",
                    [&] { inputs.carriers = carriers_of(&layer, context.preset); });
  inputs.shares_scale = shares && !inputs.carriers.empty();
  if (owner != nullptr) {
    inputs.tracks = shape_tracks(layer, *owner);
    const char* key_of_text = settings.font.empty() ? "emitter/text" : "emitter/font";
    context.attempt(shares                                  ? "emitter/shape_from"
                    : settings.shape == EmitterShape::kText ? key_of_text
                                                            : "emitter/file",
                    [&] { load_shape(*owner, context, inputs); });
  } else {
    settings.shape = EmitterShape::kMesh;  // Without a mesh, which bears nothing.
  }
  const auto configure = [&] { emitter.configure(settings, inputs, space, context.clock(), key); };
  if (context.attempt("emitter", configure)) return;
  inputs.mesh = nullptr;
  inputs.front = nullptr;
  inputs.cut_from = nullptr;
  configure();
}

}  // namespace fw
