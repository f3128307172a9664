#include "core/preset/descent.h"

#include "core/base/error.h"
#include "core/base/text.h"

namespace fw {
namespace {

/// The most that a layer can have in one step, at neutral controls.
struct Crowd {
  double births = 0;
  double alive = 0;
};

Crowd crowd_of(const Layer& layer, const Crowd& parents, int steps_per_second) {
  const SpriteSettings& s = *layer.sprites();
  const double steady = greatest(layer.tracks, "spawn/per_step", s.spawn.per_step);
  const double burst = greatest(layer.tracks, "spawn/burst", static_cast<float>(s.spawn.burst));
  const double chance = greatest(layer.tracks, "spawn/chance", s.spawn.chance) / 100;
  const double life =
      std::max(greatest(layer.tracks, "lifetime", s.lifetime.y) * static_cast<float>(steps_per_second), 1.0F);
  Crowd crowd;
  if (!s.spawn.has_parent()) {
    const double bursts =
        s.spawn.burst_every > 0
            ? std::ceil(life / std::max(s.spawn.burst_every * static_cast<float>(steps_per_second), 1.0F))
            : 1;
    crowd = {steady + chance + burst, (steady + chance) * life + burst * bursts};
  } else if (s.spawn.from.on == Trigger::kLife) {
    crowd = {parents.alive * (steady + chance), parents.alive * (steady + chance) * life};
  } else {
    // All of the parents may hit or die in one step.
    const double events = s.spawn.from.on == Trigger::kBirth ? parents.births : parents.alive;
    crowd = {events * (burst + chance), std::min(events, parents.births) * (burst + chance) * life};
  }
  crowd.alive = std::min<double>(std::max(crowd.alive, crowd.births), s.capacity);
  return crowd;
}

std::string names_of(const Preset& preset, const std::vector<size_t>& line) {
  std::vector<std::string> names;
  for (auto layer = line.rbegin(); layer != line.rend(); ++layer)
    names.push_back(fmt::format("\"{}\"", preset.layers[*layer].name));
  return join(names, " > ");
}

}  // namespace

std::optional<size_t> parent_of(const Preset& preset, size_t layer) {
  const SpriteSettings* sprites = preset.layers[layer].sprites();
  const Layer* parent =
      sprites != nullptr && sprites->spawn.has_parent() ? preset.find_layer(sprites->spawn.from.layer) : nullptr;
  if (parent == nullptr || parent->sprites() == nullptr) return std::nullopt;
  return parent - preset.layers.data();
}

std::vector<size_t> line_of(const Preset& preset, size_t layer) {
  std::vector<size_t> line;
  for (std::optional<size_t> next = layer; next && std::find(line.begin(), line.end(), *next) == line.end();
       next = parent_of(preset, *next))
    line.push_back(*next);
  return line;
}

void check_descent(const Preset& preset) {
  for (size_t index = 0; index < preset.layers.size(); ++index) {
    if (!parent_of(preset, index)) continue;
    std::vector<size_t> line = line_of(preset, index);
    if (const std::optional<size_t> again = parent_of(preset, line.back())) {
      line.push_back(*again);
      fail("/layers/{}/spawn/from/layer: layers are born from each other in a circle: {}", index,
           names_of(preset, line));
    }
    Crowd crowd;
    for (auto layer = line.rbegin(); layer != line.rend(); ++layer) {
      crowd.births = std::min(crowd.births, crowd.alive);
      crowd = crowd_of(preset.layers[*layer], crowd, preset.steps_per_second);
    }
    if (crowd.births > kMaxBirths) {
      fail("/layers/{}/spawn: the chain {} can bear {:.0f} sprites in one step; allowed: {:.0f} at most", index,
           names_of(preset, line), crowd.births, kMaxBirths);
    }
  }
}

const Layer* shape_owner(const Preset& preset, const Layer& layer) {
  const Layer* owner = &layer;
  for (size_t links = 0; links <= kMaxLayers && owner != nullptr && owner->emitter() != nullptr; ++links) {
    if (owner->emitter()->shape_from.empty()) return owner;
    owner = preset.find_layer(owner->emitter()->shape_from);
  }
  return nullptr;
}

EmitterSettings playing_emitter(const Preset& preset, const Layer& layer) {
  const EmitterSettings& own = *layer.emitter();
  const Layer* owner = shape_owner(preset, layer);
  if (owner == nullptr || owner == &layer) return own;
  EmitterSettings emitter = *owner->emitter();
  emitter.placement = own.placement;
  emitter.during = own.during;
  emitter.mesh = own.mesh;
  const MeshSettings& shared = owner->emitter()->mesh;
  std::tie(emitter.mesh.in_metres, emitter.mesh.fit, emitter.mesh.animation, emitter.mesh.animation_speed) =
      std::tie(shared.in_metres, shared.fit, shared.animation, shared.animation_speed);
  emitter.shape_from = own.shape_from;
  return emitter;
}

}  // namespace fw
