// What a video file says of itself, as ffprobe tells it.
#pragma once

#include "authoring/images/color_encoding.h"
#include "authoring/io/files.h"

namespace fw {

bool is_video_name(std::string_view name);
bool is_video_or_gif_name(std::string_view name);

enum class VideoMatrix : uint8_t { kAuto, kBt601, kBt709, kBt2020 };
enum class VideoRange : uint8_t { kAuto, kLimited, kFull };
enum class VideoFields : uint8_t { kAuto, kProgressive, kTopFirst, kBottomFirst };

/// The artist's word, which comes before the file's.
struct VideoOverrides {
  VideoMatrix matrix = VideoMatrix::kAuto;
  VideoRange range = VideoRange::kAuto;
  VideoFields fields = VideoFields::kAuto;

  bool operator==(const VideoOverrides&) const = default;
};

struct VideoInfo {
  fs::path path;
  ivec2 size{0};  ///< As it is shown: upright, in square pixels.
  double fps = 25;
  int frames = 0;       ///< At that rate, as the file's header gives its length; 0 if it does not say.
  std::string decoder;  ///< Empty unless FFmpeg's own would drop the alpha channel.
  bool has_alpha = false;
  bool interlaced = false;
  ColorEncoding encoding;
  VideoOverrides decoding;  ///< Where this is still automatic, FFmpeg follows the file's tags.
  /// When each picture is shown, in seconds. Empty if the file does not say.
  std::vector<double> starts;
  /// The picture that each frame shows. Empty if each has its own.
  std::vector<int> timeline;
};

VideoInfo probe_video(const fs::path& path, const VideoOverrides& video = {}, const ColorOverrides& color = {});

}  // namespace fw
