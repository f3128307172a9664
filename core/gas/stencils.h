// The gas solver's loops over cells, each for a run of slices along Z.
#pragma once

#include "core/base/clock.h"
#include "core/gas/volume.h"

namespace fw {

/// A recipe's gas in the solver's units: cells and steps.
struct GasRates {
  float buoyancy = 0;
  float burn = 0;
  float cooling = 0;
  float heating = 0;
  float expansion = 0;
  float vorticity = 0;
  float viscosity = 0;
  float diffusion = 0;
  float soot = 0;
  float soot_fade = 0;
  float damping = 0;
  float steadiness = 0;
  float noise_relax = 0;
  float noise_rise = 0;     ///< The speed at which the fine noise climbs through gas that is at rest.
  std::vector<vec2> gusts;  ///< For each height, the push on hot gas along X and Z.
};

struct Slices {
  int first;
  int end;
};

/// The channels of each level of the multigrid.
enum PressureChannel : uint8_t { kPressure, kSmoothed, kDivergence, kPressureChannels };

struct Stencils {
  /// Writes the curl of the velocity, and its length, into four channels.
  void (*curl)(const Volume& gas, Volume& curl, Slices);
  /// Burns fuel, and adds buoyancy, gusts and vorticity confinement (Fedkiw, Stam and Jensen, 2001).
  void (*react)(Volume& gas, const Volume& curl, const GasRates&, Slices);
  /// The divergence, less what burning gas is meant to have.
  void (*divergence)(const Volume& gas, Volume& level, float expansion, Slices);
  /// A damped Jacobi sweep from one channel into another; the pressure is 0 beyond the walls.
  void (*smooth)(Volume& level, int from, int to, Slices);
  /// Puts what `kPressure` leaves unsolved into `kSmoothed`.
  void (*residual)(Volume& level, Slices);
  void (*subtract_gradient)(Volume& gas, const Volume& level, Slices);
  /// Carries every channel half a step up, a step across and the other half step up.
  void (*advect_in_slices)(Volume& gas, const GasRates&, Slices);
  /// Carries every channel a step in depth. This one takes a run of heights.
  void (*advect_in_depth)(Volume& gas, const GasRates&, Slices);
};

const Stencils& plain_stencils();
const Stencils& simd_stencils();

}  // namespace fw
