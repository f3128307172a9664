#include "ui/pages/combustion_panel.h"

#include "authoring/clips/film.h"
#include "authoring/clips/simulate.h"
#include "authoring/io/shipped.h"
#include "core/base/text.h"
#include "ui/shell/write_dialog.h"
#include "ui/widgets/param_form.h"

namespace fw {
namespace {

constexpr int kPreviewResolution = 72;
constexpr float kPreviewHeight = 224;

std::string file_stem(const Recipe& recipe) { return join(split(lowercase(recipe.name), ' '), "-"); }

}  // namespace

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

CombustionPanel::CombustionPanel() {
  Warnings none;
  recipe_ = opened_ = read_recipe(find_shipped(kRecipes, "flame").value(), none);
}

void CombustionPanel::open(Workspace& space, const std::string& name) {
  Warnings warnings;
  const auto take = [this, &space, recipe = load_recipe(name, warnings)] {
    recipe_ = opened_ = recipe;
    space.mode = Mode::kCombustion;
  };
  space.tell(join(warnings, "  "));
  if (recipe_ == opened_) return take();
  space.questions.push_back({"Drop your changes to the recipe?",
                             fmt::format("“{}” has changes that are not saved.", recipe_.name),
                             {{"Drop them", take}, {"Cancel", {}}}});
}

void CombustionPanel::update(Workspace& space) {
  bake_.collect(space);
  space.recipe_modified = recipe_ != opened_;
  try {
    if (const std::optional<Image> frame = preview_.take()) picture_.set(*frame);
    check_recipe(recipe_);
    error_.clear();
  } catch (const Error& error) {
    error_ = error.what();
  }
  if (space.mode != Mode::kCombustion || preview_.running() || bake_.running() || ImGui::GetTime() < next_frame_at_)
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

void CombustionPanel::draw_recipe_bar(Workspace& space) {
  ImGui::SetNextItemWidth(remaining_room().size().x - em(8.2F));
  if (begin_dropdown(recipe_.name)) {
    for (const std::string& name : shipped_names(kRecipes)) {
      if (menu_item(name)) open(space, name);
    }
    ImGui::EndCombo();
  }
  landmark("recipe");
  ImGui::SameLine();
  if (button("Open", "Open a recipe file.", em(3.7F))) {
    space.browser.open(
        {"Open a recipe", ending_in(".json"), [this, &space](const fs::path& path) { open(space, path.string()); }});
  }
  ImGui::SameLine();
  if (!button("Save", "Save the recipe as a file.", em(3.7F))) return;
  const auto save = [this, &space](const fs::path& path) {
    write_from_preset(space, path, write_recipe(recipe_), [this, &space, path, saved = recipe_] {
      opened_ = saved;
      space.tell("Saved " + path.string());
    });
  };
  space.browser.open({"Save the recipe", ending_in(".json"), save, file_stem(recipe_) + "-recipe.json"});
}

void CombustionPanel::draw_settings(Workspace& space) {
  heading("Combustion");
  draw_recipe_bar(space);
  ImGui::BeginChild("recipe settings", {0, -ImGui::GetFrameHeightWithSpacing()});
  param_form(describe(recipe_), describe(opened_), {}, "", 4);
  ImGui::EndChild();
  if (bake_.draw_progress("Baking")) return;
  ImGui::BeginDisabled(!error_.empty());
  if (primary_button("Bake the clip", remaining_room().size().x)) {
    bake_.start(space, file_stem(recipe_), {}, recipe_.motion_vectors,
                [recipe = recipe_](const Progress& progress) { return simulate_clip(recipe, progress); });
  }
  ImGui::EndDisabled();
}

}  // namespace fw
