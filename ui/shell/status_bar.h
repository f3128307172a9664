// The window's last line: what is loading or was last done, and what a frame costs.
#pragma once

#include "ui/document/loader.h"
#include "ui/document/player.h"
#include "ui/viewport/frame_stats.h"
#include "ui/widgets/dialogs.h"

namespace fw {

class StatusBar {
 public:
  void draw(Dialogs& dialogs, Player& player, Loader& loader, const FrameStats& stats);

 private:
  double idle_at_ = 0;  ///< When nothing was last loading.
};

}  // namespace fw
