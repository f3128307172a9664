#include "authoring/bake/baker.h"

#include "authoring/bake/framing.h"
#include "authoring/bake/indexed.h"
#include "authoring/bake/map_framing.h"
#include "authoring/bake/plan_delivery.h"
#include "authoring/bake/plan_style.h"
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
  return in_style_of(plan, with_export_camera(std::move(preset), plan.settings));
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
      render_shot_(fitting_art(std::move(render_shot), plan)),
      view_{camera_window(plan.settings.size)} {
  if (!effect_.problems().empty()) throw Error(effect_.problems()[0]);
  builder_.with_plate = !plan.transparent();
  later_builder_.with_plate = false;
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
  for (size_t i = 0; plan_.transparent() && plan_.kind != BakeKind::kVolumes && plan_.kind != BakeKind::kCamera &&
                     i < preset.colliders.size();
       ++i) {
    if (preset.colliders[i].draw == BodyStyle::kSolid)
      warnings_.push_back(fmt::format(
          "collider {} is solid, so it is in the frames; drawn as a holdout, it would only hide the fire", i));
  }
  schedule_ = schedule_frames(effect_, plan_, warnings_, stage(progress, 0, 0.3));
  if (plan_.settings.phases) {
    start_and_end_.emplace(plan_.phases(), plan_.settings.fps, schedule_).study(effect_, stage(progress, 0.3, 0.3));
  }
  if (!searches_light) choose_framing(schedule_, plan_.settings.frames + schedule_.overlap, stage(progress, 0.3, 1));
  pin_view();
  if (plan_.settings.is_pinned() && !shows_whole(view_, fire_, effect_.preset(), plan_.settings.size))
    warnings_.emplace_back(
        "the fire reaches outside the pinned frame, where it is cut off; lower the scale, or move the pivot");
  if (!plan_.loops() && !plan_.fitted && plan_.settings.frames > 1) warn_of_early_end(one_shot, stage(progress, 1, 1));
  effect_.limit_gas(kMaxGasCells);
}

const Frame& Baker::frame_at(const Schedule& schedule, int scheduled, const Progress& progress) {
  moment_ = schedule.go_to(effect_, scheduled, progress);
  const Frame& frame = builder_.build(effect_, moment_);
  if (!frame.problems.empty()) throw Error(frame.problems[0]);
  return turned(frame, turned_);
}

/// The camera and the sun go round the fire together, as if that were turned.
const Frame& Baker::turned(const Frame& frame, Frame& room) const {
  if (direction_ == 0) return frame;
  const float degrees = 360 * static_cast<float>(direction_) / static_cast<float>(plan_.settings.directions);
  room = frame;
  room.scene.camera.target = rotation_matrix({0, degrees, 0}) * frame.scene.camera.target;
  room.scene.camera.yaw += degrees;
  room.scene.sun.azimuth += degrees;
  return room;
}

std::optional<vec4> Baker::find_from_all_sides(const std::function<const Frame&(int)>& probe, int probes) {
  if (plan_.settings.directions == 1) return find_fire(probe, probes, render_shot_);
  constexpr int kProbesOfEach = 8;
  const int stride = (probes + kProbesOfEach - 1) / kProbesOfEach;
  Bounds all;
  for (direction_ = plan_.settings.directions; direction_-- > 0;) {
    const auto sparse = [&](int i) -> const Frame& { return probe(i * stride + stride / 2); };
    if (const std::optional<vec4> fire = find_fire(sparse, probes / stride, render_shot_))
      all.add(Bounds{{fire->x, fire->y, 0}, {fire->x + fire->z, fire->y + fire->w, 0}});
  }
  direction_ = 0;
  return all.empty() ? std::nullopt : std::optional(vec4(vec2(all.low), vec2(all.size())));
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
    const std::optional<vec4> fire = find_from_all_sides(probe, probes);
    if (fire) fire_ = {{fire->x, fire->y, 0}, {fire->x + fire->z, fire->y + fire->w, 0}};
    view_.window = window_around(fire.value_or(camera_window(plan_.settings.size)), plan_.settings.size);
    return;
  }
  if (plan_.settings.is_pinned()) fire_ = shown_cells(probe, probes);
  view_ = view_of_map(fit_map(effect_.preset(), plan_, probe, probes), plan_.settings.size);
}

void Baker::pin_view() {
  pin_ = wanted_pin(view_, effect_.preset(), plan_.settings);
  // The style itself puts the origin of the camera's picture on a whole pixel.
  const bool as_in_viewport =
      plan_.pixel_style && plan_.settings.framing == Framing::kCamera && !plan_.settings.is_pinned();
  if (pin_ && !as_in_viewport) view_ = pinned_view(view_, *pin_, effect_.preset(), plan_.settings);
}

FloatImage Baker::render_shot(const Frame& frame, ivec2 size, int supersample, Output output) const {
  const bool halved = supersample % 2 == 0;
  FloatImage picture =
      render_shot_(frame, {size * supersample, output, view_.window, supersample > 1, view_.map_area, halved});
  if (picture.size() != size) picture = averaged(picture, picture.width / size.x);
  const bool is_faded = output != Output::kMotion && output != Output::kDepth && output != Output::kBurn;
  if (plan_.settings.framing == Framing::kFit && plan_.transparent() && screen_map(effect_.preset()) == nullptr &&
      !plan_.pixel_style && is_faded)
    fade_margin(picture, output != Output::kEmitted && output != Output::kHeat);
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
  pin_view();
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

void Baker::warn_of_early_end(const std::optional<StepSpan>& one_shot, const Progress& progress) {
  const BakeSettings& s = plan_.settings;
  // What burns after that is its next round.
  if (!one_shot || schedule_.first_step + schedule_.steps_to(s.frames + 1) > one_shot->last) return;
  if (fire_strength(frame_at(schedule_, s.frames + 1, progress)) < kFirstLight) return;
  warnings_.push_back(fmt::format("the fire is cut off: it still burns when the {} frames end, after {:.3g} s",
                                  s.frames, static_cast<float>(s.frames) / s.fps));
}

void Baker::shrink_to(int longest_side) {
  plan_.settings.size =
      plan_.pixel_style ? plan_.pixel_style->pixels.size : no_larger_than(plan_.settings.size, longest_side);
  if (!plan_.settings.pixel_art) plan_.settings.supersample = 1;
  if (plan_.kind == BakeKind::kExrSequence) plan_.kind = BakeKind::kPictureSequence;
  effect_.limit_gas(kCellsForSearching);
}

Output Baker::output() const {
  return plan_.kind == BakeKind::kExrSequence ? Output::kLight
         : plan_.transparent()                ? Output::kPremultiplied
                                              : Output::kOverBackdrop;
}

FloatImage Baker::draw(const Frame& frame, Output output) {
  drawn_ = &frame;
  return draw_plain(frame, output);
}

void Baker::audit(int index, const FloatImage& picture) {
  constexpr float kPlainlyCut = 0.25F;
  const bool hard = plan_.transparent() && (plan_.settings.pixel_art || plan_.kind == BakeKind::kGif);
  const Image bytes = hard ? hardened(picture) : map_pixels(picture, to_bytes);
  const bool holds_fire = plan_.settings.framing == Framing::kFit && !plan_.settings.is_pinned() && !hard;
  const bool blank = plan_.transparent() && drawn_->bodies.empty()
                         ? strongest_pixel(hard ? premultiplied(bytes) : picture) < kBlankBelow
                         : !(holds_fire && plainly_burns(*drawn_)) && fire_strength(*drawn_) < kBlankBelow;
  // A start and an end are meant to be all but blank.
  if (in_loop(index) && direction_ == 0) audit_.add(index - plan_.settings.start_frames, bytes, blank);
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

std::optional<Baker::SeamBlend> Baker::seam_blend(int index) const {
  const int overlap = schedule_.overlap;
  const int early = index - plan_.settings.start_frames + overlap - plan_.settings.frames;
  if (overlap == 0 || early < 0 || !in_loop(index)) return std::nullopt;
  return SeamBlend{early, static_cast<float>(early + 1) / static_cast<float>(overlap + 1)};
}

FloatImage Baker::frame(int index, Output output, const Progress& progress) {
  if (schedule_.overlap > 0) index %= plan_.settings.all_frames();
  FloatImage picture = draw(scene(index, progress), output);
  if (const std::optional<SeamBlend> blend = seam_blend(index))
    picture = slide_between(picture, draw(frame_at(schedule_, blend->scheduled, progress), output), blend->share);
  if (output == this->output()) audit(index, picture);
  return picture;
}

SixWay Baker::six_way(int index, SmokeColor& smoke, const Progress& progress) {
  const auto draw_it = [this](const Frame& frame, Output output) { return draw_plain(frame, output); };
  const Frame& frame = scene(index, progress);
  smoke.add(frame);
  SixWay light = light_six_ways(frame, draw_it);
  const std::optional<SeamBlend> blend = seam_blend(index);
  if (!blend) return light;
  return slide_between(light, light_six_ways(frame_at(schedule_, blend->scheduled, progress), draw_it), blend->share);
}

const Frame& Baker::scene(int index, const Progress& progress) {
  if (start_and_end_ && start_and_end_->holds(index))
    return turned(start_and_end_->frame(index, effect_, builder_, progress), turned_);
  return frame_at(schedule_, index - plan_.settings.start_frames + schedule_.overlap, progress);
}

Range Baker::gas_cells() const {
  Bounds sizes;
  for (size_t i = 0; i < effect_.layers().size(); ++i) {
    const Layer& layer = effect_.preset().layers[i];
    if (layer.visible && layer.gas() != nullptr) sizes.add(vec3(effect_.gas(i).cell_size()));
  }
  return {sizes.low.x, sizes.high.x};
}

FloatImage Baker::data(int index, const std::function<FloatImage(const Frame&)>& make, const Progress& progress) {
  FloatImage picture = make(scene(index, progress));
  const std::optional<SeamBlend> blend = seam_blend(index);
  if (!blend) return picture;
  const FloatImage early = make(frame_at(schedule_, blend->scheduled, progress));
  for (size_t i = 0; i < early.pixels.size(); ++i)
    picture.pixels[i] = glm::mix(picture.pixels[i], early.pixels[i], blend->share);
  return picture;
}

FloatImage Baker::motion(int index, int frames, ivec2 size, const Progress& progress) {
  if (!in_loop(index)) return FloatImage(size, vec4(0));
  const float steps = static_cast<float>(frames * schedule_.steps) / static_cast<float>(schedule_.frames);
  const float seconds = steps * effect_.clock().dt();
  const auto draw_motion = [&](Frame frame) {
    Frame room;
    frame.later = &turned(later_builder_.build(effect_, moment_ + steps), room);
    frame.later_seconds = seconds;
    return render_shot(frame, size, size == plan_.settings.size ? 1 : 2, Output::kMotion);
  };
  return map_pixels(data(index, draw_motion, progress),
                    [=](vec4 pixel) { return pixel * vec4(seconds, seconds, 1, 1); });
}

Warnings Baker::findings() const {
  if (audit_.all_blank() && plan_.asked.start < 0 && plan_.transparent() && plan_.settings.range == ivec2(-1))
    fail("every frame would be blank: no visible layer shows anything in the frame");
  Warnings all = audit_.findings(plan_.settings.frames, plan_.loops(), plan_.repeats_pictures);
  all.insert(all.begin(), warnings_.begin(), warnings_.end());
  return all;
}

ClipInfo Baker::info() const {
  const BakeSettings& s = plan_.settings;
  ClipInfo info{.frame_count = s.all_frames() * s.directions,
                .fps = s.fps,
                .loop = plan_.loops(),
                .alpha = plan_.transparent() ? s.alpha : AlphaMode::kStraight};
  info.aspect = static_cast<float>(s.size.x) / static_cast<float>(s.size.y);
  info.phases = plan_.phases();
  info.directions = s.directions;
  if (!s.phases) info.takes = s.directions;
  info.pin = pin();
  const vec4 window = view_.window;
  if (screen_map(effect_.preset()) != nullptr) {
    info.pivot = vec2(view_.map_area) + info.pivot * vec2(view_.map_area.z, view_.map_area.w);
  } else {
    const SeenOrigin origin = seen_origin(effect_.preset(), s.start);
    info.pivot = (origin.place - vec2(window)) / vec2(window.z, window.w);
    info.world_height = origin.height * window.w;
  }
  info.pivot = glm::clamp(pin_ ? pin_->pivot / vec2(s.size) : info.pivot, -1.0F, 2.0F);
  return info;
}

}  // namespace fw
