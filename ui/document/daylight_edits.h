// From night to day and back, in one step.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// A clear day. The sky becomes the backdrop, unless that is a picture.
void make_day(Preset& preset);
void make_night(Preset& preset);

}  // namespace fw
