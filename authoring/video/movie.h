// MP4, WebM and APNG, encoded a frame at a time by FFmpeg.
#pragma once

#include "authoring/io/process.h"
#include "core/base/image.h"

namespace fw {

enum class MovieFormat : uint8_t { kMp4, kWebm, kApng };

class MovieWriter {
 public:
  MovieWriter(const fs::path& path, MovieFormat format, ivec2 size, float fps, bool loops);
  void add(const Image& frame);
  void finish();

 private:
  std::unique_ptr<Process> process_;
};

}  // namespace fw
