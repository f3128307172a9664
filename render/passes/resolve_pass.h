// The last pass: joins fire, solids, hot air and spilt light, tone-maps, and adds the backdrop.
#pragma once

#include "render/passes/bloom.h"

namespace fw {

class ResolvePass {
 public:
  /// What joins the fire. Any may be null.
  struct Others {
    const gl::Texture* solids = nullptr;
    const gl::Texture* hot_air = nullptr;
    const gl::Target* cel = nullptr;  ///< A style's, which lies over all else.
  };

  void draw(const Pass& pass, const gl::Target& fire, const Others& others, gl::Target& picture);

 private:
  Bloom bloom_;
  Bloom halation_;
  gl::Target unfinished_{{gl::kRgba16F}};  ///< Before the video look and the backdrop.
};

}  // namespace fw
