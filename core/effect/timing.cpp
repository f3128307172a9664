#include "core/effect/timing.h"

namespace fw {

int64_t poster_step(const Preset& preset) {
  const Clock clock{preset.steps_per_second, preset.loop_steps};
  if (preset.poster_time > 0) return clock.steps(preset.poster_time);
  // Something that ignites and dies down is shown at its height.
  const Points& intensity = preset.controls.keys[static_cast<size_t>(Control::kIntensity)];
  const auto peak = std::max_element(intensity.rbegin(), intensity.rend(), [](vec2 a, vec2 b) { return a.y < b.y; });
  if (peak != intensity.rbegin()) return std::max<int64_t>(clock.steps(peak->x - preset.warm_up), 0);
  int64_t lasting = 0;
  int64_t passing = 0;
  for (const Layer& layer : preset.layers) {
    by_kind(
        layer.settings,
        [&](const FireMapSettings& map) { lasting = std::max<int64_t>(lasting, std::clamp(map.size.y * 2, 120, 600)); },
        [&](const SpriteSettings& s) {
          const bool steady = s.spawn.per_step > 0 || s.spawn.chance > 0 || s.spawn.burst_every > 0;
          if (steady && s.duration == 0) {
            lasting = std::max(lasting, clock.steps(s.start + std::clamp(s.lifetime.y * 1.2F, 1.0F, 10.0F)));
          } else if (passing == 0 || s.role == Role::kFire) {
            // Something that burns out is shown at its height.
            passing = clock.steps(s.start + (steady ? s.duration * 0.9F : s.lifetime.x * 0.4F)) + 1;
          }
        });
  }
  lasting = std::max(lasting, clock.steps(last_key(intensity)));
  return std::max<int64_t>((lasting > 0 ? lasting : passing) - clock.steps(preset.warm_up), 0);
}

float burning_time(const Preset& preset) {
  constexpr float kNever = 1e30F;
  const auto end_of = [&](const Points& keys) { return !keys.empty() && keys.back().y == 0 ? keys.back().x : kNever; };
  const float starved = end_of(preset.controls.keys[static_cast<size_t>(Control::kIntensity)]);
  const float pace = preset.controls.values[Control::kSpeed];
  const auto map_out = [&](const FireMapSettings& map) {
    // Heat rises a cell or two in a step.
    return starved + static_cast<float>(map.size.y) / 2 / static_cast<float>(preset.steps_per_second) / pace;
  };
  const auto sprites_out = [&](const SpriteSettings& s) {
    const bool steady = s.spawn.per_step > 0 || s.spawn.chance > 0 || (s.spawn.burst > 0 && s.spawn.burst_every > 0);
    if (!steady && s.spawn.burst == 0) return 0.0F;
    const float steady_end = s.duration > 0 ? s.start + s.duration : kNever;
    return std::min({steady ? steady_end : s.start, starved, end_of(s.spawn.keyframes)}) + s.lifetime.y / pace;
  };
  float end = 0;
  for (const Layer& layer : preset.layers) end = std::max(end, by_kind(layer.settings, map_out, sprites_out));
  return end < kNever ? std::max(end - preset.warm_up, 0.0F) : 0;
}

Warnings loop_notes(const Effect& effect, bool only_plain_to_see) {
  Warnings notes;
  const Clock clock = effect.clock();
  for (size_t i = 0; clock.loops() && i < effect.preset().layers.size(); ++i) {
    const Layer& layer = effect.preset().layers[i];
    const SpriteSettings* s = layer.sprites();
    if (s == nullptr) continue;
    if (clock.steps(s->start) >= clock.loop_steps)
      notes.push_back(fmt::format("{}: it starts at {:g} s, when the loop of {:.3g} s has ended, so it never burns",
                                  layer.name, s->start, static_cast<float>(clock.loop_steps) * clock.dt()));
    const auto note = [&](const char* what, double asked, double snapped) {
      if (std::abs(snapped - asked) <= std::abs(asked) * (only_plain_to_see ? 0.1 : 0.01)) return;
      notes.push_back(fmt::format("{}: the loop changes {} from {:.3g} to {:.3g}", layer.name, what, asked, snapped));
    };
    const auto note_hertz = [&](const char* what, double hertz) { note(what, hertz, clock.snap(hertz)); };
    const SpriteSystem& system = effect.sprites(i).system;
    note("births per step", system.schedule().asked_per_step(), system.schedule().per_step());
    const Placement& placement = s->emitter.placement;
    if (placement.path != PathShape::kNone) note_hertz("rounds of the path a second", 1.0 / placement.path_period);
    if (const MeshShape* mesh = effect.sprites(i).emitter.mesh())
      note_hertz("rounds of the animation a second", mesh->hertz());
    if (only_plain_to_see) continue;
    if (s->motion.turbulence.strength > 0) note_hertz("the eddy pace", s->motion.turbulence.speed);
    if (s->look.warp.amount > 0) note_hertz("the warp speed", s->look.warp.speed);
    if (s->look.detail.amount > 0) note_hertz("the second texture's scroll", s->look.detail.speed);
  }
  return notes;
}

}  // namespace fw
