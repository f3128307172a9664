// A photo or footage beside or under the fire, and the fit of the fire to it.
#include "authoring/images/picture.h"
#include "authoring/looks/match.h"
#include "authoring/presets/file_assets.h"
#include "authoring/video/video.h"
#include "render/headless/offscreen.h"
#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/document/player.h"
#include "ui/registry/navigation.h"
#include "ui/registry/panel.h"
#include "ui/viewport/viewport_guests.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/param_form.h"
#include "ui/widgets/picture.h"

namespace fw {
namespace {

class ReferencePanel : public Panel, public ViewportGuest {
 public:
  ReferencePanel(Document& document, const Player& player, Dialogs& dialogs, Navigation& navigation,
                 ViewportGuests& guests)
      : document_(document), player_(player), dialogs_(dialogs), navigation_(navigation) {
    guests.all.push_back(this);
  }

  void draw() override;
  void update() override;
  void list_commands(Commands& commands) override;
  bool take_file(const DroppedFile& file) override;
  bool busy() const override { return loading_.running() || matching_.running(); }

  Box draw_beside(Box room) override;
  bool lies_under() const override { return reference_ && place_ == Side::kUnder; }
  void draw_under(const Box& box) override;

 private:
  enum class Side : uint8_t { kBeside, kUnder, kHidden };

  void open(const fs::path& path);
  void browse();
  void show_frame();
  void draw_match();

  Document& document_;
  const Player& player_;
  Dialogs& dialogs_;
  Navigation& navigation_;

  std::shared_ptr<const Reference> reference_;
  std::string name_;
  std::string wanted_name_;
  Side place_ = Side::kBeside;
  float opacity_ = 0.6F;
  Picture picture_;
  const Image* shown_ = nullptr;
  Job<Reference> loading_;
  Job<Match> matching_;
  Preset matched_from_;
  int64_t matched_document_ = 0;
  std::string outcome_;
};

void ReferencePanel::open(const fs::path& path) {
  wanted_name_ = path.filename().string();
  loading_.start([path](const Progress& progress) { return load_reference(path, progress); });
  navigation_.show_tool("Reference");
}

void ReferencePanel::browse() {
  const auto accepts = [](std::string_view name) { return is_picture_name(name) || is_video_or_gif_name(name); };
  dialogs_.browser.open(
      {"Choose a photo or footage of a flame", accepts, [this](const fs::path& path) { open(path); }, "", true});
}

void ReferencePanel::update() {
  dialogs_.guarded("The reference was not used", [&] {
    std::optional<Reference> loaded = loading_.take();
    if (!loaded) return;
    reference_ = std::make_shared<Reference>(std::move(*loaded));
    name_ = wanted_name_;
    shown_ = nullptr;
    outcome_.clear();
  });
  dialogs_.guarded("The fire was not matched", [&] {
    const std::optional<Match> match = matching_.take();
    if (!match || matched_document_ != document_.generation()) return;
    outcome_ = fmt::format("The distance went from {:.2f} to {:.2f}; 0 would be a perfect match.",
                           match->distance_before, match->distance_after);
    const auto take = [this, preset = match->preset] { document_.replace(preset, "Match"); };
    if (document_.preset == matched_from_) return take();
    dialogs_.questions.push_back({"Take the match?",
                                  "It was made before your latest edits, and would replace them.",
                                  {{"Take it", take}, {"Drop it", {}}}});
  });
}

void ReferencePanel::show_frame() {
  const Effect& effect = player_.effect();
  const auto index =
      static_cast<size_t>(static_cast<double>(effect.step_number()) * effect.clock().dt() / kTraitSeconds);
  const Image* wanted = &reference_->pictures[index % reference_->pictures.size()];
  if (std::exchange(shown_, wanted) != wanted) picture_.set(*wanted);
}

Box ReferencePanel::draw_beside(Box room) {
  if (!reference_ || place_ != Side::kBeside) return room;
  show_frame();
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

void ReferencePanel::draw_under(const Box& box) {
  show_frame();
  ImGui::GetWindowDrawList()->AddRectFilled(im(box.low), im(box.high), IM_COL32_BLACK);
  picture_.draw(box.fitted(picture_.aspect()), 0, opacity_);
}

void ReferencePanel::draw_match() {
  if (matching_.running()) {
    if (progress_with_cancel("Matching", matching_.share())) matching_.cancel();
    return;
  }
  if (primary_button("Match the fire to it", em(12))) {
    matched_from_ = document_.preset;
    matched_document_ = document_.generation();
    matching_.start([reference = reference_, preset = document_.preset](const Progress& progress) {
      return match_reference(*reference, preset, file_host(""), offscreen_renderer(), progress);
    });
  }
  paragraph(!outcome_.empty()
                ? outcome_
                : fmt::format("This fits the palette, the proportions{}. It is one step of undo.",
                              reference_->moving() ? ", the brightness and the flicker" : " and the brightness"));
}

void ReferencePanel::draw() {
  if (loading_.running()) {
    if (progress_with_cancel("Reading " + wanted_name_, loading_.share())) loading_.cancel();
    return;
  }
  if (button(ICON_FOLDER "  Choose…", "A photo, a video, a GIF or a folder of numbered pictures.")) browse();
  if (!reference_) return paragraph("Or drop a photo or footage of a flame on the window while this tab is open.");
  ImGui::SameLine();
  tabs(place_, {"Beside", "Under", "Hidden"});
  ImGui::SameLine();
  if (place_ == Side::kUnder) {
    param_control(Table().share("reference opacity", "", opacity_, ""), em(6));
    tooltip("How strongly the reference shows.");
    ImGui::SameLine();
  }
  text(elided(name_, remaining_room().size().x), color::kDim);
  ImGui::Spacing();
  draw_match();
}

bool ReferencePanel::take_file(const DroppedFile& file) {
  if (!file.has_frames() || !navigation_.shows_tool("Reference")) return false;
  open(file.path);
  return true;
}

void ReferencePanel::list_commands(Commands& commands) {
  commands.section({"File", 31});
  commands.add("Match a photo or footage…", ICON_PICTURE, "Ctrl+R", [this] { browse(); });
}

const bool kReferenceRegistered = register_panel<ReferencePanel>({"Reference", ICON_PICTURE, "", Place::kTool, 7});

}  // namespace
}  // namespace fw
