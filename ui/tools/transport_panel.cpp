// Play, pause, step, the timeline, speed and seed.
#include <imgui_internal.h>

#include "ui/document/document.h"
#include "ui/document/player.h"
#include "ui/registry/panel.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/param_form.h"

namespace fw {
namespace {

class TransportPanel : public Panel {
 public:
  TransportPanel(Document& document, Player& player) : document_(document), player_(player) {}

  void draw() override;
  void list_commands(Commands& commands) override;

 private:
  void new_seed();

  Document& document_;
  Player& player_;
};

/// One loop, or a page of ten seconds, with the present step on it.
void draw_timeline(Player& player, float width) {
  const Clock clock = player.effect().clock();
  const int64_t page = clock.loops() ? clock.loop_steps : clock.steps(10);
  const int64_t first = player.effect().step_number() / page * page;
  ImGui::InvisibleButton("timeline", {std::max(width, em()), ImGui::GetFrameHeight()});
  landmark("timeline");
  tooltip(clock.loops() ? "One loop. Drag to scrub." : "Ten seconds. Drag to scrub.");
  const Box box = last_item();
  if (ImGui::IsItemActive()) {
    const int64_t step = first + nearest(saturate(box.share_of(mouse()).x) * static_cast<double>(page - 1));
    if (step != player.effect().step_number()) player.seek(step);
  }
  const int64_t step = player.effect().step_number();
  const auto x_of = [&](int64_t at) {
    return std::round(box.at({static_cast<float>(at - first) / static_cast<float>(page), 0}).x);
  };
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddRectFilled(im(box.low), im(box.high), color::kWell, em(0.25F));
  list.AddRectFilled(im(box.low), {x_of(step), box.high.y}, color::kRaised, em(0.25F));
  const int64_t tick = clock.steps_per_second * (page / clock.steps(30) + 1);
  for (int64_t at = first + tick; at < first + page; at += tick) {
    list.AddRectFilled({x_of(at), box.high.y - em(0.25F)}, {x_of(at) + 1, box.high.y}, color::kFill);
  }
  list.AddRectFilled({x_of(step) - em(0.06F), box.low.y}, {x_of(step) + em(0.06F), box.high.y}, color::kAccent);
  // The time stands at the end that the playhead is further from.
  draw_text_in({box.low + vec2(em(0.4F), 0), box.high - vec2(em(0.4F), 0)}, 2 * (step - first) > page ? 0 : 1,
               color::kLabel,
               fmt::format("{:.2f} s   step {}", static_cast<double>(step) / clock.steps_per_second, step));
}

void TransportPanel::new_seed() {
  int& seed = document_.preset.seed;
  seed = (seed % 10000 + 1 + static_cast<int>(below(hash(seed, ImGui::GetFrameCount()), 9999))) % 10000;
}

void TransportPanel::draw() {
  if (icon_button(ICON_RESTART, "Restart (Home)")) player_.seek(0);
  ImGui::SameLine(0, 0);
  if (icon_button(player_.playing() ? ICON_PAUSE : ICON_PLAY, "Play or pause (Space)", true))
    player_.set_playing(!player_.playing());
  ImGui::SameLine(0, 0);
  if (icon_button(ICON_STEP, "One step (Right arrow)")) player_.single_step();
  ImGui::SameLine();
  if (player_.seeking() && ImGui::GetActiveID() != ImGui::GetID("timeline")) {
    if (progress_with_cancel("Replaying the fire", player_.seek_share())) player_.cancel_seek();
    return;
  }
  draw_timeline(player_, remaining_room().size().x - em(16.2F));
  const auto labelled = [](const Param& param) {
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text(std::string(param.label), color::kDim);
    ImGui::SameLine();
    param_control(param, em(3.7F));
    tooltip(std::string(param.help));
  };
  Table table;
  labelled(table
               .number("speed", "Pace", player_.speed, "x", {0.05, 4}, {0.01, 16},
                       "The pace of this preview. It is not saved.")
               .log());
  labelled(*describe(document_.preset).find("seed"));
  ImGui::SameLine(0, 0);
  if (icon_button(ICON_RANDOM, "New seed (N)")) new_seed();
}

void TransportPanel::list_commands(Commands& commands) {
  const bool playing = player_.playing();
  commands.section({"Play", 10});
  commands.add(playing ? "Pause" : "Resume", playing ? ICON_PAUSE : ICON_PLAY, "Space",
               [this, playing] { player_.set_playing(!playing); });
  commands.add("One step", ICON_STEP, "Right", [this] { player_.single_step(); });
  commands.add("Restart", ICON_RESTART, "Home", [this] { player_.seek(0); });
  commands.add("New seed", ICON_RANDOM, "N", [this] { new_seed(); });
}

const bool kTransportRegistered = register_panel<TransportPanel>({"Transport", ICON_PLAY, "", Place::kTransport});

}  // namespace
}  // namespace fw
