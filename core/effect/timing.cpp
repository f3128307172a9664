#include "core/effect/timing.h"

namespace fw {

int64_t poster_step(const Preset& preset) {
  const Clock clock{preset.steps_per_second, preset.loop_steps};
  if (preset.poster_time > 0) return clock.steps(preset.poster_time);
  int64_t lasting = 0;
  int64_t passing = 0;
  for (const Layer& layer : preset.layers) {
    if (const FireMapSettings* map = layer.map())
      lasting = std::max<int64_t>(lasting, std::clamp(map->size.y * 2, 120, 600));
    const SpriteSettings* s = layer.sprites();
    if (s == nullptr) continue;
    const bool steady = s->spawn.per_step > 0 || s->spawn.chance > 0 || s->spawn.burst_every > 0;
    if (steady && s->duration == 0) {
      lasting = std::max(lasting, clock.steps(s->start + std::clamp(s->lifetime.y * 1.2F, 1.0F, 10.0F)));
    } else if (passing == 0 || s->role == Role::kFire) {
      // Something that burns out is shown at its height.
      passing = clock.steps(s->start + (steady ? s->duration * 0.9F : s->lifetime.x * 0.4F)) + 1;
    }
  }
  return std::max<int64_t>((lasting > 0 ? lasting : passing) - clock.steps(preset.warm_up), 0);
}

Warnings loop_notes(const Effect& effect) {
  Warnings notes;
  const Clock clock = effect.clock();
  for (size_t i = 0; clock.loops() && i < effect.preset().layers.size(); ++i) {
    const Layer& layer = effect.preset().layers[i];
    const SpriteSettings* s = layer.sprites();
    if (s == nullptr) continue;
    const auto note = [&](const char* what, double asked, double snapped) {
      if (std::abs(snapped - asked) <= std::abs(asked) * 0.01) return;
      notes.push_back(fmt::format("{}: the loop changes {} from {:.3g} to {:.3g}", layer.name, what, asked, snapped));
    };
    const auto note_hertz = [&](const char* what, double hertz) { note(what, hertz, clock.snap(hertz)); };
    const SpriteSystem& system = effect.sprites(i).system;
    note("births per step", s->spawn.per_step, system.schedule().per_step());
    const Placement& placement = s->emitter.placement;
    if (placement.path != PathShape::kNone) note_hertz("rounds of the path a second", 1.0 / placement.path_period);
    if (const MeshShape* mesh = system.emitter().mesh()) note_hertz("rounds of the animation a second", mesh->hertz());
    if (s->motion.turbulence.strength > 0) note_hertz("the eddy pace", s->motion.turbulence.speed);
    if (s->look.warp.amount > 0) note_hertz("the warp speed", s->look.warp.speed);
    if (s->look.detail.amount > 0) note_hertz("the second texture's scroll", s->look.detail.speed);
  }
  return notes;
}

}  // namespace fw
