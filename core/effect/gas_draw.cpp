#include "core/effect/gas_draw.h"

#include "core/firemap/map_drive.h"

namespace fw {
namespace {

/// The light of a front that is seen squarely, at a temperature and a brightness of 1.
constexpr float kFlameGain = 1.15F;
/// The temperature that stands for a whole flame, and for all its glowing soot.
constexpr float kTypicalFlame = 0.62F;
/// A front seen from all sides shows less than its area, and its dim tips count for little.
constexpr float kFrontLight = 0.5F;
constexpr float kGlowLight = 1;
/// The big control moves a black body's temperature by this share at most.
constexpr float kHeatSwing = 0.3F;

/// Calls `visit` with each block and its bounds.
template <typename Visit>
void for_each_block(const Gas& gas, Visit visit) {
  const GasBlock* block = gas.blocks().data();
  for_each_cell(ivec3(0), gas.window().size() / kGasBlock, [&](ivec3 place) {
    const ivec3 low = gas.window().low + place * kGasBlock;
    visit(*block++, gas.lattice().bounds_of(Cells{low, low + kGasBlock}.within(gas.occupied())));
  });
}

}  // namespace

FlameRamp flame_ramp(const GasLook& look, float heat) {
  FlameRamp ramp;
  const Palette palette = look.palette.none() ? Palette() : heated(to_palette(look.palette), heat);
  for (size_t i = 0; i < ramp.size(); ++i) {
    const float at = static_cast<float>(i) / (ramp.size() - 1);
    const vec4 entry = to_floats(palette[i * (palette.size() - 1) / (ramp.size() - 1)]);
    // Soot radiates steeply more as it heats. A palette has most of that in its own colours.
    const vec3 light = look.palette.none() ? black_body(within(look.kelvin, at) * (1 + heat * kHeatSwing)) *
                                                 (at * at * at * (1 + heat / 2))
                                           : srgb_to_linear(entry) * (entry.a * at * 0.6F);
    ramp[i] = vec4(glm::min(light * (look.brightness * kFlameGain), 6e4F), 1);
  }
  return ramp;
}

void add_bounds(const GasDraw& draw, Bounds& burning, Bounds& others) {
  for_each_block(*draw.gas, [&](const GasBlock& block, const Bounds& bounds) {
    if (block.occupied > 0) (block.front > 1 ? burning : others).add(bounds);
  });
}

void add_lights(const GasDraw& draw, std::vector<Light>& sources) {
  const GasLook& look = *draw.look;
  const float cell = draw.gas->lattice().cell;
  const vec3 typical =
      vec3(draw.ramp[static_cast<size_t>(kTypicalFlame * static_cast<float>(draw.ramp.size() - 1))]) * look.opacity;
  // Thick smoke keeps most of the light inside.
  const float escapes = 1 / (1 + draw.smoke_yield * draw.scale.size * 0.1F);
  for_each_block(*draw.gas, [&](const GasBlock& block, const Bounds& bounds) {
    const float area =
        (block.front * kFrontLight + block.glow * cell * kGlowLight * look.smoke_glow * draw.flame) * cell * cell;
    if (area > 0 && !bounds.empty() && bounds.meets(draw.box))
      sources.push_back({bounds.center(), cell * kGasBlock / 2, typical * (area * escapes * look.light)});
  });
}

}  // namespace fw
