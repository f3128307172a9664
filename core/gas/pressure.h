// The pressure that takes the divergence out of the gas's velocity, by multigrid.
#pragma once

#include "core/gas/stencils.h"

namespace fw {

/// Calls `work` on runs that tile `count` slices, on several threads if `cells` are worth it.
void over_slices(int count, ivec3 cells, const Parallel& parallel, const std::function<void(Slices)>& work);

/// One V-cycle on `levels`, which have the sizes of `pressure_levels`. It starts from the pressure that the finest
/// holds. Subtracting the gradient of the result projects the gas.
void solve_pressure(std::span<Volume> levels, bool floor, const Stencils& stencils, const Parallel& parallel);

}  // namespace fw
