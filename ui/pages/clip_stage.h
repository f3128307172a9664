// Showing a clip's frame on three backdrops.
#pragma once

#include "ui/widgets/picture.h"

namespace fw {

/// Side by side on black, white and a checker.
void draw_on_backdrops(const Picture& frame, float aspect, const Box& room);

}  // namespace fw
