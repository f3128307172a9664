// From a gas layer to a clip: its box, seen from the front through the one renderer.
#pragma once

#include "core/assets/clip.h"
#include "core/base/error.h"
#include "core/effect/shot.h"
#include "core/preset/preset.h"

namespace fw {

/// The layer's own settings say how. The preset's asset names must be absolute.
Sheet bake_gas_clip(Preset preset, size_t layer, const ShotRenderer& render_shot, const Progress& progress = {});

}  // namespace fw
