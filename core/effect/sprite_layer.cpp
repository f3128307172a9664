#include "core/effect/sprite_layer.h"

#include <glm/gtc/matrix_inverse.hpp>

#include "core/effect/emitter_setup.h"

namespace fw {
namespace {

Surroundings surroundings_of(const SpriteSettings& settings, const Preset& preset) {
  Surroundings around{preset.controls, preset.wind};
  if (settings.role == Role::kFire || settings.emitter.shape == EmitterShape::kMesh) return around;
  float base = 0;
  for (const Layer& layer : preset.layers) {
    const SpriteSettings* other = layer.sprites();
    if (other == nullptr || other->role != Role::kFire || other->emitter.attach_to != settings.emitter.attach_to)
      continue;
    base = std::max(base, other->emitter.placement.position.y);
  }
  around.rise = std::max(settings.emitter.placement.position.y - base, 0.0F);
  return around;
}

}  // namespace

void SpriteLayer::configure(const SpriteSettings& settings, const LayerContext& context) {
  set_up_emitter(emitter, settings.emitter, settings.motion.space, emitter_key(context.key()), context);
  set_machinery(context.machinery);
  system.configure(settings, surroundings_of(settings, context.preset), context.clock(), context.key());
  move_emitter();
  life = std::make_shared<LifeTable>(settings.look, context.preset.scene.blend_space == BlendSpace::kLinear);
  if (!settings.look.palette.none()) palette = to_palette(settings.look.palette);
  choose_textures(settings.look, context);
}

void SpriteLayer::choose_textures(const LookSettings& look, const LayerContext& context) {
  clip = nullptr;
  video = nullptr;
  map_layer.reset();
  detail = nullptr;
  if (look.clip.map.empty()) {
    context.attempt("clip/file", [&] {
      clip = context.assets.clip(look.clip);
      video = context.assets.video(look.clip);
    });
  } else {
    context.attempt("clip/map", [&] {
      const Layer* source = context.preset.find_layer(look.clip.map);
      if (source == nullptr || source->map() == nullptr) fail("there is no fire-map layer \"{}\"", look.clip.map);
      map_layer = source - context.preset.layers.data();
    });
  }
  if (look.detail.amount > 0)
    context.attempt("detail/file", [&] { detail = context.assets.picture(look.detail.file); });
}

void SpriteLayer::follow_scene(const Preset& preset) {
  system.set_surroundings(surroundings_of(system.settings(), preset));
  move_emitter();
}

void SpriteLayer::place(const mat4& at) {
  if (at != emitter.last_anchor()) system.transform(at * glm::affineInverse(emitter.last_anchor()));
  emitter.set_anchor(at);
  emitter.arrive();
  move_emitter();
}

void SpriteLayer::reset() {
  system.reset();
  emitter.arrive();
  move_emitter();
}

}  // namespace fw
