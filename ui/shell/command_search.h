// One field that finds any command, any parameter of any layer, and any preset of the gallery.
#pragma once

#include "ui/tools/inspector_panel.h"

namespace fw {

struct Command {
  std::string label;
  std::string place;  ///< Its shortcut, or where it is found.
  std::function<void()> action;
};

class CommandSearch {
 public:
  void open() { opening_ = true; }
  /// True while it wants the menus' commands.
  bool active() const { return opening_ || open_; }
  void draw(Workspace& space, InspectorPanel& inspector, std::vector<Command> commands);

 private:
  bool opening_ = false;
  bool open_ = false;
  std::string typed_;
  int chosen_ = 0;
};

}  // namespace fw
