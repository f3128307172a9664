#include "ui/tools/reference_panel.h"

#include "authoring/images/picture.h"
#include "authoring/looks/match.h"
#include "authoring/presets/file_assets.h"
#include "authoring/video/video.h"
#include "render/headless/offscreen.h"
#include "ui/widgets/param_form.h"

namespace fw {

void ReferencePanel::open(Workspace& space, const fs::path& path) {
  wanted_name_ = path.filename().string();
  loading_.start([path](const Progress& progress) { return load_reference(path, progress); });
  space.mode = Mode::kScene;
  space.tool = Tool::kReference;
}

void ReferencePanel::browse(Workspace& space) {
  const auto accepts = [](std::string_view name) { return is_picture_name(name) || is_video_or_gif_name(name); };
  space.browser.open({"Choose a photo or footage of a flame", accepts,
                      [this, &space](const fs::path& path) { open(space, path); }, "", true});
}

void ReferencePanel::update(Workspace& space) {
  space.guarded("The reference was not used", [&] {
    std::optional<Reference> loaded = loading_.take();
    if (!loaded) return;
    reference_ = std::make_shared<Reference>(std::move(*loaded));
    name_ = wanted_name_;
    shown_ = nullptr;
    outcome_.clear();
  });
  space.guarded("The fire was not matched", [&] {
    const std::optional<Match> match = matching_.take();
    if (!match || matched_document_ != space.opened_count) return;
    outcome_ = fmt::format("The distance went from {:.2f} to {:.2f}; 0 would be a perfect match.",
                           match->distance_before, match->distance_after);
    const auto take = [&space, preset = match->preset] { space.document.replace(preset, "Match"); };
    if (space.preset() == matched_from_) return take();
    space.questions.push_back({"Take the match?",
                               "It was made before your latest edits, and would replace them.",
                               {{"Take it", take}, {"Drop it", {}}}});
  });
}

void ReferencePanel::show_frame(const Workspace& space) {
  const Effect& effect = space.player.effect();
  const auto index =
      static_cast<size_t>(static_cast<double>(effect.step_number()) * effect.clock().dt() / kTraitSeconds);
  const Image* wanted = &reference_->pictures[index % reference_->pictures.size()];
  if (std::exchange(shown_, wanted) != wanted) picture_.set(*wanted);
}

Box ReferencePanel::draw_beside(Workspace& space, Box room) {
  if (!lies_beside()) return room;
  show_frame(space);
  const Box half{room.low, room.at({0.5F, 1})};
  // A wide picture is as high as the viewport, and loses its sides.
  const float spare = half.size().y * picture_.aspect() - half.size().x;
  const float cut =
      std::clamp((spare + half.size().x) * reference_->flame_at - half.size().x / 2, 0.0F, std::max(spare, 0.0F));
  ImGui::GetWindowDrawList()->PushClipRect(im(half.low), im(half.high), true);
  picture_.draw(spare > 0 ? Box{half.low - vec2(cut, 0), half.high + vec2(spare - cut, 0)}
                          : half.fitted(picture_.aspect()));
  ImGui::GetWindowDrawList()->PopClipRect();
  room.low.x = std::round(half.high.x + em(0.25F));
  return room;
}

void ReferencePanel::draw_under(Workspace& space, const Box& box) {
  show_frame(space);
  ImGui::GetWindowDrawList()->AddRectFilled(im(box.low), im(box.high), IM_COL32_BLACK);
  picture_.draw(box.fitted(picture_.aspect()), 0, opacity_);
}

void ReferencePanel::draw_match(Workspace& space) {
  if (matching_.running()) {
    if (progress_with_cancel("Matching", matching_.share())) matching_.cancel();
    return;
  }
  if (primary_button("Match the fire to it", em(12))) {
    matched_from_ = space.preset();
    matched_document_ = space.opened_count;
    matching_.start([reference = reference_, preset = space.preset()](const Progress& progress) {
      return match_reference(*reference, preset, file_assets(""), offscreen_renderer(), progress);
    });
  }
  paragraph(!outcome_.empty()
                ? outcome_
                : fmt::format("This fits the palette, the proportions{}. It is one step of undo.",
                              reference_->moving() ? ", the brightness and the flicker" : " and the brightness"));
}

void ReferencePanel::draw(Workspace& space) {
  if (loading_.running()) {
    if (progress_with_cancel("Reading " + wanted_name_, loading_.share())) loading_.cancel();
    return;
  }
  if (button(ICON_FOLDER "  Choose…", "A photo, a video, a GIF or a folder of numbered pictures.")) browse(space);
  if (!reference_) return paragraph("Or drop a photo or footage of a flame on the window while this tab is open.");
  ImGui::SameLine();
  tabs(place_, {"Beside", "Under", "Hidden"});
  ImGui::SameLine();
  if (place_ == Place::kUnder) {
    param_control(Table().share("reference opacity", "", opacity_, ""), em(6));
    tooltip("How strongly the reference shows.");
    ImGui::SameLine();
  }
  text(elided(name_, remaining_room().size().x), color::kDim);
  ImGui::Spacing();
  draw_match(space);
}

}  // namespace fw
