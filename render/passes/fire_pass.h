// Draws a frame's sprites and fire maps, in layer order, into the target that is bound.
#pragma once

#include "core/sprites/depth_sort.h"
#include "render/passes/pass.h"
#include "render/passes/sprite_quads.h"

namespace fw {

enum class SpriteShading : uint8_t { kColor, kShimmer, kOverdraw, kOutlines };

class FirePass {
 public:
  /// Sorts and uploads. Call it once for each picture.
  void prepare(const Pass& pass);

  void draw(const Pass& pass, SpriteShading shading);

 private:
  /// A fire map, or sprites of one layer that follow each other in the buffer.
  struct Run {
    size_t layer;
    size_t first;
    size_t count;
  };

  struct LayerTextures {
    gl::Texture heat;
    gl::Texture palette;
    ClipTextures live;
  };

  void add_sorted(const Pass& pass, const std::vector<size_t>& layers);
  void upload_textures(const Frame& frame);
  Program use_sprite_program(const Pass& pass, size_t layer, SpriteShading shading);
  void draw_map(const Pass& pass, size_t layer);

  std::vector<Run> runs_;
  std::vector<Sprite> ordered_;
  std::vector<float> depths_;
  DepthSorter sorter_;
  SpriteQuads quads_;
  std::vector<LayerTextures> textures_;
};

}  // namespace fw
