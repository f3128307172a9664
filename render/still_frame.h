// A frame for a renderer that will draw no other.
#pragma once

#include <deque>

#include "core/effect/frame.h"

namespace fw {

/// Its clips hold only the frames that its sprites show. Making room for the rest would take longer than the picture.
class StillFrame {
 public:
  explicit StillFrame(Frame whole);

  Frame frame;

 private:
  std::deque<std::vector<Sprite>> sprites_;
};

}  // namespace fw
