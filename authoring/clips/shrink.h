// A clip with smaller frames, for an export that must be light.
#pragma once

#include "core/assets/clip.h"

namespace fw {

/// No side of a frame is then longer than `longest_side`. Motion vectors are small already, and stay as they are.
Sheet shrunk_sheet(Sheet sheet, int longest_side);

}  // namespace fw
