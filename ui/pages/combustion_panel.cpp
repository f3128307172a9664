// Tunes a recipe over a coarse live run of the gas solver, and bakes it into a clip.
#include "authoring/clips/film.h"
#include "authoring/clips/simulate.h"
#include "authoring/io/shipped.h"
#include "core/base/text.h"
#include "core/gas/solver.h"
#include "ui/actions/asset_actions.h"
#include "ui/actions/write_dialog.h"
#include "ui/document/document.h"
#include "ui/document/selection.h"
#include "ui/pages/clip_stage.h"
#include "ui/registry/navigation.h"
#include "ui/registry/panel.h"
#include "ui/widgets/basics.h"
#include "ui/widgets/param_form.h"

namespace fw {
namespace {

class CombustionPanel : public Panel {
 public:
  CombustionPanel(const Document& document, Dialogs& dialogs, Navigation& navigation, Selection& selection,
                  AssetActions& assets)
      : document_(document), dialogs_(dialogs), navigation_(navigation), bake_(document, selection, assets, dialogs) {
    Warnings none;
    recipe_ = opened_ = read_recipe(find_shipped(kRecipes, "flame").value(), none);
  }

  void draw() override;
  void draw_stage() override;
  void update() override;
  bool take_file(const DroppedFile& file) override;
  bool busy() const override { return bake_.running() || navigation_.page == "Combustion"; }
  std::optional<Question> objection_to_quitting() const override;

 private:
  /// Only the preview's job touches this, one job at a time.
  struct Burner {
    std::optional<GasSolver> solver;
    Recipe recipe;

    Image next_frame(const Recipe& wanted);
  };

  /// `name` is a path or a shipped name.
  void open(const std::string& name);
  void draw_recipe_bar();

  const Document& document_;
  Dialogs& dialogs_;
  Navigation& navigation_;

  Recipe recipe_;
  Recipe opened_;
  std::shared_ptr<Burner> burner_ = std::make_shared<Burner>();
  Job<Image> preview_;
  double next_frame_at_ = 0;
  std::string error_;
  Picture picture_;
  ClipBake bake_;
};

constexpr int kPreviewResolution = 72;
constexpr float kPreviewHeight = 224;

std::string file_stem(const Recipe& recipe) { return join(split(lowercase(recipe.name), ' '), "-"); }

Image CombustionPanel::Burner::next_frame(const Recipe& wanted) {
  Recipe coarse = wanted;
  coarse.resolution = std::min(wanted.resolution, kPreviewResolution);
  const double length = coarse.warm_up + static_cast<double>(coarse.frames) * coarse.speed / coarse.fps;
  const bool over = solver && (!coarse.loop || coarse.source.duration > 0) && solver->seconds() > length;
  if (!solver || over || grid_of(coarse) != grid_of(recipe) || coarse.name != recipe.name) solver.emplace(coarse);
  recipe = coarse;
  solver->retune(recipe);
  Workers workers;
  solver->run_frame(workers);
  const ivec2 size(vec2(frame_aspect(recipe), 1) * kPreviewHeight /
                   std::max(std::sqrt(2 * frame_aspect(recipe)), 1.0F));
  return straightened(film(take_snapshot(*solver, recipe, workers), recipe, size, workers));
}

void CombustionPanel::open(const std::string& name) {
  Warnings warnings;
  const auto take = [this, recipe = load_recipe(name, warnings)] {
    recipe_ = opened_ = recipe;
    navigation_.page = "Combustion";
  };
  dialogs_.tell(join(warnings, "  "));
  if (recipe_ == opened_) return take();
  dialogs_.questions.push_back({"Drop your changes to the recipe?",
                                fmt::format("“{}” has changes that are not saved.", recipe_.name),
                                {{"Drop them", take}, {"Cancel", {}}}});
}

void CombustionPanel::update() {
  bake_.collect();
  try {
    if (const std::optional<Image> frame = preview_.take()) picture_.set(*frame);
    check_recipe(recipe_);
    error_.clear();
  } catch (const Error& error) {
    error_ = error.what();
  }
  if (navigation_.page != "Combustion" || preview_.running() || bake_.running() || ImGui::GetTime() < next_frame_at_)
    return;
  next_frame_at_ = std::max(next_frame_at_ + 1 / recipe_.fps, ImGui::GetTime() - 0.05);
  preview_.start(
      [burner = burner_, recipe = recipe_](const Progress& /*unused*/) { return burner->next_frame(recipe); });
}

void CombustionPanel::draw_stage() {
  const Box whole = remaining_room();
  const Box room{whole.low + em(0.8F), glm::max(whole.high - vec2(em(0.8F), em(2.4F)), whole.low + em(2))};
  if (!picture_.empty()) draw_on_backdrops(picture_, picture_.aspect(), room);
  draw_text_in({room.at({0, 1}), whole.high}, 0.5F, error_.empty() ? color::kDim : color::kDanger,
               !error_.empty()   ? error_
               : bake_.running() ? "The preview rests while the clip bakes."
                                 : "A coarse live preview. The baked clip has finer folds.");
}

void CombustionPanel::draw_recipe_bar() {
  ImGui::SetNextItemWidth(remaining_room().size().x - em(8.2F));
  if (begin_dropdown(recipe_.name)) {
    for (const std::string& name : shipped_names(kRecipes)) {
      if (menu_item(name)) open(name);
    }
    ImGui::EndCombo();
  }
  landmark("recipe");
  ImGui::SameLine();
  if (button("Open", "Open a recipe file.", em(3.7F))) {
    dialogs_.browser.open({"Open a recipe", ending_in(".json"), [this](const fs::path& path) { open(path.string()); }});
  }
  ImGui::SameLine();
  if (!button("Save", "Save the recipe as a file.", em(3.7F))) return;
  const auto save = [this](const fs::path& path) {
    write_from_preset(dialogs_, document_, path, write_recipe(recipe_), [this, path, saved = recipe_] {
      opened_ = saved;
      dialogs_.tell("Saved " + path.string());
    });
  };
  dialogs_.browser.open({"Save the recipe", ending_in(".json"), save, file_stem(recipe_) + "-recipe.json"});
}

void CombustionPanel::draw() {
  heading("Combustion");
  draw_recipe_bar();
  ImGui::BeginChild("recipe settings", {0, -ImGui::GetFrameHeightWithSpacing()});
  param_form(describe(recipe_), describe(opened_), {}, "", 4);
  ImGui::EndChild();
  if (bake_.draw_progress("Baking")) return;
  ImGui::BeginDisabled(!error_.empty());
  if (primary_button("Bake the clip", remaining_room().size().x)) {
    bake_.start(file_stem(recipe_), {}, recipe_.motion_vectors,
                [recipe = recipe_](const Progress& progress) { return simulate_clip(recipe, progress); });
  }
  ImGui::EndDisabled();
}

bool CombustionPanel::take_file(const DroppedFile& file) {
  if (file.kind != DroppedFile::Kind::kRecipe) return false;
  open(file.path.string());
  return true;
}

std::optional<Question> CombustionPanel::objection_to_quitting() const {
  if (recipe_ == opened_) return std::nullopt;
  return Question{"Drop your changes to the recipe?",
                  "The recipe under Combustion has changes that are not saved.",
                  {{"Drop them", {}}}};
}

const bool kCombustionRegistered = register_panel<CombustionPanel>(
    {.name = "Combustion", .icon = ICON_FLASK, .place = Place::kPage, .order = 5, .shows_preset = false});

}  // namespace
}  // namespace fw
