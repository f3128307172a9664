// Making a clip in the background, and saving it.
#pragma once

#include "authoring/clips/clip_file.h"
#include "ui/document/document.h"
#include "ui/document/job.h"
#include "ui/widgets/dialogs.h"

namespace fw {

class ClipBake {
 public:
  struct Order {
    std::string name;
    std::vector<fs::path> sources;  ///< The files that the clip must not replace.
    SheetPasses passes;
    std::function<Sheet(const Progress&)> make;
    std::function<void(const fs::path&, const ClipInfo&)> use;  ///< Runs once it is saved.
  };

  ClipBake(const Document& document, Dialogs& dialogs) : document_(document), dialogs_(dialogs) {}

  /// Without a path, it asks where to save.
  void start(Order order, const fs::path& path = {});

  /// Call it every frame.
  void collect();

  /// While the work runs, draws its progress and returns true.
  bool draw_progress(const char* label);

  bool running() const { return job_.running(); }

 private:
  const Document& document_;
  Dialogs& dialogs_;
  Job<ClipInfo> job_;
  std::function<void(const ClipInfo&)> use_;
};

}  // namespace fw
