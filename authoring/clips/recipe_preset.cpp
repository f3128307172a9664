#include "authoring/clips/recipe_preset.h"

#include "core/effect/gas_draw.h"

namespace fw {
namespace {

// A recipe's source holds the gas in it at a richness, and its fuel burns at an even rate; a layer's source gives a
// power, and its fuel decays. These factors between the two were fitted to the shipped clips.
constexpr float kFluxFactor = 1.45F;
constexpr float kBurnFactor = 1.05F;
constexpr float kBuoyancyPerPush = 0.031F;
constexpr float kExpansionFactor = 1.5F;
constexpr float kCoolingFactor = 1.6F;
constexpr float kSwirlFactor = 12;
constexpr float kSteadinessFactor = 0.6F;
constexpr float kFlickerFactor = 0.7F;
constexpr float kSmokeGustFactor = 2;
constexpr float kSootFactor = 0.15F;
constexpr float kBrightnessFactor = 0.24F;
constexpr float kKelvinFactor = 1.2F;
constexpr float kDetailFactor = 0.5F;
constexpr float kBlueFactor = 0.35F;
constexpr float kBlueReachFactor = 3.2F;
/// These two are for a source that lasts, and for a brief one.
constexpr vec2 kSwellingFactors(0.42F, 0.56F);
constexpr vec2 kSmokeAmounts(0.5F, 0.9F);
/// In seconds, and in metres: by then the flame has mixed with air, however slowly its fuel burns.
constexpr float kLongestSwelling = 0.55F;
constexpr float kLongestWay = 0.88F;
/// In metres a second. A jet folds a layer's flame more than it did a recipe's, and would be twice as bright at this.
constexpr float kJetSpeed = 2.4F;
/// In seconds: one step.
constexpr float kShortestFlow = 1.0F / 60;
/// The share of a source's width within which it is at full strength.
constexpr float kSourceCore = 0.8F;
/// A recipe's viscosity and diffusion, in square centimetres a second.
constexpr float kSpreading = 5;

/// A layer's solver smears less than a recipe's did, and holds as fine a fold in fewer cells. Coarse grids stay.
constexpr float kCellShare = 0.67F;
constexpr float kCoarseRecipe = 64;

float cells_in_a_metre(const Recipe& recipe) {
  const auto cells = static_cast<float>(grid_of(recipe).y);
  return std::max(cells * kCellShare, std::min(cells, kCoarseRecipe));
}

/// The part of the recipe's box that its frames show.
GasBox shown_box(const Recipe& recipe) {
  const vec3 whole = vec3(grid_of(recipe)) / static_cast<float>(grid_of(recipe).y);
  const vec3 size = whole / vec3(recipe.film.zoom, recipe.film.zoom * recipe.film.stretch, 1);
  return {size, {0, recipe.source.height * (1 - size.y) + size.y / 2, 0}};
}

float richness_of(const RecipeSource& source) { return source.fuel * lerp(1, 0.75F, source.patchiness); }

/// With which gas leaves the source.
float speed_of(const Recipe& recipe) {
  const RecipeSource& source = recipe.source;
  return std::sqrt(source.speed * source.speed + std::abs(recipe.gas.buoyancy) * source.size.y * 0.4F);
}

/// The seconds for which it burns.
float life_of(const Recipe& recipe) {
  return std::min(std::max(richness_of(recipe.source) - kSheetFuel, kSheetFuel) / recipe.gas.burn_rate,
                  kLongestWay / std::max(speed_of(recipe), 0.01F));
}

float burn_time_of(const Recipe& recipe) {
  return life_of(recipe) / std::log(std::max(richness_of(recipe.source) / kSheetFuel, 2.0F)) * kBurnFactor;
}

GasFuel fuel_of(const Recipe& recipe) {
  const RecipeSource& source = recipe.source;
  const int brief = source.duration > 0 ? 1 : 0;
  const float area = kTau / 8 * source.size.x * source.size.x * 0.8F * kSourceCore * kSourceCore;
  // What first fills the source counts where it is on only briefly.
  const float flux =
      area * (speed_of(recipe) + (brief == 1 ? source.size.y * 0.6F / std::max(source.duration, kShortestFlow) : 0));
  // In a recipe, gas that swells grows no leaner.
  const float swelling = recipe.gas.expansion * richness_of(source) * std::min(life_of(recipe), kLongestSwelling);
  const float amount = source.fuel > 0
                           ? richness_of(source) * std::exp(std::min(swelling * kSwellingFactors[brief], 5.0F))
                           : kSmokeAmounts[brief];
  GasFuel fuel{.power = flux * amount * kFluxFactor / kVolumePerKilojoule,
               .duration = brief == 1 ? std::max(source.duration, kShortestFlow) : 0,
               .flame = source.fuel > 0 ? 1.0F : 0.0F,
               .velocity = {0, source.speed, 0}};
  const GasScale scale = scale_of(fuel.power, 0);
  fuel.flicker = (source.stir / scale.speed() + source.patchiness) * kFlickerFactor;
  fuel.flicker_size = source.patch_size / (kPatchSize * scale.size);
  fuel.flicker_speed = source.flicker * scale.seconds();
  return fuel;
}

GasFlow flow_of(const Recipe& recipe, GasScale scale) {
  const RecipeGas& gas = recipe.gas;
  const float made_soot = recipe.source.fuel > 0 ? gas.soot / gas.burn_rate * kSootFactor : 0;
  return {.burn_time = burn_time_of(recipe),
          .buoyancy = gas.buoyancy * kBuoyancyPerPush,
          .expansion = std::min(gas.expansion / gas.burn_rate, 1.0F) * kExpansionFactor,
          .cooling = gas.cooling * scale.seconds() * kCoolingFactor,
          .swirl = gas.vorticity * kSwirlFactor,
          .gusts = gas.gusts * (recipe.source.fuel > 0 ? 1 : kSmokeGustFactor),
          .steadiness = gas.steadiness * kSteadinessFactor,
          .viscosity = gas.viscosity * kSpreading,
          .diffusion = gas.diffusion * kSpreading,
          .smoke = (made_soot + recipe.source.smoke) * recipe.film.smoke,
          .smoke_life = 1 / std::max(gas.soot_fade, 0.01F),
          .ground = false};
}

GasLook look_of(const Recipe& recipe, GasScale scale) {
  const RecipeLook& look = recipe.film;
  const float rise = std::max(recipe.source.speed + 0.3F * std::sqrt(std::abs(recipe.gas.buoyancy)), 0.01F);
  const float detail_size = look.detail_size / (noise_cell({}).x * scale.size);
  const float lasting_speed = recipe.source.duration > 0 ? 0 : recipe.source.speed;
  const float jet = 1 + lasting_speed * lasting_speed / (kJetSpeed * kJetSpeed);
  return {.brightness = look.brightness * kBrightnessFactor / jet,
          .kelvin = look.kelvin * kKelvinFactor,
          .sheet = look.sheet / (kSheetThickness * scale.size),
          .fill = look.fill,
          .detail = look.detail * std::sqrt(detail_size) * kDetailFactor,
          .detail_size = detail_size,
          .streaks = look.streaks,
          .feather = look.feather,
          .blue = look.blue * kBlueFactor,
          .blue_reach = look.blue_height / rise / burn_time_of(recipe) * kBlueReachFactor * jet,
          .smoke_color = look.smoke_color,
          .shutter = 0,
          .lit = 0};
}

/// Keeps to what a file may hold, in figures that an artist can read.
void tidy(const Table& table) {
  for (const Param& row : table.rows()) {
    const auto* numbers = std::get_if<Numbers<float>>(&row.value);
    if (numbers == nullptr || row.group == "Box" || row.key.starts_with("bake/") || row.key == "emitter/position")
      continue;
    for (float& value : std::span(numbers->data, numbers->count))
      value = static_cast<float>(std::clamp(std::round(value * 1e4) / 1e4, row.hard.low, row.hard.high));
  }
}

}  // namespace

Preset migrated(const Recipe& recipe) {
  GasSettings gas{.box = shown_box(recipe), .fuel = fuel_of(recipe)};
  const GasScale scale = scale_of(gas.fuel.power, 0);
  gas.resolution = std::max(nearest_int(cells_in_a_metre(recipe) * max_of(gas.box.size)), kCoarsestGas);
  gas.flow = flow_of(recipe, scale);
  gas.look = look_of(recipe, scale);
  const vec2 size = recipe.source.size * kSourceCore;
  gas.emitter = {.shape = EmitterShape::kSphere,
                 .radius = size.x / 2,
                 .thickness = 1,
                 .placement = {.position = {0, recipe.source.height, 0}, .scale = {1, size.y / size.x, 0.8F}}};
  gas.clip = {recipe.cell,    recipe.frames,         recipe.fps,          recipe.speed, recipe.loop,
              recipe.warm_up, recipe.motion_vectors, recipe.film.stretch, false};

  Preset preset{.name = recipe.name, .seed = recipe.seed, .unknown = recipe.unknown};
  // What a recipe does not know could mean something to a preset.
  for (UnknownKey& key : preset.unknown) key.pointer.insert(0, "/recipe");
  preset.scene.camera = {gas.box.position, 0, 5, 2.2F * gas.box.size.y};
  preset.layers.push_back({.name = "Gas", .stream = stream_for("Gas", 0), .settings = gas});
  tidy(describe(preset.layers[0]));
  return preset;
}

}  // namespace fw
