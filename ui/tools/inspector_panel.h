// The parameters of the selected layer, or of the scene.
#pragma once

#include "ui/shell/workspace.h"

namespace fw {

class InspectorPanel {
 public:
  void draw(Workspace& space);

  void search_for(const std::string& words) { search_ = words; }
  void focus_search() { focus_search_ = true; }

 private:
  std::string search_;
  bool focus_search_ = false;
};

}  // namespace fw
