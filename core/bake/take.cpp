#include "core/bake/take.h"

#include <glm/trigonometric.hpp>
#include "core/bake/flow.h"
#include "core/bake/framing.h"
#include "core/sprites/placement.h"

namespace fw {
namespace {

Preset as_baked(Preset preset, const BakePlan& plan) {
  if (plan.transparent()) preset.scene.ground.visible = false;
  if (!plan.settings.pixel_art) return preset;
  // Soft light has no place in a few flat colours.
  preset.scene.bloom = 0;
  const auto is_glow = [](const Layer& layer) {
    return layer.sprites() != nullptr && layer.sprites()->role == Role::kGlow;
  };
  const bool only_glow = std::ranges::all_of(preset.layers, is_glow);
  for (Layer& layer : preset.layers) layer.visible = layer.visible && (only_glow || !is_glow(layer));
  return preset;
}

FloatImage averaged(const FloatImage& large, int factor) {
  FloatImage small(large.size() / factor, vec4(0));
  for (int y = 0; y < large.height; ++y) {
    for (int x = 0; x < large.width; ++x)
      small.at(x / factor, y / factor) += large.at(x, y) / static_cast<float>(factor * factor);
  }
  return small;
}

}  // namespace

Take::Take(const Preset& preset, std::shared_ptr<Assets> assets, const BakePlan& plan, Photographer photograph,
           Warnings& warnings, const Progress& progress)
    : plan_(plan),
      effect_(as_baked(preset, plan), std::move(assets), Path::kSimd, Effect::Start::kCold),
      photograph_(std::move(photograph)),
      warnings_(warnings),
      window_(camera_window(plan.settings.size)) {
  if (!effect_.problems().empty()) throw Error(effect_.problems()[0]);
  schedule_ = schedule_frames(effect_, plan.settings, warnings, stage(progress, 0, 0.3));
  if (plan.settings.framing != Framing::kFit) return;
  const int frames = plan.settings.frames + schedule_.overlap;
  const int probes = std::min(frames, 32);
  const auto frame_at = [&](int probe) -> const Frame& {
    const double share = 0.3 + 0.7 * probe / probes;
    report(progress, share);
    return builder_.build(effect_, schedule_.go_to(effect_, probes > 1 ? probe * (frames - 1) / (probes - 1) : 0,
                                                   stage(progress, share, share)));
  };
  window_ = fit_window(frame_at, probes, plan.settings.size, photograph_);
}

Output Take::output() const {
  return plan_.kind == BakeKind::kExrSequence ? Output::kLight
         : plan_.transparent()                ? Output::kPremultiplied
                                              : Output::kOverBackdrop;
}

FloatImage Take::draw(int scheduled, Output output, const Progress& progress) {
  const BakeSettings& s = plan_.settings;
  const Frame& frame = builder_.build(effect_, schedule_.go_to(effect_, scheduled, progress));
  FloatImage picture =
      averaged(photograph_(frame, {s.size * s.supersample, output, window_, s.supersample > 1}), s.supersample);
  if (s.framing == Framing::kFit && plan_.transparent()) fade_margin(picture, output != Output::kEmitted);
  if (!warned_of_edge_ && output == Output::kPremultiplied && screen_map(effect_.preset()) == nullptr &&
      edge_alpha(picture) > 0.25F) {
    warned_of_edge_ = true;
    warnings_.emplace_back("the fire touches the frame's edge, where it is cut off; the framing \"fit\" avoids that");
  }
  return picture;
}

FloatImage Take::frame(int index, Output output, const Progress& progress) {
  const int overlap = schedule_.overlap;
  if (overlap > 0) index %= plan_.settings.frames;
  FloatImage own = draw(index + overlap, output, progress);
  const int early = index + overlap - plan_.settings.frames;
  if (overlap == 0 || early < 0) return own;
  return slide_between(own, draw(early, output, progress),
                       static_cast<float>(early + 1) / static_cast<float>(overlap + 1));
}

ClipInfo Take::info() const {
  const BakeSettings& s = plan_.settings;
  ClipInfo info{.frame_count = s.frames,
                .fps = s.fps,
                .loop = s.loop,
                .alpha = plan_.transparent() ? s.alpha : AlphaMode::kStraight};
  info.aspect = static_cast<float>(s.size.x) / static_cast<float>(s.size.y);
  if (screen_map(effect_.preset()) != nullptr) return info;
  // The origin, as the camera sees it.
  const Camera& camera = effect_.preset().scene.camera;
  const vec3 origin = -camera.target * rotation_matrix({-camera.pitch, camera.yaw, 0});
  const float height = 2 * std::tan(glm::radians(camera.field_of_view) / 2) *
                       std::max(camera.distance - origin.z, camera.distance / 100);
  info.pivot =
      glm::clamp((vec2(origin.x, -origin.y) / height + 0.5F - vec2(window_)) / vec2(window_.z, window_.w), -1.0F, 2.0F);
  info.world_height = height * window_.w;
  return info;
}

}  // namespace fw
