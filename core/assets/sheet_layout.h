// How a picture is cut into frames: by its sidecar, or by the artist's own grid.
#pragma once

#include "core/assets/atlas.h"

namespace fw {

/// 0 leaves a side of the grid to the sidecar.
struct SheetGrid {
  ivec2 cells{0};
  int margin = 0;
  int spacing = 0;

  bool operator==(const SheetGrid&) const = default;
};

class SheetLayout {
 public:
  SheetLayout(const std::optional<std::string>& sidecar, const SheetGrid& grid);

  /// The picture with its cells in an even grid, and no motion yet.
  Sheet arrange(Image picture) const;

  const ClipInfo& info() const { return info_; }
  const std::optional<Atlas>& atlas() const { return atlas_; }

 private:
  SheetGrid grid_;
  ClipInfo info_;
  std::optional<Atlas> atlas_;
};

}  // namespace fw
