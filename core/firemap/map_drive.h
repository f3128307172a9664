// A fire map's values at one moment, with the big controls on top.
#pragma once

#include "core/preset/controls.h"
#include "core/preset/firemap_settings.h"

namespace fw {

struct MapDrive {
  MapDrive(const FireMapSettings& settings, const ControlValues& controls);

  /// True for the original algorithm and nothing else. Any extra selects the general machine.
  bool classic;
  ivec2 fuel;
  float oxygen;
  float wind;
  int drift;
  float decay;
  float cooling;
  float pace;
};

/// Moves the colours towards the cold end for a `heat` above 0, so that more of the flame shows the hot ones.
Palette heated(const Palette& palette, float heat);

}  // namespace fw
