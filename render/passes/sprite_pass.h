// Draws sprite layers.
#pragma once

#include "render/passes/drawn_shapes.h"
#include "render/passes/pass.h"
#include "render/passes/sprite_batches.h"
#include "render/passes/sprite_quads.h"

namespace fw {

class SpritePass {
 public:
  /// Call both once for each picture, in this order.
  void sort(const Pass& pass) { batches_.sort(pass); }
  void upload(const Pass& pass);
  /// For motion, between those two.
  void upload_later(const Frame& frame);

  /// `layer` counts the frame's layers.
  void draw(const Pass& pass, size_t layer, Shading shading);
  /// The layers whose sprites that draws.
  std::vector<const SpriteDraw*> drawn_at(const Frame& frame, size_t layer) const;

 private:
  void draw_batch(const Pass& pass, const SpriteBatch& batch, Shading shading, const std::string& switches);
  void set_slot(const Pass& pass, Program& program, size_t slot, size_t slots, size_t layer, Shading shading);

  SpriteBatches batches_;
  SpriteQuads quads_;
  SpriteQuads later_;
  gl::Texture palettes_;  ///< A row for each of the frame's layers.
  DrawnShapes shapes_;
  std::vector<ClipTextures> live_;
};

}  // namespace fw
