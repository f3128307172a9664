// The shipped presets, as thumbnails.
#pragma once

#include "ui/shell/workspace.h"
#include "ui/widgets/picture.h"

namespace fw {

class GalleryPanel {
 public:
  GalleryPanel();

  void draw(Workspace& space);

 private:
  struct Item {
    std::string name;
    std::string title;
    std::string description;
    Picture thumbnail;
  };

  std::vector<Item> items_;
};

}  // namespace fw
