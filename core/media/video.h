// Video files, decoded a frame at a time by the FFmpeg programs.
#pragma once

#include <optional>

#include "core/base/image.h"
#include "core/media/files.h"
#include "core/media/process.h"

namespace fw {

bool is_video_name(std::string_view name);
bool is_video_or_gif_name(std::string_view name);

struct VideoInfo {
  fs::path path;
  ivec2 size{0};  ///< As it is shown: upright, in square pixels.
  double fps = 25;
  int frames = 0;       ///< As the file's header gives them; 0 if it does not say.
  std::string decoder;  ///< Empty unless FFmpeg's own would drop the alpha channel.
};

VideoInfo probe_video(const fs::path& path);

/// Which frames to decode, and which part of each at what size.
struct FrameRequest {
  int first = 0;
  int count = 0;  ///< 0 reads to the end.
  ivec4 box{0};   ///< X, Y, width and height in the source.
  ivec2 size{0};
  int stride = 1;  ///< Every how-manieth frame is wanted; `count` counts only those.
};

class VideoReader {
 public:
  VideoReader(const VideoInfo& info, const FrameRequest& request);

  /// Straight alpha. Nothing after the last frame; an Error if the file ends before its header says it should.
  std::optional<Image> next();

 private:
  ivec2 size_;
  int expected_;
  int delivered_ = 0;
  bool ended_ = false;
  std::unique_ptr<Process> process_;
};

}  // namespace fw
