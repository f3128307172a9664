// Tunes a recipe over a coarse live run of the gas solver, and bakes it into a clip.
#pragma once

#include "core/gas/solver.h"
#include "ui/pages/clip_stage.h"

namespace fw {

class CombustionPanel {
 public:
  CombustionPanel();

  /// `name` is a path or a shipped name.
  void open(Workspace& space, const std::string& name);

  /// Call it every frame.
  void update(Workspace& space);

  void draw_stage();
  void draw_settings(Workspace& space);

  bool busy() const { return bake_.running(); }

 private:
  /// Only the preview's job touches this, one job at a time.
  struct Burner {
    std::optional<GasSolver> solver;
    Recipe recipe;

    Image next_frame(const Recipe& wanted);
  };

  void draw_recipe_bar(Workspace& space);

  Recipe recipe_;
  Recipe opened_;
  std::shared_ptr<Burner> burner_ = std::make_shared<Burner>();
  Job<Image> preview_;
  double next_frame_at_ = 0;
  std::string error_;
  Picture picture_;
  ClipBake bake_;
};

}  // namespace fw
