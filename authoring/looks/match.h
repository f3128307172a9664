// Fits a preset's palette, proportions, brightness, flicker and camera to a reference.
#pragma once

#include "authoring/looks/reference.h"
#include "core/assets/asset_host.h"
#include "core/effect/shot.h"
#include "core/preset/preset.h"

namespace fw {

struct Match {
  Preset preset;
  /// See `distance_between`. The second is never the greater.
  float distance_before = 0;
  float distance_after = 0;
};

Match match_reference(const Reference& reference, const Preset& preset, const AssetHost& host,
                      const ShotRenderer& render_shot, const Progress& progress);

}  // namespace fw
