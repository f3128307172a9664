// What a file that is dropped on the window is taken for.
#pragma once

#include "authoring/io/files.h"

namespace fw {

struct DroppedFile {
  enum class Kind : uint8_t { kPreset, kSidecar, kPalette, kMesh, kPicture, kFootage };

  bool has_frames() const { return kind == Kind::kPicture || kind == Kind::kFootage; }

  Kind kind;
  fs::path path;
};

/// It may read the whole file. Throws if it is of no kind that the studio takes.
DroppedFile identify_file(const fs::path& path);

}  // namespace fw
