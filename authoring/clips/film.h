// Films the gas from the front: luminous sheets in black-body colour, and smoke that absorbs.
#pragma once

#include "authoring/clips/snapshot.h"

namespace fw {

/// A frame of `size`, which fades to nothing before its border.
FloatImage film(const Snapshot& snapshot, const Recipe& recipe, ivec2 size, Workers& workers);

/// The width over the height of what a frame shows.
float frame_aspect(const Recipe& recipe);

/// Where the source lies in a frame, in shares of it from the top left.
vec2 frame_pivot(const Recipe& recipe);

}  // namespace fw
