// The debug views of a fire map, at the viewport's top right: its raw temperatures and its palette texture.
#pragma once

#include "ui/document/player.h"
#include "ui/widgets/picture.h"

namespace fw {

class MapViews {
 public:
  /// Shows the selected fire map, or else the first visible one. Returns true if the mouse is over a view.
  bool draw(Player& player, std::optional<size_t> selected, const Box& viewport, bool viewport_hovered);

 private:
  Picture heat_;
  Picture palette_;
  int enlarged_ = -1;
};

}  // namespace fw
