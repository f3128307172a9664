// What the Import and the Combustion panel share: showing a frame on three backdrops, and finishing a clip.
#pragma once

#include "ui/actions/asset_actions.h"
#include "ui/document/job.h"
#include "ui/widgets/picture.h"

namespace fw {

/// Side by side on black, white and a checker.
void draw_on_backdrops(const Picture& frame, float aspect, const Box& room);

/// Makes a clip in the background, saves it, and gives it to the layer that was selected when the work began.
class ClipBake {
 public:
  ClipBake(const Document& document, Selection& selection, AssetActions& assets, Dialogs& dialogs)
      : document_(document), selection_(selection), assets_(assets), dialogs_(dialogs) {}

  /// Asks where to save. `sources` are the files that the clip must not replace.
  void start(const std::string& name, std::vector<fs::path> sources, bool with_motion,
             const std::function<Sheet(const Progress&)>& make);

  /// Call it every frame.
  void collect();

  /// While the work runs, draws its progress and returns true.
  bool draw_progress(const char* label);

  bool running() const { return job_.running(); }

 private:
  const Document& document_;
  Selection& selection_;
  AssetActions& assets_;
  Dialogs& dialogs_;
  Job<ClipInfo> job_;
  fs::path path_;
  std::optional<int> stream_;
};

}  // namespace fw
