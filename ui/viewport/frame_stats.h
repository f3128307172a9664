// What the viewport's last frames cost.
#pragma once

namespace fw {

struct FrameStats {
  double simulate_ms = 0;
  double draw_ms = 0;
  float drawn_scale = 1;
};

}  // namespace fw
