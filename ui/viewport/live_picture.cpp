#include "ui/viewport/live_picture.h"

#include "ui/widgets/imgui_version.h"

namespace fw {

void LivePicture::render(Renderer& renderer, ivec2 size, bool draft) {
  size = glm::max(size, 1);
  if (player.seeking() || (revision_ == player.revision() && size == picture_.size())) return;
  revision_ = player.revision();
  const Frame& frame = builder_.build(player.effect(), player.moment());
  const gl::Target& result = renderer.render(frame, {.size = size, .draft = draft});
  picture_.begin(size);
  picture_.copy_from(result);
  if (frame.video_behind) revision_ = -1;
}

void LivePicture::draw(const Box& box, float rounding) const {
  if (picture_.size().x == 0)
    return ImGui::GetWindowDrawList()->AddRectFilled(im(box.low), im(box.high), color::kWell, rounding);
  ImGui::GetWindowDrawList()->AddImageRounded(texture_id(picture_.texture().id()), im(box.low), im(box.high), {0, 1},
                                              {1, 0}, IM_COL32_WHITE, rounding);
}

}  // namespace fw
