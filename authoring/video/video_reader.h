// A video's frames, decoded one at a time by FFmpeg.
#pragma once

#include <memory>
#include <optional>

#include "authoring/io/process.h"
#include "authoring/video/video.h"

namespace fw {

/// Which frames to decode, and which part of each at what size.
struct FrameRequest {
  int first = 0;
  int count = 0;  ///< 0 reads to the end.
  ivec4 box{0};   ///< X, Y, width and height in the source.
  ivec2 size{0};
  int stride = 1;  ///< Every how-manieth frame is wanted; `count` counts only those.
};

class FrameReader {
 public:
  virtual ~FrameReader() = default;
  /// In sRGB, with straight alpha. Nothing after the last frame; an Error if the source ends before it should.
  virtual std::optional<Image> next() = 0;
};

/// `info` must outlive the reader.
std::unique_ptr<FrameReader> read_video(const VideoInfo& info, const FrameRequest& request);

/// No container says whether colour was multiplied by alpha, so this looks at a few pictures: it was if it never passes
/// alpha, and sometimes comes near it.
bool looks_premultiplied(const VideoInfo& info);
/// The brightest light in a few pictures of HDR video, and at least 1.
float peak_light(const VideoInfo& info);

}  // namespace fw
