// Each trait has one value of the preset that mainly sets it, so all are corrected together by the ratio between what
// is wanted and what a render shows. That takes some tens of renders, where a blind search would take thousands.
#include "authoring/looks/match.h"

#include <chrono>
#include <limits>

#include "authoring/bake/framing.h"
#include "authoring/looks/camera_fit.h"
#include "authoring/looks/recolor.h"
#include "core/effect/frame_builder.h"
#include "core/effect/timing.h"

namespace fw {
namespace {

constexpr int kRounds = 10;
constexpr ivec2 kRenderSize(160);
/// A heavy preset gets fewer rounds.
constexpr std::chrono::seconds kPatience(18);
/// A palette takes away a flame's blue base, so it must come nearer by this much than the fire's own colours.
constexpr float kCostOfAPalette = 0.2F;
/// The cosine between hues that are both those of ordinary fire.
constexpr float kNearHues = 0.4F;
/// The places in a palette that mainly colour each tone.
constexpr std::array kToneStops{0.3F, 0.45F, 0.6F, 0.78F, 1.0F};

/// What the fit changes, as factors on the preset that it started from.
struct Fit {
  float width = 1;
  float brightness = 1;
  float speed = 1;
  float wildness = 0;  ///< Added.
  float heat = 0;      ///< Added.
  bool recolors = false;
  bool only_flames = false;
  /// The palette is the reference's own tones, with their colour deepened by this power: flames that overlap, and the
  /// tone map, pale them. Fitting each tone freely comes nearer in numbers, and gives hues that no fire has.
  float saturation = 1.3F;
};

vec3 light_of(vec3 lab) { return glm::max(oklab_to_linear(lab), 0.002F); }
vec2 color_of(const Traits& traits) {
  const vec3 sum = traits.tones[1] + traits.tones[2];
  return {sum.y, sum.z};
}
float chroma_of(const Traits& traits) { return glm::length(color_of(traits)) + 0.02F; }

bool have_near_hues(const Traits& a, const Traits& b) {
  return glm::dot(color_of(a), color_of(b)) > kNearHues * glm::length(color_of(a)) * glm::length(color_of(b));
}

/// Glow, sparks, wax and embers keep their colours.
void recolor_flames(Preset& preset, const Gradient& palette) {
  Preset whole = preset;
  recolor_fire(whole, palette);
  preset.scene.style = whole.scene.style;
  for (size_t i = 0; i < preset.layers.size(); ++i) {
    Layer& layer = whole.layers[i];
    if (layer.body() != nullptr) *layer.body() = *preset.layers[i].body();
    if (role_of(layer) == Role::kFire) preset.layers[i] = layer;
  }
}

Gradient palette_for(const Traits& wanted, float saturation) {
  const auto stop = [&](float at, vec3 tone, float power, float level) {
    const vec3 light = light_of(tone);
    return Stop<Rgb>{at, to_rgb(linear_to_srgb(glm::pow(light / max_of(light), vec3(power)) * level))};
  };
  // Below its dimmest tone a flame deepens in colour as it fades.
  Gradient gradient{{stop(0, wanted.tones[0], saturation * 1.8F, 0.25F)}, {{0, 0}, {0.15F, 1}, {1, 1}}};
  for (size_t i = 0; i < kToneStops.size(); ++i)
    gradient.colors.push_back(stop(kToneStops[i], wanted.tones[i], saturation, std::min(0.45F + kToneStops[i], 1.0F)));
  return gradient;
}

void apply_fit(FireMapSettings& map, const Fit& fit) {
  map.brightness = std::min(map.brightness * fit.brightness, 1000.0F);
}

void apply_fit(GasSettings& gas, const Fit& fit) {
  gas.look.brightness = std::min(gas.look.brightness * fit.brightness, 1000.0F);
}

void apply_fit(SpriteSettings& s, const Fit& fit) {
  s.look.width = std::clamp(s.look.width * fit.width, 0.001F, 1000.0F);
  // Half of the change goes into the height, so that the flame keeps its area.
  s.look.size = glm::min(s.look.size / std::sqrt(fit.width), 1e5F);
  s.look.brightness = std::min(s.look.brightness * fit.brightness, 1000.0F);
  if (s.emitter.shape != EmitterShape::kMesh)
    s.emitter.placement.scale =
        glm::clamp(s.emitter.placement.scale * glm::sqrt(vec3(fit.width, 1, fit.width)), 1e-5F, 1e5F);
}

/// Its shape and its pace change as it lives, so a moment of it says nothing about either.
bool is_one_blast(const Preset& preset) {
  return std::ranges::any_of(preset.layers, [](const Layer& layer) {
    const SpriteSettings* s = layer.sprites();
    return s != nullptr && s->role == Role::kFire && s->look.clip.play == Playback::kOnce &&
           s->spawn.per_step + s->spawn.chance == 0;
  });
}

Preset applied(Preset preset, Fit fit, const Traits& wanted) {
  if (is_one_blast(preset)) fit.width = fit.speed = 1;
  const auto rounded = [](float value) { return std::round(value * 1000) / 1000; };
  ControlValues& controls = preset.controls.values;
  const auto set = [&](Control control, float value) {
    controls[control] = limit_control(control, value == controls[control] ? value : rounded(value));
  };
  set(Control::kSpeed, controls[Control::kSpeed] * fit.speed);
  set(Control::kWildness, controls[Control::kWildness] + fit.wildness);
  set(Control::kHeat, fit.recolors ? 0 : controls[Control::kHeat] + fit.heat);
  // A fire map cannot grow wider, so it grows lower.
  if (std::ranges::none_of(preset.layers,
                           [](const Layer& l) { return l.sprites() != nullptr && role_of(l) == Role::kFire; }))
    set(Control::kSize, controls[Control::kSize] / fit.width);
  for (Layer& layer : preset.layers) {
    if (role_of(layer) == Role::kFire) std::visit([&](auto& settings) { apply_fit(settings, fit); }, layer.settings);
  }
  if (fit.recolors) (fit.only_flames ? recolor_flames : recolor_fire)(preset, palette_for(wanted, fit.saturation));
  return preset;
}

Fit corrected(Fit fit, const Traits& shown, const Traits& wanted) {
  const auto towards = [](float& value, float ratio, float gain, Range limits) {
    value = std::clamp(value * std::pow(std::clamp(ratio, 0.4F, 2.5F), gain), limits.x, limits.y);
  };
  towards(fit.width, wanted.aspect / shown.aspect, 0.8F, {0.35F, 2.2F});
  if (wanted.flicker > 0) {
    towards(fit.speed, wanted.flicker / shown.flicker, 0.6F, {0.35F, 2.5F});
    fit.wildness = std::clamp(fit.wildness + 0.4F * std::log2(wanted.restlessness / shown.restlessness), -1.0F, 2.0F);
  }
  const vec3 middle = light_of(wanted.tones[2]) / light_of(shown.tones[2]);
  const auto lightness = [](const Traits& traits) { return traits.tones[1].x + traits.tones[2].x + traits.tones[3].x; };
  towards(fit.brightness, lightness(wanted) / lightness(shown), 3, {0.25F, 2.5F});
  towards(fit.saturation, chroma_of(wanted) / chroma_of(shown), 0.7F, {0.8F, 2.5F});
  fit.heat = std::clamp(fit.heat + 0.3F * std::log2(middle.b / middle.g), -1.0F, 1.0F);
  return fit;
}

class FlameMeter {
 public:
  FlameMeter(const Preset& preset, const AssetHost& host, const ShotRenderer& render_shot, bool moving,
             const Progress& progress)
      : effect_(preset, host, Path::kSimd, Effect::Start::kCold),
        render_shot_(render_shot),
        moving_(moving),
        first_(poster_step(preset)) {
    if (!effect_.problems().empty()) throw Error(effect_.problems()[0]);
    const vec4 fitted =
        fit_window([&](int i) -> const Frame& { return flames_at(4 * i, progress); }, 4, kRenderSize, render_shot);
    // With room to grow wider.
    window_ = {vec2(fitted) - vec2(fitted.z, fitted.w) * 0.2F, vec2(fitted.z, fitted.w) * 1.4F};
  }

  std::optional<Traits> measure(const Preset& preset, const Progress& progress) {
    effect_.apply(preset);
    std::vector<FloatImage> frames;
    for (int i = 0; i < kTraitFrames; i += moving_ ? 1 : 3) {
      report(progress, 0);
      frames.push_back(render_shot_(flames_at(i, progress), {kRenderSize, Output::kPremultiplied, window_, true}));
    }
    return measure_flame(frames, moving_);
  }

  /// The camera needs no new simulation, so it is fitted to a few moments that are kept.
  Preset filmed(Preset preset, const Traits& wanted, const Progress& progress) {
    constexpr int kMoments = 3;
    effect_.apply(preset);
    std::vector<Effect> moments;
    for (int i = 0; i < kMoments; ++i) {
      flames_at(i * kTraitFrames / kMoments, progress);
      moments.push_back(effect_.clone());
    }
    preset.scene = fit_camera(preset.scene, [&](const SceneSettings& scene) {
      report(progress, 0);
      std::vector<FloatImage> frames;
      for (const Effect& moment : moments) {
        Frame frame = flames_of(moment);
        frame.scene.tone_map = scene.tone_map;
        frame.scene.exposure = scene.exposure;
        frame.scene.sensor = scene.sensor;
        frames.push_back(render_shot_(frame, {kRenderSize, Output::kPremultiplied, window_, true}));
      }
      const std::optional<Traits> shown = measure_flame(frames, false);
      return shown ? distance_between(*shown, wanted) : std::numeric_limits<float>::max();
    });
    return preset;
  }

 private:
  const Frame& flames_at(int index, const Progress& progress) {
    effect_.seek(first_ + effect_.clock().steps(index * kTraitSeconds), progress);
    return flames_of(effect_);
  }

  const Frame& flames_of(const Effect& effect) {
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

  Effect effect_;
  const ShotRenderer& render_shot_;
  bool moving_;
  int64_t first_;
  FrameBuilder builder_;
  Frame frame_;
  vec4 window_{0};
};

}  // namespace

Match match_reference(const Reference& reference, const Preset& preset, const AssetHost& host,
                      const ShotRenderer& render_shot, const Progress& progress) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  const Traits& wanted = reference.traits;
  FlameMeter meter(preset, host, render_shot, reference.moving(), stage(progress, 0, 0));
  const std::optional<Traits> start = meter.measure(preset, stage(progress, 0, 0));
  if (!start) fail("the preset shows no flame to fit");
  const float before = distance_between(*start, wanted);

  // One fit keeps the layers' own colours, and the other gives them a palette.
  std::array<Fit, 2> fits{corrected({}, *start, wanted),
                          {.recolors = true, .only_flames = have_near_hues(*start, wanted)}};
  std::array<Match, 2> nearest{Match{preset, before, before}, Match{preset, before, std::numeric_limits<float>::max()}};
  const auto consider = [&](const Preset& tried, Match& kept, double share) {
    const std::optional<Traits> shown = meter.measure(tried, stage(progress, share, share));
    if (shown && distance_between(*shown, wanted) < kept.distance_after)
      kept = {tried, before, distance_between(*shown, wanted)};
    return shown;
  };
  for (int round = 0; round < 2 * kRounds && std::chrono::steady_clock::now() < deadline; ++round) {
    Fit& fit = fits[round % 2];
    if (const auto shown = consider(applied(preset, fit, wanted), nearest[round % 2], 0.3 * round / kRounds))
      fit = corrected(fit, *shown, wanted);
  }
  if (preset.scene.blend_space != BlendSpace::kLinear) return std::ranges::min(nearest, {}, &Match::distance_after);

  // A camera gives flame the colours that the tint of Heat only imitates.
  Preset untinted = nearest[0].preset;
  untinted.controls.values[Control::kHeat] = preset.controls.values[Control::kHeat];
  const std::array starts{untinted, nearest[1].preset};
  for (size_t i = 0; i < starts.size() && (i == 0 || std::chrono::steady_clock::now() < deadline + kPatience); ++i) {
    const double share = 0.6 + 0.2 * static_cast<double>(i);
    consider(meter.filmed(starts[i], wanted, stage(progress, share, share)), nearest[i], share);
  }
  return nearest[nearest[1].distance_after < nearest[0].distance_after - kCostOfAPalette ? 1 : 0];
}

}  // namespace fw
