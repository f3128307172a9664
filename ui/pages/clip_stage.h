// What the Import and the Combustion panel share: showing a frame on three backdrops, and finishing a clip.
#pragma once

#include "ui/document/job.h"
#include "ui/shell/workspace.h"
#include "ui/widgets/picture.h"

namespace fw {

/// Side by side on black, white and a checker.
void draw_on_backdrops(const Picture& frame, float aspect, const Box& room);

/// Makes a clip in the background, saves it, and gives it to the layer that was selected when the work began.
class ClipBake {
 public:
  /// Asks where to save. `sources` are the files that the clip must not replace.
  void start(Workspace& space, const std::string& name, std::vector<fs::path> sources, bool with_motion,
             const std::function<Sheet(const Progress&)>& make);

  /// Call it every frame.
  void collect(Workspace& space);

  /// While the work runs, draws its progress and returns true.
  bool draw_progress(const char* label);

  bool running() const { return job_.running(); }

 private:
  Job<ClipInfo> job_;
  fs::path path_;
  std::optional<int> stream_;
};

}  // namespace fw
