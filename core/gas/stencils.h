// The gas solver's loops over cells, each for a run of slices along Z.
#pragma once

#include "core/gas/grid.h"

namespace fw {

struct Slices {
  int first;
  int end;
};

/// The channels of each level of the multigrid.
enum PressureChannel : uint8_t { kPressure, kSmoothed, kDivergence, kPressureChannels };

/// What `react` needs of a cell's neighbours. The first three are the curl of the velocity.
enum CurlChannel : uint8_t { kCurlLength = 3, kLightness, kCurlChannels };

struct Stencils {
  void (*curl)(const Volume& gas, Volume& curl, Slices);
  /// Burns fuel, and adds buoyancy, wind, gusts and vorticity confinement (Fedkiw, Stam and Jensen, 2001). Pressure
  /// moves light gas more than air, which is what makes a fire puff; the last pressure gives that torque.
  void (*react)(Volume& gas, const Volume& curl, const Volume& level, const GasRates&, Slices);
  /// The velocity through the three lower faces of each cell, and its divergence less what burning gas is meant to
  /// have.
  void (*divergence)(Volume& gas, Volume& faces, Volume& level, const GasRates&, Slices);
  /// A damped Jacobi sweep from one channel into another. The pressure is 0 on the open walls.
  void (*smooth)(Volume& level, int from, int to, bool floor, Slices);
  /// Puts what `kPressure` leaves unsolved into `kSmoothed`.
  void (*residual)(Volume& level, bool floor, Slices);
  /// That residual becomes the problem of the next level, whose slices these are.
  void (*restrict_residual)(const Volume& fine, Volume& coarse, Slices);
  void (*add_correction)(Volume& fine, const Volume& coarse, bool floor, Slices);
  /// That leaves no divergence on the faces, and little in the cells.
  void (*subtract_gradient)(Volume& gas, Volume& faces, const Volume& level, bool floor, Slices);
  /// Carries every channel half a pass up, a pass across and the other half up.
  void (*advect_in_slices)(Volume& gas, const Volume& faces, const GasRates&, Slices);
  /// Carries every channel in depth. This one takes a run of heights.
  void (*advect_in_depth)(Volume& gas, const Volume& faces, const GasRates&, Slices);
  GasBlock (*survey)(const Volume& gas, ivec3 first_cell, GasThresholds least);
};

const Stencils& plain_stencils();
const Stencils& simd_stencils();

}  // namespace fw
