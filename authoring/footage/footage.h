// A source of frames: a video, an animated picture, a sequence of numbered pictures, or a sheet.
#pragma once

#include <functional>

#include "authoring/video/video_reader.h"
#include "core/assets/sheet_layout.h"

namespace fw {

/// What the artist says of a source, where its files do not say or are wrong.
struct FootageSettings {
  SheetGrid grid;
  VideoOverrides video;
  ColorOverrides color;

  bool operator==(const FootageSettings&) const = default;
};

class Footage {
 public:
  virtual ~Footage() = default;
  /// The footage must outlive it.
  virtual std::unique_ptr<FrameReader> reader(const FrameRequest& request) const = 0;

  /// Hands over the frames one at a time, and keeps none.
  void read(const FrameRequest& request, const std::function<void(Image)>& use) const;

  ivec2 size{0};
  double fps = 30;
  int frames = 0;  ///< For a video this is its header's word, and may be 0.
  bool is_sheet = false;
  bool is_video = false;
  /// Empty unless it can hold light past white. It opens the same again, with its light coded up to that peak.
  std::function<std::unique_ptr<Footage>(float)> open_light;
  std::vector<fs::path> files;  ///< All that it is read from.
  Warnings notes;               ///< What was left out, is missing, or had to be assumed.
};

/// `path` may also be a pattern such as fire_####.png, or the JSON of a sheet. A picture without a grid or a sidecar is
/// one frame.
std::unique_ptr<Footage> open_footage(const fs::path& path, const FootageSettings& settings = {});

/// True for a video, a GIF, or a PNG or a WebP that is animated.
bool is_moving_picture(const fs::path& path);

}  // namespace fw
