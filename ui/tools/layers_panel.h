// The list of layers, in drawing order, under the scene's own row.
#pragma once

#include "ui/shell/workspace.h"

namespace fw {

class LayersPanel {
 public:
  void draw(Workspace& space);

  void start_renaming(Workspace& space);

 private:
  void draw_row(Workspace& space, size_t index);
  void draw_name(Workspace& space, size_t index, float width);

  std::optional<size_t> renaming_;
  std::string typed_name_;
  bool focus_name_ = false;
};

/// The items of a menu that adds a layer.
void add_layer_items(Workspace& space);
void duplicate_selected(Workspace& space);
void copy_selected(Workspace& space);
void delete_selected(Workspace& space);

}  // namespace fw
