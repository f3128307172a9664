// Where a frame's time and memory go, held against the budget of the artist's game.
#pragma once

#include "ui/shell/workspace.h"

namespace fw {

class ProfilerPanel {
 public:
  void draw(Workspace& space);

 private:
  struct LayerCost {
    std::string name;
    size_t sprites = 0;
    float step_ms = 0;
    float fill_ms = 0;
    float megabytes = 0;
  };

  void measure(Workspace& space);
  void draw_budget(Workspace& space) const;
  void draw_layers() const;
  void draw_stages() const;

  FrameBuilder builder_;
  std::vector<LayerCost> layers_;
  std::vector<std::pair<std::string, float>> stages_;
  vec2 overdraw_{0};
  double measured_at_ = -1;
  std::pair<int64_t, int64_t> measured_{-1, -1};
};

}  // namespace fw
