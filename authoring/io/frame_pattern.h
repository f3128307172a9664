// The names of numbered frames: NAME_####.png or NAME_%04d.png.
#pragma once

#include <optional>

#include "authoring/io/files.h"

namespace fw {

class FramePattern {
 public:
  /// Nothing unless the name plainly has a place for numbers: "take #2.png" and "50%done.png" have none.
  static std::optional<FramePattern> in(const fs::path& path);
  /// Without a place for numbers, four digits come before the extension.
  static FramePattern of(const fs::path& path);

  fs::path frame(int number) const;
  /// The numbers of the frames that lie on disk, in order.
  std::vector<int> on_disk() const;

 private:
  fs::path folder_;
  std::string prefix_;
  std::string suffix_;
  int digits_ = 0;
};

}  // namespace fw
