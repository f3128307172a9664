// Sprites and cards as quads in the world. It follows shaders/sprite.vert, sprite.frag and firemap.frag.
#pragma once

#include "core/drawlist/list_sheet.h"
#include "core/drawlist/list_vertex.h"
#include "core/effect/frame.h"
#include "core/sprites/quad_axes.h"

namespace fw {

/// What one sheet of a layer needs for its quads.
class QuadMaker {
 public:
  /// `sheet` is null for a live picture.
  QuadMaker(const Frame& frame, const SpriteDraw& draw, const ListSheet* sheet, std::span<const vec4> cells,
            const ListView& view);

  /// Appends a quad and its depth for each sprite that shows.
  void add_to(std::vector<ListQuad>& quads, std::vector<float>& depths) const;

 private:
  float thinning(const Sprite& sprite) const;
  ListVertex shaded(const Sprite& sprite, float opacity) const;
  ListVertex corner(ListVertex vertex, const Sprite& sprite, vec3 position, vec2 uv) const;
  ListQuad sprite_quad(const Sprite& sprite, float weight) const;
  ListQuad ribbon_quad(const Sprite& from, const Sprite& to, float weight) const;

  const SpriteDraw& draw_;
  const ListView& view_;
  std::span<const vec4> cells_;
  Light fire_;
  QuadAxes axes_;
  vec3 gain_{1};
  vec3 falling_{1};
  float lit_;
  float fade_;
  float covers_;
  float unfold_ = 0;
  bool is_smoke_;
  bool display_space_;
};

/// The card of a fire map, which shows the whole of its texture.
ListQuad map_quad(const Frame& frame, const MapDraw& draw, const ListView& view);

}  // namespace fw
