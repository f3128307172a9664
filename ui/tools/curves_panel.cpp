#include "ui/tools/curves_panel.h"

#include "ui/actions/asset_actions.h"

namespace fw {

void CurvesPanel::draw(Workspace& space) {
  const Table table = selected_table(space);
  std::vector<const Param*> curves;
  for (const Param& param : table.rows()) {
    if (std::holds_alternative<Curve*>(param.value)) curves.push_back(&param);
  }
  if (curves.empty()) return paragraph("Select a sprite layer to shape its size and opacity over life.");
  const Box room = remaining_room();
  const float pitch = (room.size().x + em()) / static_cast<float>(curves.size());
  vec2 corner = room.low;
  for (const Param* param : curves) {
    editors_[param->key].draw(*param, {corner, {corner.x + pitch - em(), room.high.y}});
    corner.x += pitch;
  }
}

}  // namespace fw
