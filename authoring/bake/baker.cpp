#include "authoring/bake/baker.h"

#include <glm/trigonometric.hpp>
#include "authoring/bake/framing.h"
#include "authoring/bake/indexed.h"
#include "authoring/bake/map_framing.h"
#include "authoring/clips/flow.h"
#include "core/effect/timing.h"
#include "core/emitters/placement.h"
#include "core/threads/workers.h"

namespace fw {
namespace {

/// A frame whose strongest pixel is fainter than this is blank.
constexpr float kBlankBelow = 3.0F / 255;
/// A one-shot begins and ends well clear of that.
constexpr float kFirstLight = 12.0F / 255;
constexpr int64_t kCellsForSearching = 150'000;

ivec2 no_larger_than(ivec2 size, int longest_side) {
  const int side = std::max(size.x, size.y);
  return side > longest_side ? glm::max(size * longest_side / side, 1) : size;
}

Preset as_baked(Preset preset, const BakePlan& plan) {
  if (!plan.loops() && plan.asked.start < 0) preset = first_round(preset);
  if (plan.transparent() && !preset.scene.ground.catcher) preset.scene.ground.visible = false;
  if (!plan.settings.pixel_art) return preset;
  // Soft light has no place in a few flat colours.
  preset.scene.bloom = preset.scene.sensor.halation = 0;
  std::erase_if(preset.tracks, [](const Track& track) { return track.row == "bloom"; });
  const auto is_glow = [](const Layer& layer) { return role_of(layer) == Role::kGlow; };
  const bool only_glow = std::ranges::all_of(preset.layers, is_glow);
  for (Layer& layer : preset.layers) layer.visible = layer.visible && (only_glow || !is_glow(layer));
  return preset;
}

double animation_seconds(const Effect& effect) {
  double longest = 0;
  for (size_t i = 0; i < effect.preset().layers.size(); ++i) {
    const Emitter* emitter = effect.preset().layers[i].visible ? emitter_of(effect.layers()[i]) : nullptr;
    const MeshShape* mesh = emitter != nullptr ? emitter->mesh() : nullptr;
    if (mesh != nullptr && mesh->hertz() > 0) longest = std::max(longest, 1 / mesh->hertz());
  }
  return longest;
}

}  // namespace

Baker::Baker(const Preset& preset, const AssetHost& host, const BakePlan& plan, ShotRenderer render_shot,
             const Progress& progress)
    : plan_(plan),
      effect_(as_baked(preset, plan), host, Path::kSimd, Effect::Start::kCold),
      render_shot_(std::move(render_shot)),
      window_(camera_window(plan.settings.size)) {
  if (!effect_.problems().empty()) throw Error(effect_.problems()[0]);
  if (has_gas()) effect_.set_parallel(on_threads());
  // Gas keeps its size and its pace at any resolution, so a coarse one does for all the searches.
  effect_.limit_gas(kCellsForSearching);
  const Preset known = with_known_ends(preset, effect_);
  const std::optional<StepSpan> one_shot = plan.loops() ? std::nullopt : one_shot_bounds(known);
  const bool searches_light = plan.unmeasured && one_shot;
  if (plan.unmeasured) {
    Measurements measured{.animation_seconds = animation_seconds(effect_)};
    if (one_shot)
      measured.lit =
          find_light({std::max(one_shot->first, effect_.clock().steps(plan.asked.start)), one_shot->last}, progress);
    plan_ = plan_bake(known, plan.asked, plan.kind, measured);
    warnings_ = plan_.warnings;
  }
  for (size_t i = 0; plan_.transparent() && plan_.kind != BakeKind::kVolumes && i < preset.colliders.size(); ++i) {
    if (preset.colliders[i].draw == BodyStyle::kSolid)
      warnings_.push_back(fmt::format(
          "collider {} is solid, so it is in the frames; drawn as a holdout, it would only hide the fire", i));
  }
  schedule_ = schedule_frames(effect_, plan_, warnings_, stage(progress, 0, 0.3));
  if (!searches_light) choose_framing(schedule_, plan_.settings.frames + schedule_.overlap, stage(progress, 0.3, 1));
  if (!plan_.loops() && !plan_.fitted && plan_.settings.frames > 1 && one_shot)
    warn_of_early_end(stage(progress, 1, 1));
  effect_.limit_gas(kMaxGasCells);
}

const Frame& Baker::frame_at(const Schedule& schedule, int scheduled, const Progress& progress) {
  const Frame& frame = builder_.build(effect_, schedule.go_to(effect_, scheduled, progress));
  if (!frame.problems.empty()) throw Error(frame.problems[0]);
  return frame;
}

void Baker::choose_framing(const Schedule& schedule, int frames, const Progress& progress) {
  constexpr int kMostProbes = 32;
  if (plan_.settings.framing != Framing::kFit) return;
  const bool of_map = screen_map(effect_.preset()) != nullptr;
  // A map is searched without being drawn, so every frame can be.
  const int probes = of_map ? frames : std::min(frames, kMostProbes);
  const auto probe = [&](int index) -> const Frame& {
    const double share = static_cast<double>(index) / probes;
    report(progress, share);
    return frame_at(schedule, static_cast<int>(int64_t{index} * (frames - 1) / std::max(probes - 1, 1)),
                    stage(progress, share, share));
  };
  if (!of_map) {
    window_ = fit_window(probe, probes, plan_.settings.size, render_shot_);
    return;
  }
  map_area_ = fit_map(effect_.preset(), plan_, probe, probes);
  // Sprites keep their places on the map.
  const vec2 extent(map_area_.z, map_area_.w);
  const vec4 whole = camera_window(vec2(plan_.settings.size) * extent);
  const vec2 span = vec2(whole.z, whole.w) / extent;
  window_ = {vec2(whole) - vec2(map_area_) * span, span};
}

FloatImage Baker::render_shot(const Frame& frame, ivec2 size, int supersample, Output output) const {
  FloatImage picture =
      averaged(render_shot_(frame, {size * supersample, output, window_, supersample > 1, map_area_}), supersample);
  if (plan_.settings.framing == Framing::kFit && plan_.transparent() && screen_map(effect_.preset()) == nullptr)
    fade_margin(picture, output != Output::kEmitted);
  return picture;
}

/// How strongly the fire alone shows, in a small picture.
float Baker::fire_strength(Frame frame) const {
  constexpr int kProbeSide = 128;
  frame.scene.ground.visible = false;
  frame.bodies.clear();
  const BakeSettings& s = plan_.settings;
  if (!s.pixel_art)
    return strongest_pixel(render_shot(frame, no_larger_than(s.size, kProbeSide), 1, Output::kPremultiplied));
  return strongest_pixel(premultiplied(hardened(render_shot(frame, s.size, s.supersample, Output::kPremultiplied))));
}

bool Baker::is_lit(int64_t step, const Progress& progress) {
  return fire_strength(frame_at({step, 1, 1}, 0, progress)) >= kFirstLight;
}

StepSpan Baker::find_light(StepSpan bounds, const Progress& progress) {
  constexpr int64_t kProbes = 48;
  // What counts as light is what falls within the frame, so the framing comes first.
  choose_framing({bounds.first, 1, 1}, static_cast<int>(std::clamp<int64_t>(bounds.last - bounds.first, 1, kMaxStep)),
                 stage(progress, 0, 0.5));
  const int64_t gap = std::max<int64_t>(bounds.last - bounds.first, 0) / kProbes + 1;
  std::vector<int64_t> lit;
  for (int64_t step = bounds.first + 1; step <= bounds.last; step += gap) {
    const double share =
        0.5 + 0.5 * static_cast<double>(step - bounds.first) / static_cast<double>(bounds.last - bounds.first);
    report(progress, share);
    if (is_lit(step, stage(progress, share, share))) lit.push_back(step);
  }
  if (lit.empty()) return bounds;
  const auto edge_between = [&](int64_t light, int64_t dark) {
    while (std::abs(dark - light) > 1) {
      const int64_t middle = (light + dark) / 2;
      if (is_lit(middle, stage(progress, 1, 1))) {
        light = middle;
      } else {
        dark = middle;
      }
    }
    return light;
  };
  return {edge_between(lit.front(), std::max(lit.front() - gap, bounds.first - 1)),
          edge_between(lit.back(), std::min(lit.back() + gap, bounds.last + 1))};
}

void Baker::warn_of_early_end(const Progress& progress) {
  const BakeSettings& s = plan_.settings;
  if (fire_strength(frame_at(schedule_, s.frames + 1, progress)) < kFirstLight) return;
  warnings_.push_back(fmt::format("the fire is cut off: it still burns when the {} frames end, after {:.3g} s",
                                  s.frames, static_cast<float>(s.frames) / s.fps));
}

void Baker::shrink_to(int longest_side) {
  plan_.settings.size = no_larger_than(plan_.settings.size, longest_side);
  if (!plan_.settings.pixel_art) plan_.settings.supersample = 1;
  effect_.limit_gas(kCellsForSearching);
}

Output Baker::output() const {
  return plan_.kind == BakeKind::kExrSequence ? Output::kLight
         : plan_.transparent()                ? Output::kPremultiplied
                                              : Output::kOverBackdrop;
}

FloatImage Baker::draw(int scheduled, Output output, const Progress& progress) {
  drawn_ = &frame_at(schedule_, scheduled, progress);
  return render_shot(*drawn_, plan_.settings.size, plan_.settings.supersample, output);
}

void Baker::audit(int index, const FloatImage& picture) {
  constexpr float kPlainlyCut = 0.25F;
  const bool hard = plan_.transparent() && (plan_.settings.pixel_art || plan_.kind == BakeKind::kGif);
  const Image bytes = hard ? hardened(picture) : map_pixels(picture, to_bytes);
  const float strength = !plan_.transparent() || !drawn_->bodies.empty()
                             ? fire_strength(*drawn_)
                             : strongest_pixel(hard ? premultiplied(bytes) : picture);
  audit_.add(index, bytes, strength < kBlankBelow);
  if (plan_.transparent() && screen_map(effect_.preset()) == nullptr && edge_alpha(picture) > kPlainlyCut)
    audit_.note("the fire touches the frame's edge, where it is cut off; the framing \"fit\" avoids that");
  for (const auto& layer : drawn_->layers) {
    const auto* map = std::get_if<MapDraw>(&layer);
    if (const char* side = map != nullptr ? side_reached(*map) : nullptr) {
      audit_.note(fmt::format(
          "{}: the flame reaches the {} of its fire map, where it is cut off; give the map more cells, or lower Size",
          effect_.preset().layers[map->layer].name, side));
    }
  }
}

FloatImage Baker::frame(int index, Output output, const Progress& progress) {
  const int overlap = schedule_.overlap;
  if (overlap > 0) index %= plan_.settings.frames;
  FloatImage picture = draw(index + overlap, output, progress);
  if (const int early = index + overlap - plan_.settings.frames; overlap > 0 && early >= 0)
    picture = slide_between(picture, draw(early, output, progress),
                            static_cast<float>(early + 1) / static_cast<float>(overlap + 1));
  if (output == this->output()) audit(index, picture);
  return picture;
}

SixWay Baker::six_way(int index, const Progress& progress) {
  return light_six_ways(scene(index, progress), [&](const Frame& frame, Output output) {
    return render_shot(frame, plan_.settings.size, plan_.settings.supersample, output);
  });
}

const Frame& Baker::scene(int index, const Progress& progress) {
  return frame_at(schedule_, index + schedule_.overlap, progress);
}

Range Baker::gas_cells() const {
  Bounds sizes;
  for (size_t i = 0; i < effect_.layers().size(); ++i) {
    const Layer& layer = effect_.preset().layers[i];
    if (layer.visible && layer.gas() != nullptr) sizes.add(vec3(effect_.gas(i).cell_size()));
  }
  return {sizes.low.x, sizes.high.x};
}

FloatImage Baker::gas_motion(int index, ivec2 size, const Progress& progress) {
  return fw::gas_motion(scene(index, progress), size, window_, 1 / plan_.settings.fps, render_shot_);
}

Warnings Baker::findings() const {
  if (audit_.all_blank() && plan_.asked.start < 0 && plan_.transparent())
    fail("every frame would be blank: no visible layer shows anything in the frame");
  Warnings all = audit_.findings(plan_.settings.frames, plan_.loops());
  all.insert(all.begin(), warnings_.begin(), warnings_.end());
  return all;
}

ClipInfo Baker::info() const {
  const BakeSettings& s = plan_.settings;
  ClipInfo info{.frame_count = s.frames,
                .fps = s.fps,
                .loop = plan_.loops(),
                .alpha = plan_.transparent() ? s.alpha : AlphaMode::kStraight};
  info.aspect = static_cast<float>(s.size.x) / static_cast<float>(s.size.y);
  if (screen_map(effect_.preset()) != nullptr) {
    info.pivot = glm::clamp(vec2(map_area_) + info.pivot * vec2(map_area_.z, map_area_.w), -1.0F, 2.0F);
    return info;
  }
  // The origin, as the camera sees it.
  Preset first = effect_.preset();
  pose(describe(first), first.tracks, s.start + first.warm_up);
  const Camera& camera = first.scene.camera;
  const vec3 origin = -camera.target * rotation_matrix({-camera.pitch, camera.yaw, 0});
  const float height = 2 * std::tan(glm::radians(camera.field_of_view) / 2) *
                       std::max(camera.distance - origin.z, camera.distance / 100);
  info.pivot =
      glm::clamp((vec2(origin.x, -origin.y) / height + 0.5F - vec2(window_)) / vec2(window_.z, window_.w), -1.0F, 2.0F);
  info.world_height = height * window_.w;
  return info;
}

}  // namespace fw
