#include "ui/shell/status_bar.h"

#include "ui/widgets/basics.h"

namespace fw {

void draw_status_bar(Workspace& space) {
  const Effect& effect = space.player.effect();
  size_t sprites = 0;
  for (size_t i = 0; i < effect.preset().layers.size(); ++i) {
    if (effect.preset().layers[i].sprites() != nullptr) sprites += effect.sprites(i).system.live();
  }
  std::string figures =
      fmt::format("{} sprites     simulate {:.2f} ms     draw {:.1f} ms", sprites, space.simulate_ms, space.draw_ms);
  if (space.drawn_scale < 1) figures += fmt::format(" at {:.0f}%", space.drawn_scale * 100);
  const Box room = remaining_room();
  const Box bar{room.low + vec2(em(0.7F), 0), room.high - vec2(em(0.7F), 0)};
  const Box message{bar.low, bar.high - vec2(em(26), 0)};
  draw_text_in(bar, 1, color::kDim, figures);
  if (!effect.problems().empty())
    return draw_text_in(message, 0, color::kDanger, ICON_WARNING "  " + effect.problems()[0]);
  draw_text_in(message, 0, color::kLabel, space.status);
}

}  // namespace fw
