#include "core/assets/sheet_layout.h"

#include <nlohmann/json.hpp>

namespace fw {

SheetLayout::SheetLayout(const std::optional<std::string>& sidecar, const SheetGrid& grid) : grid_(grid) {
  if (sidecar) {
    naming("its sidecar", [&] {
      const Json json = parse_json(*sidecar);
      info_ = clip_info_of(json);
      if (grid.cells == ivec2(0)) atlas_ = read_atlas(json);
    });
  }
  const ivec2 cells(grid.cells.x > 0 ? grid.cells.x : info_.columns, grid.cells.y > 0 ? grid.cells.y : info_.rows);
  // What the sidecar says of its own cells does not hold for another grid.
  if (cells != ivec2(info_.columns, info_.rows))
    info_ = {.columns = cells.x,
             .rows = cells.y,
             .fps = info_.fps,
             .alpha = info_.alpha,
             .peak = info_.peak,
             .color_image = info_.color_image};
}

Sheet SheetLayout::arrange(Image picture) const {
  Sheet sheet{info_, std::move(picture), {}};
  if (atlas_) {
    unpack_atlas(*atlas_, sheet);
  } else if (grid_.cells != ivec2(0) && (grid_.margin > 0 || grid_.spacing > 0)) {
    sheet.image = without_gaps(sheet.image, {info_.columns, info_.rows}, grid_.margin, grid_.spacing);
  }
  return sheet;
}

}  // namespace fw
