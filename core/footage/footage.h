// A source of frames: a video, a GIF, a folder of numbered pictures or a sheet.
#pragma once

#include "core/media/video.h"

namespace fw {

class Footage {
 public:
  virtual ~Footage() = default;

  /// Hands over the frames one at a time, with straight alpha, and keeps none.
  virtual void read(const FrameRequest& request, const std::function<void(Image)>& use) const = 0;

  ivec2 size{0};
  double fps = 30;
  int frames = 0;  ///< For a video this is its header's word, and may be 0.
  bool is_sheet = false;
};

/// `grid` is a sheet's columns and rows; with 0 they come from its sidecar, or else the picture is one frame.
std::unique_ptr<Footage> open_footage(const fs::path& path, ivec2 grid);

}  // namespace fw
