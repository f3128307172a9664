// In a draft, wide smoke and glow are drawn at half the size and laid over the picture. They take most of its time, and
// show the least for it. While the viewport plays, so is a pile of large flames, and the widest take a third.
#pragma once

#include "render/passes/pass.h"

namespace fw {

class SoftLayers {
 public:
  /// For layers that are sorted together. The answer holds from one frame to the next, as far as it can.
  bool takes(const Pass& pass, std::span<const SpriteDraw* const> layers);

  /// Returns the pass to draw those layers with, and makes its own target the one drawn to.
  Pass gather(const Pass& pass, std::span<const SpriteDraw* const> layers);
  /// Lays those over `picture`, and makes that the one drawn to.
  void lay_over(const Pass& pass, const gl::Target& picture, bool is_clear);

 private:
  std::array<gl::Target, 2> targets_{gl::Target({gl::kRgba16F, gl::kSummed}), gl::Target({gl::kRgba16F, gl::kSummed})};
  gl::Target* target_ = nullptr;
  std::vector<bool> piled_;  ///< By the first layer of a group.
  std::optional<Extent> shown_;
};

}  // namespace fw
