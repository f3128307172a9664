#include "core/effect/map_layer.h"

namespace fw {

void MapLayer::configure(const FireMapSettings& settings, const LayerContext& context) {
  std::shared_ptr<const Image> mask;
  if (settings.source.from == FuelSource::kImage) {
    context.attempt("source/image", [&] { mask = context.assets.picture(settings.source.image); });
  }
  const bool resized = map.size() != settings.size;
  map.configure(settings, mask, context.clock(), context.key());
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
