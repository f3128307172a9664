#include "ui/pages/variations_panel.h"

#include <chrono>

#include "core/base/hash.h"
#include "ui/widgets/param_form.h"

namespace fw {
namespace {

template <typename Set, typename Key>
bool lock_box(const std::string& label, Set& locked, const Key& key) {
  bool varies = !locked.contains(key);
  const bool changed = ImGui::Checkbox("##varies", &varies);
  landmark("vary " + label);
  ImGui::SameLine();
  text(elided(label, remaining_room().size().x), varies ? color::kText : color::kDim);
  if (changed) varies ? void(locked.erase(key)) : void(locked.insert(key));
  return changed;
}

}  // namespace

void VariationsPanel::breed(const Preset& parent) {
  ++generation_;
  stale_ = false;
  for (size_t i = 0; i < kTiles; ++i)
    tiles_[i] = {i == kMiddle ? parent : mutated(parent, strength_, locks_, hash(parent.seed, generation_, i))};
  turn_ = kMiddle;
}

/// As many tiles as the frame has time for take their turn.
void VariationsPanel::play_tiles(Workspace& space, ivec2 size) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::milliseconds(70);
  for (size_t i = 0; i < kTiles && (i == 0 || std::chrono::steady_clock::now() < deadline); ++i) {
    Tile& tile = tiles_[std::exchange(turn_, (turn_ + 1) % kTiles)];
    if (!tile.live) tile.live = std::make_unique<LivePicture>(tile.preset, space);
    if (tile.live->player.playing() != space.player.playing()) tile.live->player.set_playing(space.player.playing());
    tile.live->player.advance(ImGui::GetTime() - std::exchange(tile.played_until, ImGui::GetTime()));
    tile.live->render(space, size);
    glFinish();
  }
}

void VariationsPanel::draw_stage(Workspace& space) {
  if (!ImGui::IsAnyItemActive() && (stale_ || tiles_[kMiddle].preset != space.preset())) breed(space.preset());
  const vec2 frame(space.preset().scene.frame_size);
  const Box room = remaining_room();
  // A tile is never narrower than the frame's shape allows, and shows the middle of a wide one.
  const Box grid = Box{room.low + em(0.3F), room.high - em(0.3F)}.fitted(
      std::min(frame.x / frame.y, std::max(room.size().x / room.size().y, 0.9F)));
  const float scale = space.player.playing() && !has_gpu() ? 0.7F : 1;
  play_tiles(space, ivec2(grid.size() / 3.0F * scale * to_vec2(ImGui::GetIO().DisplayFramebufferScale)));
  for (size_t i = 0; i < kTiles; ++i) {
    const vec2 cell(i % 3, i / 3);
    const Box box{glm::round(grid.at(cell / 3.0F) + em(0.15F)), glm::round(grid.at((cell + 1.0F) / 3.0F) - em(0.15F))};
    ImGui::SetCursorScreenPos(im(box.low));
    ImGui::PushID(static_cast<int>(i));
    if (ImGui::InvisibleButton("tile", im(glm::max(box.size(), 1.0F)))) {
      space.document.replace(tiles_[i].preset, "Variation");
      stale_ = true;
    }
    ImGui::PopID();
    landmark(fmt::format("variation {}", i));
    if (tiles_[i].live) tiles_[i].live->draw(box, em(0.3F));
    if (i == kMiddle) draw_text(box.low + em(0.5F), color::kLabel, "Present look");
    if (i == kMiddle || ImGui::IsItemHovered())
      ImGui::GetWindowDrawList()->AddRect(im(box.low), im(box.high), i == kMiddle ? color::kFill : color::kAccent,
                                          em(0.3F), 0, em(0.1F));
  }
}

void VariationsPanel::draw_settings(Workspace& space) {
  heading("Variations");
  paragraph("Click a fire to take it and breed from it. Ctrl+Z goes back.");
  float standard = 0.5F;
  const float before = strength_;
  const auto row = [](float& value) {
    return Table().share("strength", "Strength", value, "How far the variations stray.");
  };
  param_row(row(strength_), row(standard));
  stale_ = primary_button(ICON_RANDOM "  Breed again", remaining_room().size().x) || strength_ != before || stale_;
  ImGui::BeginChild("locks");
  heading("What may vary");
  for (const std::string& group : mutable_groups(space.preset())) {
    ImGui::PushID(group.c_str());
    stale_ = lock_box(group, locks_.groups, group) || stale_;
    ImGui::PopID();
  }
  heading("In these layers");
  for (const Layer& layer : space.preset().layers) {
    ImGui::PushID(&layer);
    stale_ = lock_box(layer.name, locks_.streams, layer.stream) || stale_;
    ImGui::PopID();
  }
  ImGui::EndChild();
}

}  // namespace fw
