#include "ui/pages/clip_stage.h"

namespace fw {

void draw_on_backdrops(const Picture& frame, float aspect, const Box& room) {
  const Box all = room.fitted(3 * aspect);
  for (int i = 0; i < 3; ++i) {
    const Box box{glm::round(all.at(vec2(i, 0) / 3.0F)), glm::round(all.at(vec2(i + 1, 3) / 3.0F))};
    if (i == 2) {
      draw_checker(box);
    } else {
      ImGui::GetWindowDrawList()->AddRectFilled(im(box.low), im(box.high), i == 0 ? IM_COL32_BLACK : IM_COL32_WHITE);
    }
    frame.draw(box);
  }
}

}  // namespace fw
