// What the runtime asks of its host. It opens no file itself.
#pragma once

#include <functional>
#include <memory>
#include <optional>

#include "core/base/error.h"
#include "core/base/image.h"
#include "core/base/parallel.h"
#include "core/preset/packed_assets.h"

namespace fw {

/// One place in a video. Pictures are premultiplied, and hold until the next call. The video repeats. Both calls throw
/// if its file can no longer be read.
class VideoCursor {
 public:
  struct Newest {
    const Image& picture;
    bool behind;  ///< The frame that was asked for is still being decoded.
  };

  virtual ~VideoCursor() = default;
  virtual const Image& frame_at(double seconds) = 0;
  /// The same without waiting.
  virtual Newest newest_frame(double seconds) = 0;
};

/// A clip whose frames the host decodes as they are needed.
class Video {
 public:
  virtual ~Video() = default;
  virtual std::unique_ptr<VideoCursor> open_cursor() const = 0;
};

/// Footage behind the effect. Its cursors give its frames as they are, with straight alpha, and hold the last.
struct Plate {
  std::shared_ptr<const Video> video;
  double fps = 24;
  int frames = 0;
  ivec2 size{0};
};

struct AssetHost {
  /// Gives nothing if there is no such asset, and throws Error if there is one that cannot be read.
  std::function<std::optional<std::string>(AssetKind, const std::string&)> read;
  /// May be left empty. Gives null if the name is not a video's.
  std::function<std::shared_ptr<const Video>(const std::string&, const Progress&)> open_video;
  /// May be left empty. A picture's size without decoding it; nothing if it is not there.
  std::function<std::optional<ivec2>(const std::string&)> measure;
  /// May be left empty: there is then no plate.
  std::function<Plate(const std::string&, const Progress&)> open_plate;
  /// May be left empty. It passes on what a task throws.
  Parallel parallel;
  /// May be left null. Quicker than `decode_png`, for the built-in sheets that `read` gives.
  Image (*decode_built_in)(std::string_view png) = nullptr;
};

}  // namespace fw
