#include "authoring/looks/flame_meter.h"

#include <limits>

#include "authoring/looks/camera_fit.h"
#include "authoring/looks/recolor.h"
#include "core/effect/timing.h"

namespace fw {
namespace {

constexpr ivec2 kRenderSize(160);

}  // namespace

bool is_one_blast(const Preset& preset) {
  return std::ranges::any_of(preset.layers, [](const Layer& layer) {
    const SpriteSettings* s = layer.sprites();
    return s != nullptr && s->role == Role::kFire && s->look.clip.play == Playback::kOnce &&
           s->spawn.per_step + s->spawn.chance == 0;
  });
}

FlameMeter::FlameMeter(const Preset& preset, const AssetHost& host, const ShotRenderer& render_shot, bool moving,
                       const Progress& progress)
    : effect_(preset, host, Path::kSimd, Effect::Start::kCold),
      render_shot_(render_shot),
      moving_(moving),
      first_(poster_step(preset)),
      apart_(is_one_blast(preset) ? 0 : kTraitSeconds) {
  if (!effect_.problems().empty()) throw Error(effect_.problems()[0]);
  const vec4 fitted =
      fit_window([&](int i) -> const Frame& { return flames_at(4 * i, progress); }, 4, kRenderSize, render_shot);
  // With room to grow wider.
  window_ = {vec2(fitted) - vec2(fitted.z, fitted.w) * 0.2F, vec2(fitted.z, fitted.w) * 1.4F};
}

std::optional<Traits> FlameMeter::measure(const Preset& preset, const Progress& progress) {
  effect_.apply(preset);
  std::vector<FloatImage> frames;
  for (int i = 0; i < kTraitFrames; i += moving_ ? 1 : 3) {
    report(progress, 0);
    frames.push_back(i > 0 && apart_ == 0 ? frames[0] : picture_of(flames_at(i, progress)));
  }
  return measure_flame(frames, moving_);
}

// The camera needs no new simulation, so it is fitted to a few moments that are kept.
SceneSettings FlameMeter::camera_for(const Preset& preset, Traits wanted, const Progress& progress) {
  constexpr int kMoments = 3;
  wanted.aspect = 0;
  effect_.apply(preset);
  std::vector<Effect> moments;
  for (int i = 0; i < kMoments; ++i) {
    flames_at(i * kTraitFrames / kMoments, progress);
    moments.push_back(effect_.clone());
  }
  return fit_camera(preset.scene, [&](const SceneSettings& scene) {
    report(progress, 0);
    std::vector<FloatImage> frames;
    for (const Effect& moment : moments) {
      Frame frame = flames_of(moment);
      frame.scene.tone_map = scene.tone_map;
      frame.scene.exposure = scene.exposure;
      frame.scene.sensor = scene.sensor;
      frames.push_back(picture_of(frame));
    }
    const std::optional<Traits> shown = measure_flame(frames, false);
    return shown ? distance_between(*shown, wanted) : std::numeric_limits<float>::max();
  });
}

FloatImage FlameMeter::picture_of(const Frame& frame) const {
  return render_shot_(frame, {kRenderSize, Output::kPremultiplied, window_, true});
}

const Frame& FlameMeter::flames_at(int index, const Progress& progress) {
  effect_.seek(first_ + effect_.clock().steps(index * apart_), progress);
  return flames_of(effect_);
}

const Frame& FlameMeter::flames_of(const Effect& effect) {
  frame_ = builder_.build(effect);
  frame_.scene.ground.visible = false;
  frame_.scene.firelight.shadows = 0;
  if (!moving_) return frame_;
  // Footage is keyed, which leaves it nothing but flame.
  frame_.bodies.clear();
  frame_.chunks.clear();
  std::erase_if(frame_.layers, [](const LayerDraw& layer) { return role_of(layer) != Role::kFire; });
  return frame_;
}

}  // namespace fw
