// A value that runs over a sprite's life.
#pragma once

#include "core/color/gradient.h"

namespace fw {

/// Points from 0 to 1, in order. The curve passes smoothly through them and never overshoots.
using Curve = std::vector<Stop<float>>;

float sample(const Curve& curve, float t);

}  // namespace fw
