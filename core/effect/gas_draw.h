// A gas layer in one picture, with its bounds and its light.
#pragma once

#include "core/effect/light.h"
#include "core/gas/gas.h"

namespace fw {

/// The light of flame at each temperature from 0 to 1, in linear colour.
using FlameRamp = std::array<vec4, 64>;

struct GasDraw {
  size_t layer = 0;
  const GasLook* look = nullptr;
  const Gas* gas = nullptr;  ///< Its window is not empty.
  Bounds box;
  vec3 source{0};  ///< Where its emitter is, or else its middle.
  GasScale scale;
  FlameRamp ramp{};
  float smoke_yield = 0;  ///< 0 if there can be no soot.
  float flame = 1;        ///< The share of the fuel that burns with one.
  float noise_phase = 0;  ///< How far, from 0 to 1 of its period, the fine noise has climbed.
  float lag = 0;          ///< The gas's seconds by which the picture is earlier than the cells.
  float pace = 1;         ///< The gas's seconds in one of the clock.
};

/// In the fire's own size, at a Sheet of 1.
inline constexpr float kSheetThickness = 0.008F;
/// The shares of the box over which gas dies away before a side, the top and an open bottom.
inline constexpr vec3 kGasRims(0.14F, 0.25F, 0.04F);
/// The fine noise repeats after this many of its cells along each axis.
inline constexpr int kGasNoisePeriod = 8;
/// The size of one of them, in the fire's own. Flames draw their wrinkles out upwards, unless they churn too much.
inline vec3 noise_cell(const GasLook& look) {
  return vec3(0.13F, lerp(0.24F, 0.1F, smoothstep(1.0F, 1.5F, look.detail)), 0.13F) * look.detail_size;
}

/// `heat` is the big control.
FlameRamp flame_ramp(const GasLook& look, float heat);

void add_bounds(const GasDraw& draw, Bounds& burning, Bounds& others);

void add_lights(const GasDraw& draw, std::vector<Light>& sources);

}  // namespace fw
