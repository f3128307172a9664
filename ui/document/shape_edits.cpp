#include "ui/document/shape_edits.h"

#include "core/base/text.h"
#include "core/color/ramps.h"
#include "core/preset/descent.h"
#include "ui/document/collider_edits.h"

namespace fw {
namespace {

/// A front that is lit at one end crosses its surface in about this time.
constexpr float kSecondsToCross = 8;

bool same_shape(const EmitterSettings& a, const EmitterSettings& b) {
  if (a.shape != b.shape || !a.shape_from.empty() || !b.shape_from.empty() || b.spreads()) return false;
  // Smoke often stands a little above its flames.
  if (a.placement.position * vec3(1, 0, 1) != b.placement.position * vec3(1, 0, 1) ||
      a.placement.scale != b.placement.scale)
    return false;
  if (a.shape == EmitterShape::kMesh) return a.file == b.file && a.mesh.fit == b.mesh.fit;
  return a.height == b.height &&
         (a.shape == EmitterShape::kText ? a.text == b.text && a.font == b.font : a.file == b.file);
}

/// The classic fire turns a whole area of fuel into a yellow slab.
void make_tongues(FireMapSettings& map) {
  map.fuel = {200, 256};
  map.oxygen = 0;
  map.kernel =
      std::ranges::find_if(kKernels, [](const NamedKernel& named) { return same_name(named.name, "tall"); })->kernel;
  map.palette = *find_ramp("flame");
  map.edges = Edges::kClosed;
  map.decay = 2;
  map.drift = 1;
  map.cooling = {16, 7, 1.7F};
  map.additive = 1;
  map.source.chance = 30;
  map.source.burn.duration = 0.5F;
  map.charring.crumble = 2.5F;
}

/// Returns the layer that then owns the shape: the one that draws it, if any does.
size_t gather_on_shape(Preset& preset, size_t layer) {
  std::vector<size_t> alike;
  for (size_t i = 0; i < preset.layers.size(); ++i) {
    const EmitterSettings* other = preset.layers[i].emitter();
    if (other != nullptr && !preset.layers[i].has_parent() && same_shape(*preset.layers[layer].emitter(), *other))
      alike.push_back(i);
  }
  for (const size_t i : alike) {
    if (preset.layers[i].body()->draw != BodyStyle::kNone) layer = i;
  }
  const Placement owner = preset.layers[layer].emitter()->placement;
  for (const size_t i : alike) {
    if (i == layer) continue;
    Placement& placement = preset.layers[i].emitter()->placement;
    const float above = placement.position.y - owner.position.y;
    share_shape(preset, i, preset.layers[layer].name);
    placement.position.y = std::clamp(above, -1e5F, 1e5F);
  }
  return layer;
}

}  // namespace

void share_shape(Preset& preset, size_t layer, const std::string& owner) {
  EmitterSettings& emitter = *preset.layers[layer].emitter();
  if (!owner.empty()) {
    if (emitter.shape_from.empty()) emitter.placement = {};
    emitter.shape_from = owner;
    return;
  }
  const Layer* old = shape_owner(preset, preset.layers[layer]);
  if (old != nullptr && old != &preset.layers[layer]) {
    emitter = playing_emitter(preset, preset.layers[layer]);
    emitter.placement = old->emitter()->placement;
  }
  emitter.shape_from.clear();
}

void spread_lettering(Preset& preset, size_t layer, const EmitterSettings& before) {
  const EmitterSettings now = *preset.layers[layer].emitter();
  if (before.shape != EmitterShape::kText || (now.text == before.text && now.font == before.font)) return;
  for (Layer& other : preset.layers) {
    if (other.emitter() == nullptr || !same_shape(before, *other.emitter())) continue;
    other.emitter()->text = now.text;
    other.emitter()->font = now.font;
  }
}

size_t light_at(Preset& preset, size_t layer, vec3 point, float size) {
  FireMapSettings* map = preset.layers[layer].map();
  const bool first = map != nullptr ? !map->source.spreads() : !preset.layers[layer].emitter()->spreads();
  if (first && map == nullptr) layer = gather_on_shape(preset, layer);
  BurnSettings& burn = map != nullptr ? map->source.burn : preset.layers[layer].emitter()->burn;
  if (burn.from.size() < kMaxPlaces) burn.from.push_back(glm::clamp(glm::round(point * 1e4F) / 1e4F, -1e5F, 1e5F));
  if (!first) return layer;

  if (burn.speed == BurnSettings().speed)
    burn.speed = std::clamp(std::round(size / kSecondsToCross * 100) / 100, 0.01F, 1e4F);
  preset.warm_up = preset.poster_time = 0;
  preset.loop_steps = 0;
  if (map != nullptr) {
    if (map->kernel == kClassicKernel && map->palette == classic_gradient()) make_tongues(*map);
    return layer;
  }
  const EmitterSettings& emitter = *preset.layers[layer].emitter();
  if (emitter.shape == EmitterShape::kText)
    burn.leap = std::min(emitter.height * max_of(emitter.placement.scale) / 2, 1e4F);
  BodySettings& body = *preset.layers[layer].body();
  if (body.draw == BodyStyle::kNone) {
    body.draw = BodyStyle::kSolid;
    body.crack_size = std::clamp(std::round(size * 15) / 1000, 0.001F, 1e4F);
  }
  brighten_surroundings(preset);
  for (Layer& other : preset.layers) {
    SpriteSettings* s = other.sprites();
    if (s != nullptr && s->role == Role::kSmoke && shape_owner(preset, other) == &preset.layers[layer])
      s->emitter.during = {0.1F, 1.6F};
  }
  return layer;
}

}  // namespace fw
