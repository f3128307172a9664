// Each trait has one value of the preset that mainly sets it, so all are corrected together by the ratio between what
// is wanted and what a render shows. That takes some tens of renders, where a blind search would take thousands.
#include "authoring/looks/match.h"

#include <chrono>
#include <limits>

#include "authoring/looks/flame_meter.h"
#include "authoring/looks/recolor.h"

namespace fw {
namespace {

constexpr int kRounds = 10;
constexpr int kRoundsAfterCamera = 5;
/// A heavy preset gets fewer rounds.
constexpr std::chrono::seconds kPatience(18);
/// A palette takes away a flame's blue base, so where the fire's own colours are of the right kind, it must cut
/// their distance to this share.
constexpr float kWorthAPalette = 0.5F;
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
  // A wider flame keeps its area. A narrower one keeps its height, or it would leave the picture.
  s.look.size /= std::sqrt(std::max(fit.width, 1.0F));
  s.look.brightness = std::min(s.look.brightness * fit.brightness, 1000.0F);
  if (s.emitter.shape != EmitterShape::kMesh)
    s.emitter.placement.scale =
        glm::clamp(s.emitter.placement.scale * glm::sqrt(vec3(fit.width, 1, fit.width)), 1e-5F, 1e5F);
}

Preset applied(Preset preset, Fit fit, const Traits& wanted) {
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

void move_towards(float& value, float ratio, float gain, Range limits) {
  value = std::clamp(value * std::pow(std::clamp(ratio, 0.4F, 2.5F), gain), limits.x, limits.y);
}

Fit reshaped(Fit fit, const Traits& shown, const Traits& wanted) {
  if (wanted.aspect > 0) move_towards(fit.width, wanted.aspect / shown.aspect, 0.8F, {0.5F, 1.9F});
  if (wanted.flicker > 0) {
    move_towards(fit.speed, wanted.flicker / shown.flicker, 0.6F, {0.35F, 2.5F});
    fit.wildness = std::clamp(fit.wildness + 0.4F * std::log2(wanted.restlessness / shown.restlessness), -0.5F, 2.0F);
  }
  return fit;
}

Fit corrected(Fit fit, const Traits& shown, const Traits& wanted) {
  const vec3 middle = light_of(wanted.tones[2]) / light_of(shown.tones[2]);
  const auto lightness = [](const Traits& traits) { return traits.tones[1].x + traits.tones[2].x + traits.tones[3].x; };
  move_towards(fit.brightness, lightness(wanted) / lightness(shown), 3, {0.25F, 2.5F});
  move_towards(fit.saturation, chroma_of(wanted) / chroma_of(shown), 0.7F, {0.8F, 2.5F});
  fit.heat = std::clamp(fit.heat + 0.3F * std::log2(middle.b / middle.g), -1.0F, 1.0F);
  return reshaped(fit, shown, wanted);
}

/// Wax and embers, which a fit to footage does not see, would pale under a longer exposure, so they keep their level.
Preset with_camera(Preset preset, const SceneSettings& scene, bool to_footage) {
  const float stops = to_footage ? scene.exposure - preset.scene.exposure : 0;
  preset.scene = scene;
  for (Layer& layer : preset.layers) {
    BodySettings* body = layer.body();
    if (body == nullptr || body->draw != BodyStyle::kSolid) continue;
    for (float* light : {&body->glow, &body->cracks}) *light = std::min(*light * std::exp2(-stops), 1000.0F);
  }
  return preset;
}

}  // namespace

Match match_reference(const Reference& reference, const Preset& preset, const AssetHost& host,
                      const ShotRenderer& render_shot, const Progress& progress) {
  const auto deadline = std::chrono::steady_clock::now() + kPatience;
  Traits wanted = reference.traits;
  if (is_one_blast(preset)) wanted.aspect = wanted.flicker = wanted.restlessness = 0;
  FlameMeter meter(preset, host, render_shot, reference.moving(), stage(progress, 0, 0));
  const std::optional<Traits> start = meter.measure(preset, stage(progress, 0, 0));
  if (!start) fail("the preset shows no flame to fit");
  const float before = distance_between(*start, wanted);
  const bool near_hues = have_near_hues(*start, wanted);

  // One search keeps the layers' own colours, and the other gives them a palette.
  struct Search {
    Fit next;
    Fit best;
    Match nearest;
  };
  const Fit recoloring{.recolors = true, .only_flames = near_hues};
  std::array searches{Search{corrected({}, *start, wanted), {}, {preset, before, before}},
                      Search{recoloring, recoloring, {preset, before, std::numeric_limits<float>::max()}}};
  const auto try_next = [&](const Preset& base, Search& search, double share, auto improved) {
    const Preset tried = applied(base, search.next, wanted);
    const std::optional<Traits> shown = meter.measure(tried, stage(progress, share, share));
    if (!shown) return;
    if (const float distance = distance_between(*shown, wanted); distance < search.nearest.distance_after) {
      search.nearest = {tried, before, distance};
      search.best = search.next;
    }
    search.next = improved(search.next, *shown, wanted);
  };
  for (int round = 0; round < 2 * kRounds && std::chrono::steady_clock::now() < deadline; ++round)
    try_next(preset, searches[round % 2], 0.3 * round / kRounds, corrected);

  const bool films = preset.scene.blend_space == BlendSpace::kLinear;
  for (size_t i = 0; films && i < searches.size(); ++i) {
    if (i > 0 && std::chrono::steady_clock::now() > deadline + kPatience) break;
    const double share = 0.6 + 0.2 * static_cast<double>(i);
    Search& search = searches[i];
    search.next = search.best;
    // A camera gives flame the colours that the tint of Heat only imitates.
    search.next.heat = 0;
    const SceneSettings scene =
        meter.camera_for(applied(preset, search.next, wanted), wanted, stage(progress, share, share));
    // Another exposure shows more or less of the flame, which then has other proportions.
    const Preset filmed = with_camera(preset, scene, reference.moving());
    for (int round = 0; round < kRoundsAfterCamera; ++round) try_next(filmed, search, share, reshaped);
  }
  const Match& own = searches[0].nearest;
  const Match& recolored = searches[1].nearest;
  return recolored.distance_after < own.distance_after * (films && near_hues ? kWorthAPalette : 1) ? recolored : own;
}

}  // namespace fw
