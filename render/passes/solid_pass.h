// Draws the ground, the bodies and the chunks, lit by the fire, into the target that is bound.
#pragma once

#include "render/passes/kept_grain.h"
#include "render/passes/sprite_quads.h"

namespace fw {

class SolidPass {
 public:
  /// Call both once for each picture, before binding the target: the first before the shadows, and the second after.
  void pose(const Frame& frame);
  void draw_light_map(const Pass& pass);

  /// For `Pass::kept_grain`. It may leave a target of its own bound.
  const gl::Target* keep_grain(const Pass& pass);

  /// `mirror` is the scene as the ground reflects it, or null.
  void draw(const Pass& pass, const gl::Texture* mirror);
  /// What casts shadows. Holdouts cast the fire's, and chunks the sun's.
  void draw_depths(const Pass& pass, bool for_fire);
  /// Into the fire's target, before the layers.
  void draw_catcher(const Pass& pass);

  const Bounds& bounds(size_t body) const { return bodies_[body].bounds; }

 private:
  struct Vertex {
    vec3 position;
    float cracks;
    vec3 normal;
    float burnt_for;
    vec3 rest;
    float u;
    vec3 color;
    float v;
  };

  struct Body {
    gl::Records vertices;
    gl::Object<gl::Kind::kBuffer> triangles;
    std::weak_ptr<const Mesh> mesh;
    Bounds bounds;
    uint64_t shape = 0;                          ///< For `KeptGrain`.
    gl::Object<gl::Kind::kBuffer> closed_first;  ///< Both from `closed_pieces_first`, once a draft has needed them.
    std::optional<size_t> closed;
  };

  struct Chunks {
    Body body;
    SpriteQuads sprites;
  };

  static void upload_triangles(const std::shared_ptr<const Mesh>& mesh, Body& body);
  uint64_t shape_of(const BodyDraw& draw) const;
  void upload(const BodyDraw& draw, Body& body);
  void upload(const ChunkDraw& draw, Chunks& chunks);
  void draw_outlines(const Pass& pass);
  void draw_chunks(const Pass& pass, size_t index);
  void set_lights(const Pass& pass, Program& program) const;
  void draw_ground(const Pass& pass, const gl::Texture* mirror);
  void draw_without_backs(const Pass& pass, size_t index);
  void draw_body(const Pass& pass, size_t index);

  std::vector<Body> bodies_;
  std::vector<Chunks> chunks_;
  std::vector<Vertex> posed_;
  std::vector<Sprite> padded_;
  gl::Target light_map_{{gl::kRgba16F}};
  KeptGrain grain_;
};

}  // namespace fw
