// Light that spills around bright parts.
#pragma once

#include "render/passes/pass.h"

namespace fw {

class Bloom {
 public:
  /// What spills, and how far.
  struct Spread {
    int finest_height;  ///< In pixels, as a lens sees it: whatever the picture's size, so that a thumbnail glows alike.
    size_t levels;
    float wide_share;  ///< Of each level, how much comes from the wider ones.
    bool clipped_only;
  };

  const gl::Texture& spill(const Pass& pass, const Spread& spread, const gl::Texture& fire, const gl::Texture* solids);

 private:
  std::vector<gl::Target> levels_;
  std::vector<gl::Target> reductions_;
};

}  // namespace fw
