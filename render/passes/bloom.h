// Light that spills around bright parts.
#pragma once

#include "render/passes/pass.h"

namespace fw {

class Bloom {
 public:
  /// The levels' sizes follow the picture's shape and not its size, so a thumbnail glows like the full frame.
  const gl::Texture& spill(const Pass& pass, const gl::Texture& fire, const gl::Texture* solids);

 private:
  std::vector<gl::Target> levels_;
  std::vector<gl::Target> reductions_;
};

}  // namespace fw
