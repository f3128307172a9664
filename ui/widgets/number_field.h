// A slider for one number or a row of them: drag to change, click to type.
#pragma once

#include "core/preset/param.h"

namespace fw {

/// Dragging stays within the parameter's slider range, and typing within its hard range. The parameter must hold
/// numbers.
void number_fields(const Param& param, float width);

}  // namespace fw
