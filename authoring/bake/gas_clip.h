// From a gas layer to a clip: its box, seen from the front through the one renderer.
#pragma once

#include "authoring/clips/clip_file.h"
#include "core/base/error.h"
#include "core/effect/shot.h"
#include "core/preset/preset.h"

namespace fw {

/// The sheets that its clip has beside the first.
SheetPasses passes_of(const GasSettings& gas);

/// The layer's own settings say how. The preset's asset names must be absolute.
Sheet bake_gas_clip(Preset preset, size_t layer, const ShotRenderer& render_shot, const Progress& progress = {});

}  // namespace fw
