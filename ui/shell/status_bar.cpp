#include "ui/shell/status_bar.h"

#include "authoring/io/files.h"
#include "ui/document/problems.h"
#include "ui/widgets/basics.h"

namespace fw {
namespace {

/// A load that is over sooner would only make its bar flash.
constexpr double kSecondsBeforeProgress = 0.2;

size_t sprites_alive(const Effect& effect) {
  size_t count = 0;
  for (const RunningLayer& layer : effect.layers()) {
    if (const auto* sprites = std::get_if<SpriteLayer>(&layer)) count += sprites->system.live();
  }
  return count;
}

std::string what_burns(const Effect& effect) {
  for (size_t i = 0; i < effect.layers().size(); ++i) {
    const auto* gas = effect.preset().layers[i].visible ? std::get_if<GasLayer>(&effect.layers()[i]) : nullptr;
    if (gas != nullptr && gas->resolution() < gas->settings().resolution)
      return fmt::format("gas at {} of {}", gas->resolution(), gas->settings().resolution);
  }
  return fmt::format("{} sprites", sprites_alive(effect));
}

/// True if it was cancelled.
bool draw_loading(const Box& room, const std::string& subject, float share) {
  const Box box{room.low, {std::min(room.high.x, room.low.x + em(30)), room.high.y}};
  ImGui::SetCursorScreenPos(im(box.low));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {em(0.4F), std::floor((box.size().y - em()) / 2)});
  ImGui::PushStyleColor(ImGuiCol_FrameBg, color::kRaised);
  ImGui::BeginChild("loading", im(box.size()), false, ImGuiWindowFlags_NoScrollbar);
  const bool cancelled =
      progress_with_cancel("Loading " + elided(fs::path(subject).filename().string(), em(16)), share);
  landmark("Cancel loading");
  ImGui::EndChild();
  ImGui::PopStyleColor();
  ImGui::PopStyleVar();
  return cancelled;
}

}  // namespace

void StatusBar::draw(Dialogs& dialogs, Player& player, Loader& loader, const FrameStats& stats) {
  const Effect& effect = player.effect();
  std::string figures =
      fmt::format("{}     simulate {:.2f} ms     draw {:.1f} ms", what_burns(effect), stats.simulate_ms, stats.draw_ms);
  if (stats.drawn_scale < 1) figures += fmt::format(" at {:.0f}%", stats.drawn_scale * 100);
  const Box room = remaining_room();
  const Box bar{room.low + vec2(em(0.7F), 0), room.high - vec2(em(0.7F), 0)};
  const Box message{bar.low, glm::max(bar.high - vec2(em(26), 0), bar.low + em())};
  draw_text_in(bar, 1, color::kDim, figures);

  const Loader::Task* task = loader.present();
  const EffectAssets& assets = player.assets();
  if (task == nullptr && !assets.loading()) idle_at_ = ImGui::GetTime();
  if (ImGui::GetTime() > idle_at_ + kSecondsBeforeProgress) {
    const bool cancelled = task != nullptr ? draw_loading(message, task->subject, loader.share())
                                           : draw_loading(message, assets.subject(), assets.share());
    if (!cancelled) return;
    if (task != nullptr) {
      loader.cancel();
    } else {
      player.cancel_loading();
    }
    dialogs.tell("The loading was cancelled.");
  } else if (!effect.problems().empty() && !assets.loading()) {
    draw_text_in(message, 0, color::kDanger, ICON_WARNING "  " + problems_in_words(effect)[0]);
  } else {
    draw_text_in(message, 0, color::kLabel, dialogs.status);
  }
}

}  // namespace fw
