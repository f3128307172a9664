// The export dialog: what to make, its settings, a playing preview, and the work with its progress.
#pragma once

#include "authoring/export/exporter.h"
#include "ui/document/job.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/picture.h"

namespace fw {

class ExportPanel {
 public:
  /// Collects finished work, and starts the preview that the settings now call for. Call it every frame.
  void update(Workspace& space);
  void draw_stage(const Workspace& space);
  void draw_settings(Workspace& space);
  void use_palette(const fs::path& path) { settings_.palette = fs::absolute(path).string(); }
  bool busy() const { return previewing_.running() || exporting_.running(); }
  bool exporting() const { return exporting_.running(); }

 private:
  struct Exported {
    std::vector<fs::path> files;
    Warnings warnings;
  };

  ExportRequest request(const Workspace& space) const;
  void refresh_preview(const Workspace& space);
  void draw_form(Workspace& space);
  void draw_notes() const;
  void choose_place(Workspace& space);
  void confirm(Workspace& space, const ExportRequest& request);
  void ask_about_pack(Workspace& space, const ExportRequest& request);
  void start(const ExportRequest& request);

  size_t kind_ = 0;
  BakeSettings settings_;
  std::optional<ExportRequest> previewed_;
  std::optional<BakePlan> plan_;
  std::string error_;
  ExportPreview preview_;
  Picture picture_;
  Job<ExportPreview> previewing_;
  Job<Exported> exporting_;
};

}  // namespace fw
