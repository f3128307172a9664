// Pictures for bakes and matches, from a renderer that needs no window.
#pragma once

#include "core/effect/shot.h"

namespace fw {

/// Its first picture makes an OpenGL context, so it is used and dropped on one thread, which has no other.
ShotRenderer offscreen_renderer();

}  // namespace fw
