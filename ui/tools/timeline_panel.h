// When each layer burns, the loop, and keyframes.
#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/basics.h"

namespace fw {

class TimelinePanel {
 public:
  void draw(Workspace& space);

 private:
  /// Takes the next row, labels it, and returns the part that stands for time.
  Box lane(const std::string& label, ImU32 tone, float height);
  float seconds_at(const Box& lane, float x) const { return saturate(lane.share_of({x, 0}).x) * span_; }
  float x_of(const Box& lane, float seconds) const { return std::round(lane.at({saturate(seconds / span_), 0}).x); }
  void draw_buttons(Workspace& space);
  void draw_ruler(Workspace& space);
  void draw_layer(Workspace& space, size_t index);
  void draw_keys(const std::string& label, const Param& param);

  float span_ = 6;  ///< The seconds on show, counted with the warm-up.
  float playhead_ = 0;
  int held_ = -1;  ///< The key, or the part of a bar, that is being dragged.
  float grip_ = 0;
};

}  // namespace fw
