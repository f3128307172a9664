#include "core/assets/mesh.h"

#include <bit>
#include <cstring>
#include <utility>

#include "core/base/error.h"

namespace fw {
namespace {

// After the magic, each list is a 32-bit count and then its items as they lie in memory. A matrix to
// metres follows them if the mesh needs one, or has materials, which come last.
constexpr std::string_view kMagic = "FWMESH01";
static_assert(std::endian::native == std::endian::little && sizeof(MeshVertex) == 52 && sizeof(JointMatrix) == 48);

struct Writer {
  std::string bytes{kMagic};

  template <typename T>
  void value(const T& item) {
    bytes.append(reinterpret_cast<const char*>(&item), sizeof(T));
  }
  template <typename Items>
  void count(const Items& items) {
    value(static_cast<uint32_t>(items.size()));
  }
};

struct Reader {
  std::string_view rest;

  template <typename T>
  void value(T& item) {
    if (rest.size() < sizeof(T)) fail("the mesh is cut short");
    std::memcpy(static_cast<void*>(&item), rest.data(), sizeof(T));
    rest.remove_prefix(sizeof(T));
  }
  template <typename Items>
  void count(Items& items) {
    using Item = typename Items::value_type;
    uint32_t size = 0;
    value(size);
    if (size > (std::is_trivially_copyable_v<Item> ? rest.size() / sizeof(Item) : kMaxMeshJoints)) {
      fail("the mesh is cut short");
    }
    items.resize(size);
  }
};

template <typename Stream, typename Items>
void transfer_list(Stream& stream, Items& items) {
  stream.count(items);
  for (auto& item : items) stream.value(item);
}

/// The layout, said once for both directions.
template <typename Stream, typename AnyMesh>
void transfer(Stream& stream, AnyMesh& mesh) {
  const auto list = [&](auto& items) { transfer_list(stream, items); };
  list(mesh.vertices);
  list(mesh.triangles);
  list(mesh.rest);
  stream.count(mesh.joints);
  for (auto& joint : mesh.joints) {
    list(joint.name);
    stream.value(joint.head);
  }
  stream.count(mesh.animations);
  for (auto& animation : mesh.animations) {
    list(animation.name);
    stream.value(animation.duration);
    list(animation.poses);
  }
}

template <typename Stream, typename AnyMesh>
void transfer_materials(Stream& stream, AnyMesh& mesh) {
  transfer_list(stream, mesh.uvs);
  stream.count(mesh.materials);
  for (auto& material : mesh.materials) {
    stream.value(material.first);
    stream.value(material.color);
    transfer_list(stream, material.png);
  }
}

bool has_sound_materials(const Mesh& mesh) {
  for (size_t i = 0; i < mesh.materials.size(); ++i) {
    const uint32_t first = mesh.materials[i].first;
    if (first >= mesh.triangles.size() || (i == 0 ? first != 0 : first <= mesh.materials[i - 1].first)) return false;
  }
  return mesh.uvs.empty() || mesh.uvs.size() == mesh.vertices.size();
}

bool is_consistent(const Mesh& mesh) {
  const size_t joints = mesh.joints.size();
  const auto sane = [](auto vector) { return glm::dot(vector, vector) < 1e30F; };
  const auto good_matrix = [&](const JointMatrix& m) { return sane(m[0]) && sane(m[1]) && sane(m[2]) && sane(m[3]); };
  const auto good_joint = [&](const Joint& j) { return sane(j.head); };
  const auto good_vertex = [&](const MeshVertex& v) {
    return *std::max_element(v.joints.begin(), v.joints.end()) < joints && sane(v.position) && sane(v.normal) &&
           sane(v.weights);
  };
  const auto good_triangle = [&](const Triangle& t) {
    return *std::max_element(t.begin(), t.end()) < mesh.vertices.size();
  };
  const auto good_animation = [&](const MeshAnimation& a) {
    return a.duration > 1e-6F && a.poses.size() >= 2 * joints && a.poses.size() % joints == 0 &&
           std::all_of(a.poses.begin(), a.poses.end(), good_matrix);
  };
  return joints > 0 && good_matrix(JointMatrix(mesh.to_metres)) && !mesh.triangles.empty() &&
         mesh.rest.size() == joints && std::all_of(mesh.rest.begin(), mesh.rest.end(), good_matrix) &&
         std::all_of(mesh.joints.begin(), mesh.joints.end(), good_joint) &&
         std::all_of(mesh.vertices.begin(), mesh.vertices.end(), good_vertex) &&
         std::all_of(mesh.triangles.begin(), mesh.triangles.end(), good_triangle) &&
         std::all_of(mesh.animations.begin(), mesh.animations.end(), good_animation);
}

}  // namespace

std::string encode_mesh(const Mesh& mesh) {
  Writer writer;
  transfer(writer, mesh);
  if (mesh.to_metres != mat3(1) || !mesh.materials.empty()) writer.value(mesh.to_metres);
  if (!mesh.materials.empty()) transfer_materials(writer, mesh);
  return writer.bytes;
}

Mesh decode_mesh(std::string_view bytes) {
  if (!bytes.starts_with(kMagic)) fail("this is not a Flamewright mesh");
  Reader reader{bytes.substr(kMagic.size())};
  Mesh mesh;
  transfer(reader, mesh);
  if (!reader.rest.empty()) reader.value(mesh.to_metres);
  if (!reader.rest.empty()) transfer_materials(reader, mesh);
  if (!is_consistent(mesh) || !has_sound_materials(mesh)) fail("the mesh is damaged: its parts do not agree");
  return mesh;
}

void convert_to_metres(Mesh& mesh) {
  const mat3 conversion = std::exchange(mesh.to_metres, mat3(1));
  if (conversion == mat3(1)) return;
  for (JointMatrix& joint : mesh.rest) joint = conversion * joint;
  for (MeshAnimation& animation : mesh.animations) {
    for (JointMatrix& joint : animation.poses) joint = conversion * joint;
  }
}

void pose_joints(const Mesh& mesh, const MeshAnimation* animation, double phase, std::vector<JointMatrix>& joints) {
  joints = mesh.rest;
  if (animation == nullptr) return;
  const size_t count = joints.size();
  const size_t spans = animation->poses.size() / count - 1;
  const double position = phase * static_cast<double>(spans);
  const size_t first = std::min(static_cast<size_t>(position), spans - 1);
  const auto blend = static_cast<float>(position - static_cast<double>(first));
  const JointMatrix* poses = &animation->poses[first * count];
  for (size_t j = 0; j < count; ++j) joints[j] = poses[j] * (1 - blend) + poses[count + j] * blend;
}

void skin(const Mesh& mesh, const std::vector<JointMatrix>& joints, Pose& pose) {
  const size_t count = mesh.vertices.size();
  pose.positions.resize(count + joints.size());
  pose.normals.resize(count + joints.size(), vec3(0, 1, 0));
  for (size_t i = 0; i < count; ++i) {
    const MeshVertex& vertex = mesh.vertices[i];
    JointMatrix matrix = joints[vertex.joints[0]] * vertex.weights[0];
    for (int k = 1; k < 4 && vertex.weights[k] > 0; ++k) matrix += joints[vertex.joints[k]] * vertex.weights[k];
    pose.positions[i] = matrix * vec4(vertex.position, 1);
    pose.normals[i] = direction_or(matrix * vec4(vertex.normal, 0), {0, 1, 0});
  }
  for (size_t j = 0; j < joints.size(); ++j) pose.positions[count + j] = joints[j] * vec4(mesh.joints[j].head, 1);
}

Pose rest_pose(const Mesh& mesh) {
  Pose pose;
  skin(mesh, mesh.rest, pose);
  return pose;
}

Bounds bounds_of(const Mesh& mesh, const Pose& pose) {
  Bounds bounds;
  for (size_t i = 0; i < mesh.vertices.size(); ++i) bounds.add(pose.positions[i]);
  return bounds;
}

}  // namespace fw
