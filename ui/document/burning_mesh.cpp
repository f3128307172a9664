#include "ui/document/burning_mesh.h"

#include "authoring/presets/documents.h"
#include "core/base/text.h"

namespace fw {
namespace {

std::string liveliest_animation(const Mesh& mesh) {
  for (const char* word : {"run", "walk", ""}) {
    for (const MeshAnimation& animation : mesh.animations) {
      if (lowercase(animation.name).find(word) != std::string::npos) return animation.name;
    }
  }
  return "";
}

}  // namespace

Preset burning_mesh(const std::string& file, const Mesh& mesh) {
  constexpr float kLongestSide = 2;
  Preset preset = gallery_preset("burning-mesh");
  preset.name = "Burning " + fs::path(file).stem().string();
  preset.description.clear();
  for (Layer& layer : preset.layers) {
    if (layer.sprites() == nullptr || layer.sprites()->emitter.shape != EmitterShape::kMesh) continue;
    EmitterSettings& emitter = layer.sprites()->emitter;
    emitter.file = file;
    emitter.mesh.in_metres = true;
    emitter.mesh.fit = kLongestSide;
    emitter.mesh.animation = liveliest_animation(mesh);
  }
  const Bounds bounds = bounds_of(mesh, rest_pose(mesh));
  const vec3 size = bounds.size() * (kLongestSide / max_of(bounds.size()));
  // Seen from the side on which it is broadest, with the wind of its run along it.
  const bool lies_along_z = size.z > size.x;
  Camera& camera = preset.scene.camera;
  camera.yaw = lies_along_z ? 68 : 22;
  camera.target = {0, size.y * 0.5F + 0.08F, 0};
  camera.distance = std::max(size.y * 2.2F + 1.6F, 3.8F);
  if (lies_along_z && !mesh.animations.empty()) preset.wind = {0, 0, -3.5F};
  return preset;
}

}  // namespace fw
