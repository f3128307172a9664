// The last pass: joins fire, solids, hot air and spilt light, tone-maps, and adds the backdrop.
#pragma once

#include "render/passes/bloom.h"

namespace fw {

class ResolvePass {
 public:
  /// `solids` and `hot_air` may be null.
  void draw(const Pass& pass, const gl::Target& fire, const gl::Texture* solids, const gl::Texture* hot_air,
            gl::Target& picture);

 private:
  Bloom bloom_;
  Bloom halation_;
};

}  // namespace fw
