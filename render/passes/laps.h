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
  void lap(const char* stage, int layer = -1) { add({stage, layer, take()}); }

  /// The same in two parts, for a time that is divided among layers.
  float take() {
    glFinish();
    const auto now = std::chrono::steady_clock::now();
    return std::chrono::duration<float, std::milli>(now - std::exchange(last_, now)).count();
  }
  void add(const Lap& lap) { laps_.push_back(lap); }

  const std::vector<Lap>& all() const { return laps_; }

 private:
  std::chrono::steady_clock::time_point last_ = std::chrono::steady_clock::now();
  std::vector<Lap> laps_;
};

}  // namespace fw
