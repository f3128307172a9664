// The library of named gradients.
#pragma once

#include <string>
#include <vector>

#include "core/color/gradient.h"

namespace fw {

struct Ramp {
  std::string name;
  Gradient gradient;
};

/// "classic" comes first.
const std::vector<Ramp>& ramps();

/// Null if there is no such ramp.
const Gradient* find_ramp(std::string_view name);

/// Hot matter as a camera sees it, dim at `kelvin.x` and overexposed at `kelvin.y`.
Gradient black_body_gradient(Range kelvin);

}  // namespace fw
