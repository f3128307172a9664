// From night to day and back, in one step.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// A clear day. Unless the backdrop is a picture, it becomes the sky, over the ground.
void make_day(Preset& preset);
void make_night(Preset& preset);

}  // namespace fw
