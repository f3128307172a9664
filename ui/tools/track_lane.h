// One track in the timeline: its curve and its keyframes.
#pragma once

#include "ui/document/player.h"
#include "ui/widgets/basics.h"

namespace fw {

/// A row of the timeline.
struct Lane {
  float seconds_at(float x) const { return saturate(box.share_of({x, 0}).x) * span; }
  float x_of(float seconds) const { return std::round(box.at({saturate(seconds / span), 0}).x); }

  Box box;
  float span = 1;
};

/// Only one lane is dragged, or shows its menu, at a time, so one of these serves all.
class TrackLane {
 public:
  /// The lane is the last item. `row` is the track's own. The track may be gone afterwards.
  void draw(const Lane& lane, Tracks& tracks, size_t index, const Param& row, Player& player);

  /// The keyframe that was last clicked.
  std::optional<size_t> held() const { return held_; }

 private:
  void draw_menu(Tracks& tracks, size_t index, const Param& row, Clock clock);

  std::optional<size_t> held_;
};

}  // namespace fw
