// The gas at one moment, in the form that filming needs.
#pragma once

#include "core/gas/solver.h"

namespace fw {

struct GasSample {
  vec4 flame{0};  ///< Fuel, the steepness of fuel per metre, heat and soot.
  vec4 noise{0};  ///< The offset to the fine noise in metres, and the share of the sky's light that arrives.

  GasSample operator*(float weight) const { return {flame * weight, noise * weight}; }
  GasSample operator+(const GasSample& other) const { return {flame + other.flame, noise + other.noise}; }
};

struct Snapshot {
  ivec3 size{0};
  std::vector<GasSample> cells;  ///< By height, then depth, then across.
  float noise_phase = 0;

  GasSample* level(int y) { return &cells[static_cast<size_t>(y) * size.z * size.x]; }
  const GasSample* level(int y) const { return &cells[static_cast<size_t>(y) * size.z * size.x]; }
};

Snapshot take_snapshot(const GasSolver& solver, const Recipe& recipe, Workers& workers);

/// Replaces `snapshot` with `other` behind a front that climbs through the box as `progress` runs from 0 to 1. Flames
/// renew themselves from below, and fields that are blended still give one sheet, so the change leaves no ghost.
void wipe_upwards(Snapshot& snapshot, const Snapshot& other, float progress);

}  // namespace fw
