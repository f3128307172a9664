// A mesh or a picture as a net of points, over which a fire can spread.
#pragma once

#include <memory>

#include "core/base/image.h"
#include "core/emitters/triangle_tree.h"

namespace fw {

/// Vertices that lie at one place are one node, so a front crosses seams. Parts that touch or cut each other are
/// linked.
struct BurnSurface {
  explicit BurnSurface(const Mesh& source);
  /// Throws if it is all air.
  explicit BurnSurface(const Image& picture);

  using Links = std::vector<std::array<uint32_t, 2>>;
  /// From some of the nodes to the nearest of another part, if that is within `gap` on the stretched surface, and back.
  /// They are in order.
  Links leaps(float gap, vec3 scale) const;
  /// The nearest point, with the surface stretched by `scale`.
  SurfacePoint nearest(vec3 place, vec3 scale = vec3(1)) const;

  std::shared_ptr<const Mesh> mesh;  ///< Finer than its source.
  /// One for each of its materials, or null. A picture's is the picture, with alpha where it burns.
  std::vector<std::shared_ptr<const Image>> textures;
  bool is_picture = false;
  bool has_colors = false;  ///< False if it is white all over.

  std::vector<uint32_t> node_of;  ///< For each vertex.
  std::vector<vec3> nodes;        ///< At rest, in the mesh's own coordinates.
  std::vector<Triangle> faces;    ///< The mesh's triangles, as nodes.
  std::vector<SurfacePoint> near_joints;
  Bounds bounds;
  /// For each node, from `first_pair[node]` on, the other two corners of each of its faces. A link names one node
  /// twice.
  std::vector<std::array<uint32_t, 2>> pairs;
  std::vector<uint32_t> first_pair;

 private:
  void weave(const std::vector<vec3>& places);
  void weld(const std::vector<vec3>& places);
  Links links_between_parts() const;

  TriangleTree tree_;
  std::vector<uint32_t> parts_;  ///< For each node; empty if all is one part.
};

}  // namespace fw
