// Draws the ground and the bodies, lit by the fire, into the target that is bound.
#pragma once

#include "render/passes/pass.h"

namespace fw {

class SolidPass {
 public:
  /// Poses the bodies and draws the light map. Call it once for each picture, before binding the target.
  void prepare(const Pass& pass);

  /// `mirror` is the scene as the ground reflects it, or null.
  void draw(const Pass& pass, const gl::Texture* mirror);

 private:
  struct Vertex {
    vec3 position;
    float cracks;
    vec4 normal;
    vec4 rest;
    vec4 color;
  };

  struct Body {
    gl::Records vertices;
    gl::Object<gl::Kind::kBuffer> triangles;
    std::weak_ptr<const Mesh> mesh;
  };

  void upload(const BodyDraw& draw, Body& body);
  void set_lights(const Pass& pass, Program& program) const;
  void draw_ground(const Pass& pass, const gl::Texture* mirror);
  void draw_body(const Pass& pass, size_t index);

  std::vector<Body> bodies_;
  std::vector<Vertex> posed_;
  gl::Target light_map_{{gl::kRgba16F}};
};

}  // namespace fw
