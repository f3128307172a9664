// Turns footage into a clip, with a live preview of every override.
#pragma once

#include "authoring/footage/import.h"
#include "ui/pages/clip_stage.h"

namespace fw {

class ImportPanel {
 public:
  void open(Workspace& space, const fs::path& source);
  void browse(Workspace& space);

  /// Collects finished work, and starts what the settings now call for. Call it every frame.
  void update(Workspace& space);

  void draw_stage(Workspace& space);
  void draw_settings(Workspace& space);

  bool busy() const { return reading_.running() || previewing_.running() || bake_.running(); }
  bool animating() const { return preview_.has_value(); }

 private:
  struct Source {
    std::unique_ptr<Footage> footage;
    Survey survey;
  };

  struct Preview {
    std::shared_ptr<const Source> source;  ///< Keeps alive what the plan points into.
    ImportPlan plan;
    std::vector<Image> frames;
  };

  void read_source();
  void start_preview();
  void draw_source(const Box& room, size_t frame);
  void draw_notes() const;
  void draw_actions(Workspace& space);

  fs::path path_;
  ImportSettings settings_;
  ImportSettings read_with_;
  std::optional<ImportSettings> previewed_with_;
  std::shared_ptr<const Source> source_;
  std::optional<Preview> preview_;
  std::string error_;
  Picture source_picture_;
  Picture result_picture_;
  Job<std::shared_ptr<const Source>> reading_;
  Job<Preview> previewing_;
  ClipBake bake_;
};

}  // namespace fw
