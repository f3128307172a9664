// Times the stages of a picture.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "render/gl/gl.h"

namespace fw {

/// Each lap waits for the driver, so a timed picture is slower than another.
class Laps {
 public:
  struct Lap {
    const char* stage;
    int layer;  ///< -1 for work that belongs to no layer.
    float milliseconds;
  };

  /// Gives the time since the last lap to that stage.
  void lap(const char* stage, int layer = -1) {
    glFinish();
    const auto now = std::chrono::steady_clock::now();
    laps_.push_back({stage, layer, std::chrono::duration<float, std::milli>(now - std::exchange(last_, now)).count()});
  }
  const std::vector<Lap>& all() const { return laps_; }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  std::vector<Lap> laps_;
};

}  // namespace fw
