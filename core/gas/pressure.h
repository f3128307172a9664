// The pressure that takes the divergence out of the gas's velocity, by multigrid.
#pragma once

#include "core/gas/stencils.h"
#include "core/threads/workers.h"

namespace fw {

class PressureSolver {
 public:
  explicit PressureSolver(ivec3 size);

  /// One V-cycle, which starts from the pressure of the call before. Subtracting the result's gradient projects the
  /// gas.
  const Volume& solve(const Volume& gas, float expansion, const Stencils& stencils, Workers& workers);

 private:
  void cycle(size_t depth, const Stencils& stencils, Workers& workers);

  std::vector<Volume> levels_;
};

}  // namespace fw
