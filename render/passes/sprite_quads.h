// Sprites as quads that read their values from a texture. Instances of only four vertices would leave most of a
// driver's vertex lanes idle.
#pragma once

#include <vector>
#include "core/sprites/sprite.h"
#include "render/gl/programs.h"

namespace fw {

class SpriteQuads {
 public:
  /// Pads `sprites` to whole rows of the texture.
  void upload(std::vector<Sprite>& sprites);
  void draw(Program program, size_t first, size_t count) const;
  const gl::Texture& values() const { return values_; }

 private:
  gl::Texture values_;
  gl::Object<gl::Kind::kVertexArray> layout_;
  gl::Object<gl::Kind::kBuffer> indices_;
};

}  // namespace fw
