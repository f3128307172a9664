// A triangle mesh with its skin and baked animations, and the one mesh format that the runtime reads.
#pragma once

#include <array>
#include <glm/mat4x3.hpp>
#include <string>
#include <vector>

#include "core/base/image.h"

namespace fw {

inline constexpr size_t kMaxMeshTriangles = 4'000'000;
inline constexpr size_t kMaxMeshJoints = 4096;

struct MeshVertex {
  vec3 position{0};
  vec3 normal{0, 1, 0};
  Rgba color{255, 255, 255, 255};
  std::array<uint16_t, 4> joints{};
  vec4 weights{1, 0, 0, 0};
};

using Triangle = std::array<uint32_t, 3>;

/// Takes a vertex from where it is stored to where it is in one pose.
using JointMatrix = glm::mat4x3;

/// A bone, or a node that carries a rigid part.
struct Joint {
  std::string name;  ///< Empty unless it is a bone.
  vec3 head{0};      ///< Where the bone starts, in the space in which vertices are stored.
};

/// Poses at even times from 0 to `duration`, both included, each with one matrix for every joint.
struct MeshAnimation {
  std::string name;
  float duration = 0;
  std::vector<JointMatrix> poses;
};

/// The colour that the file gives the triangles from `first` up to the next material's.
struct Material {
  uint32_t first = 0;
  Rgba color{255, 255, 255, 255};
  std::string png;  ///< Empty without a texture.
};

struct Mesh {
  std::vector<MeshVertex> vertices;
  std::vector<Triangle> triangles;
  std::vector<Joint> joints;
  std::vector<JointMatrix> rest;
  std::vector<MeshAnimation> animations;
  mat3 to_metres{1};                ///< From the units and axes that its file names to metres, with Y up.
  std::vector<Material> materials;  ///< Empty, or in order from triangle 0.
  std::vector<vec2> uvs;            ///< Empty, or one for each vertex, from the top left of its texture.
};

/// Applies `to_metres` to every pose.
void convert_to_metres(Mesh& mesh);

std::string encode_mesh(const Mesh& mesh);
Mesh decode_mesh(std::string_view bytes);

/// Every vertex of a mesh in one pose, and after them the head of every joint.
struct Pose {
  std::vector<vec3> positions;
  std::vector<vec3> normals;
};

/// The joints' matrices at `phase`, from 0 to 1, of an animation; those of the rest pose if it is null.
void pose_joints(const Mesh& mesh, const MeshAnimation* animation, double phase, std::vector<JointMatrix>& joints);

void skin(const Mesh& mesh, const std::vector<JointMatrix>& joints, Pose& pose);
Pose rest_pose(const Mesh& mesh);
/// Of the vertices.
Bounds bounds_of(const Mesh& mesh, const Pose& pose);

}  // namespace fw
