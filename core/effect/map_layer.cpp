#include "core/effect/map_layer.h"

namespace fw {

void MapLayer::configure(const FireMapSettings& settings, const LayerContext& context) {
  MapInputs inputs{.tracks = channels_of(context.layer(), [](Layer& copy) -> FireMapSettings& { return *copy.map(); })};
  if (settings.source.from == FuelSource::kImage) {
    context.attempt("source/image", [&] {
      const std::shared_ptr<const Image> picture = context.assets.picture(settings.source.image);
      if (settings.source.spreads()) {
        // The picture is stretched over the card, in whose metres the fire spreads.
        const vec2 size = glm::max(settings.card.size, 1e-6F);
        const float aspect = static_cast<float>(picture->width) / static_cast<float>(picture->height);
        inputs.front = context.front(context.shapes.surface(picture), settings.source.burn,
                                     stretched(mat4(1), {size.x / aspect, size.y, 1}));
      }
      inputs.picture = picture;
    });
  }
  const bool resized = map.size() != settings.size;
  map.configure(settings, std::move(inputs), context.clock(), context.key());
  follow_scene(context.preset);
  if (resized) set_machinery(context.machinery);
  palette = to_palette(settings.palette);
}

void MapLayer::set_machinery(const Machinery& machinery) {
  if (machinery.make_map_backend) {
    map.set_backend(machinery.make_map_backend(map.settings()));
  } else if (map.backend() != nullptr) {
    map.set_backend(nullptr);
  }
}

}  // namespace fw
