#include "ui/shell/hints.h"
#include <array>

namespace fw {
namespace {

constexpr std::array kHints{
    "Start with the eight big controls at the top right. They act on the whole fire.",
    "Drag in the picture to orbit, right-drag to pan, and scroll to zoom.",
    "Variations shows eight mutations of your fire. Reference fits it to a photo.",
    "Export makes sheets, movies and folders for engines. Ctrl+K finds anything else.",
};

}  // namespace

Box draw_hint(int& seen, Box room) {
  if (seen >= static_cast<int>(kHints.size())) return room;
  const Box bar{{room.low.x, room.high.y - ImGui::GetFrameHeight() - 2 * std::round(em(0.4F))}, room.high};
  begin_panel("hint", bar, color::kRaised);
  ImGui::AlignTextToFramePadding();
  text(ICON_BULB, color::kAccent);
  ImGui::SameLine();
  text(elided(kHints[seen], remaining_room().size().x - em(5.6F)));
  align_right(em(3.6F) + ImGui::GetFrameHeight() * 1.1F);
  if (button("Next", "", em(3.6F))) ++seen;
  ImGui::SameLine(0, 0);
  if (icon_button(ICON_CLOSE, "No more hints")) seen = kHints.size();
  ImGui::End();
  room.high.y = bar.low.y;
  return room;
}

}  // namespace fw
