#include "ui/tools/compare_panel.h"

#include "authoring/looks/morph.h"
#include "ui/widgets/param_form.h"

namespace fw {

void ComparePanel::take_snapshot(Workspace& space) {
  if (space.player.seeking()) return;
  Snapshot snapshot{fmt::format("Snapshot {}", ++taken_), space.preset(), {}};
  FrameBuilder builder;
  snapshot.thumbnail.set(space.renderer.render_image(builder.build(space.player.effect()), {{240, 180}}),
                         gl::Sampling::kMipmaps);
  chosen_ = snapshots_.size();
  snapshots_.push_back(std::move(snapshot));
  morph_result_ = {};
  space.tool = Tool::kCompare;
}

void ComparePanel::draw_morph(Workspace& space) {
  // Any other edit makes the look at that moment the morph's start.
  if (space.preset() != morph_result_) {
    morph_from_ = morph_result_ = space.preset();
    morph_ = 0;
  }
  const float before = morph_;
  ImGui::SameLine(0, em());
  text("Morph", color::kLabel);
  ImGui::SameLine();
  param_control(Table().share("morph", "", morph_, ""), remaining_room().size().x);
  tooltip("From the present look, at 0, to the chosen snapshot, at 1.");
  if (morph_ == before) return;
  space.preset() = morph_result_ = morphed(morph_from_, snapshots_[chosen_].preset, morph_);
  space.document.name_next_step("Morph");
}

void ComparePanel::draw_snapshots(Workspace& space) {
  ImGui::BeginChild("snapshots", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
  const float height = std::max(remaining_room().size().y - em(2.1F), em(2));
  for (size_t i = 0; i < snapshots_.size(); ++i) {
    const Snapshot& snapshot = snapshots_[i];
    if (i > 0) ImGui::SameLine();
    if (ImGui::InvisibleButton(snapshot.name.c_str(), {height * 4 / 3, height + em(1.3F)}) &&
        std::exchange(chosen_, i) != i)
      morph_result_ = {};
    if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(0))
      space.document.replace(snapshot.preset, "Restore " + snapshot.name);
    landmark(snapshot.name);
    const Box box{last_item().low, last_item().low + vec2(height * 4 / 3, height)};
    snapshot.thumbnail.draw(box, em(0.3F));
    if (i == chosen_)
      ImGui::GetWindowDrawList()->AddRect(im(box.low), im(box.high), color::kAccent, em(0.3F), 0, em(0.09F));
    draw_text_in({box.at({0, 1}), last_item().high}, 0.5F, color::kLabel, snapshot.name);
  }
  ImGui::EndChild();
}

void ComparePanel::draw(Workspace& space) {
  if (button(ICON_CAMERA "  Snapshot", "Keeps the present look until the studio is closed (S).")) take_snapshot(space);
  if (snapshots_.empty()) return paragraph("Take a snapshot, change the fire, and then wipe or morph between the two.");
  ImGui::SameLine();
  if (button("Restore", "Goes back to the chosen snapshot."))
    space.document.replace(snapshots_[chosen_].preset, "Restore " + snapshots_[chosen_].name);
  ImGui::SameLine();
  const bool remove = icon_button(ICON_TRASH, "Delete the snapshot");
  ImGui::SameLine();
  ImGui::Checkbox("Wipe", &wiping_);
  landmark("Wipe");
  tooltip("Shows the chosen snapshot to the left of a line that you can drag.");
  draw_morph(space);
  if (remove) {
    snapshots_.erase(snapshots_.begin() + static_cast<std::ptrdiff_t>(chosen_));
    chosen_ -= chosen_ > 0 ? 1 : 0;
    morph_result_ = {};
  }
  draw_snapshots(space);
}

bool ComparePanel::draw_wipe(Workspace& space, const Box& box, bool hovered) {
  if (!wiping_ || snapshots_.empty()) {
    other_.reset();
    return false;
  }
  Preset snapshot = snapshots_[chosen_].preset;
  snapshot.scene.camera = space.preset().scene.camera;
  if (!other_) other_ = std::make_unique<LivePicture>(snapshot, space);
  Player& player = other_->player;
  if (player.playing()) player.set_playing(false);
  player.follow(snapshot);
  const int64_t step = space.player.effect().step_number();
  player.seeking() || player.effect().step_number() == step ? player.advance(0) : player.seek(step);
  other_->render(space, ivec2(box.size() * space.drawn_scale * to_vec2(ImGui::GetIO().DisplayFramebufferScale)));

  const float x = std::round(box.at({wipe_, 0}).x);
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.PushClipRect(im(box.low), {x, box.high.y}, true);
  other_->draw(box);
  draw_text(box.low + em(0.6F), color::kText, snapshots_[chosen_].name);
  list.PopClipRect();
  list.AddRectFilled({x - 1, box.low.y}, {x + 1, box.high.y}, color::kText);
  list.AddCircleFilled({x, box.at(vec2(0.5F)).y}, em(0.45F), color::kText);
  const bool near = hovered && std::abs(mouse().x - x) < em(0.7F);
  dragging_ = ImGui::IsItemActive() && (ImGui::IsItemActivated() ? near : dragging_);
  if (near || dragging_) ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeEW);
  if (dragging_) wipe_ = saturate(box.share_of(mouse()).x);
  return dragging_;
}

}  // namespace fw
