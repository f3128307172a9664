// The C interface: layers, sprites and pixels.
#include "capi/runtime/handle.h"

namespace fw {
namespace {

static_assert(sizeof(fw_sprite) == sizeof(Sprite) && offsetof(fw_sprite, color) == offsetof(Sprite, color));

const Layer& layer_at(fw_effect* handle, int index) {
  const std::vector<Layer>& layers = required(handle, "effect").effect.preset().layers;
  if (index < 0 || static_cast<size_t>(index) >= layers.size())
    fail("there is no layer {}; the effect has {}", index, layers.size());
  return layers[index];
}

const char* kind_of(const Layer& layer) {
  return by_kind(
      layer.settings, [](const FireMapSettings& /*unused*/) { return "fire map"; },
      [](const SpriteSettings& /*unused*/) { return "sprite layer"; },
      [](const GasSettings& /*unused*/) { return "gas layer"; });
}

const SpriteDraw& sprites_at(fw_effect* handle, int index, bool ribbons = false) {
  if (layer_at(handle, index).sprites() == nullptr)
    fail("layer {} is a {}, and has no sprites", index, kind_of(layer_at(handle, index)));
  if (handle->frame == nullptr)
    handle->frame = &handle->builder.build_sprites(handle->effect, handle->playhead.moment());
  for (const auto& layer : handle->frame->layers) {
    const auto& draw = std::get<SpriteDraw>(layer);
    if (draw.layer == static_cast<size_t>(index) && (ribbons || !draw.ribbons)) return draw;
  }
  fail("layer {} has no clip", index);
}

const MapLayer& map_at(fw_effect* handle, int index) {
  if (layer_at(handle, index).map() == nullptr) fail("layer {} is not a fire map", index);
  handle->effect.wake(index);
  return handle->effect.map(index);
}

template <typename Pixel>
fw_image view_of(const Raster<Pixel>& image) {
  return {reinterpret_cast<const uint8_t*>(image.pixels.data()), image.width, image.height};
}

}  // namespace
}  // namespace fw

using namespace fw;

bool fw_get_layer(fw_effect* effect, int layer, fw_layer* info, fw_error* error) {
  return guarded_call(error, [&] {
    const Layer& found = layer_at(effect, layer);
    const auto of_map = [&](const FireMapSettings& map) -> fw_layer {
      return {found.name.c_str(), FW_LAYER_FIRE_MAP, FW_FACING_CAMERA, 0, map.additive, {0.5F, 1}, found.visible};
    };
    const auto of_sprites = [&](const SpriteSettings& sprites) -> fw_layer {
      const SpriteDraw& draw = sprites_at(effect, layer);
      const int frames = draw.clip ? draw.clip->info.frame_count : 1;
      return {found.name.c_str(),
              FW_LAYER_SPRITES,
              static_cast<int32_t>(sprites.look.facing),
              frames,
              sprites.look.additive,
              {draw.pivot.x, draw.pivot.y},
              found.visible};
    };
    const auto of_gas = [&](const GasSettings& /*unused*/) -> fw_layer {
      return {found.name.c_str(), FW_LAYER_GAS, FW_FACING_CAMERA, 0, 0, {0.5F, 1}, found.visible};
    };
    required(info, "info") = by_kind(found.settings, of_map, of_sprites, of_gas);
  });
}

bool fw_get_sprites(fw_effect* effect, int layer, const fw_sprite** sprites, size_t* count, fw_error* error) {
  return guarded_call(error, [&] {
    const std::span<const Sprite> found = sprites_at(effect, layer).sprites;
    required(count, "count") = found.size();
    required(sprites, "sprites") = reinterpret_cast<const fw_sprite*>(found.data());
  });
}

bool fw_get_ribbons(fw_effect* effect, int layer, const fw_sprite** points, size_t* count, fw_error* error) {
  return guarded_call(error, [&] {
    const SpriteDraw& first = sprites_at(effect, layer, true);
    required(count, "count") = first.ribbons ? first.sprites.size() : 0;
    required(points, "points") = reinterpret_cast<const fw_sprite*>(first.sprites.data());
  });
}

bool fw_get_hits(fw_effect* effect, const fw_hit** hits, size_t* count, fw_error* error) {
  return guarded_call(error, [&] {
    required(count, "count") = required(effect, "effect").hits.size();
    required(hits, "hits") = effect->hits.data();
  });
}

bool fw_get_clip_frame(fw_effect* effect, int layer, int frame, fw_image* image, fw_error* error) {
  return guarded_call(error, [&] {
    const SpriteDraw& draw = sprites_at(effect, layer);
    const int count = draw.clip ? draw.clip->info.frame_count : 1;
    if (frame < 0 || frame >= count) fail("there is no frame {}; the clip has {}", frame, count);
    const Image* picture = draw.clip ? &draw.clip->frames[frame] : draw.live;
    if (draw.clip && draw.clip->is_hdr()) {
      std::erase_if(effect->hdr_pictures, [&](const auto& kept) { return kept.first.expired(); });
      Image& kept = effect->hdr_pictures[draw.clip][frame];
      if (kept.empty()) kept = draw.clip->picture(frame);
      picture = &kept;
    }
    required(image, "image") = view_of(*picture);
  });
}

bool fw_get_map_heat(fw_effect* effect, int layer, fw_image* image, fw_error* error) {
  return guarded_call(error, [&] { required(image, "image") = view_of(map_at(effect, layer).map.heat()); });
}

bool fw_get_map_colors(fw_effect* effect, int layer, fw_image* image, fw_error* error) {
  return guarded_call(error, [&] {
    const MapLayer& state = map_at(effect, layer);
    Image colors = colorize(state.map.heat(), heated(state.palette, effect->effect.controls()[Control::kHeat]));
    Image& kept = effect->map_colors[layer];
    if (kept != colors) kept = std::move(colors);
    required(image, "image") = view_of(kept);
  });
}
