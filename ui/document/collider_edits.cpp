#include "ui/document/collider_edits.h"

#include <fmt/format.h>

namespace fw {
namespace {

std::string prefix_of(size_t index) { return fmt::format("colliders/{}/", index); }

std::string capitalised(std::string name) {
  name[0] = static_cast<char>(std::toupper(name[0]));
  return name;
}

}  // namespace

std::string collider_title(const Preset& preset, size_t index) {
  const ColliderSettings& collider = preset.colliders[index];
  return collider.name.empty() ? capitalised(kColliderShapeNames[static_cast<size_t>(collider.shape)]) : collider.name;
}

void brighten_surroundings(Preset& preset) {
  Rgb& ambient = preset.scene.firelight.ambient;
  if (ambient == Firelight().ambient) ambient = rgb(0x5C626E);
}

ColliderSettings new_collider(const Preset& preset, ColliderShape shape) {
  const Camera& camera = preset.scene.camera;
  const float unit = std::max(std::round(camera.distance * 2.5F) / 10, 0.02F);
  ColliderSettings collider{capitalised(kColliderShapeNames[static_cast<size_t>(shape)]), shape};
  constexpr std::array kSizes{vec3(2, 0, 2), vec3(0.2F, 1.6F, 1.6F), vec3(0.6F), vec3(0.4F, 1.2F, 0.4F), vec3(0, 1, 0)};
  collider.size = kSizes[static_cast<size_t>(shape)] * unit;
  collider.position = {camera.target.x + 1.2F * unit, shape == ColliderShape::kPlane ? unit : collider.size.y / 2,
                       camera.target.z};
  collider.position = glm::clamp(collider.position, -1e5F, 1e5F);
  collider.size = glm::min(collider.size, 1e5F);
  // Gas flows around anything, and a ball shows that best just above its source.
  if (shape == ColliderShape::kSphere && shows_gas(preset)) {
    collider.size *= 0.6F;
    collider.position = {camera.target.x + 0.7F * unit, 0.55F * unit, camera.target.z};
  }
  if (shape == ColliderShape::kBox) collider.name = "Wall";
  if (shape == ColliderShape::kPlane) collider.rotation = {90, -65, 0};
  if (shape == ColliderShape::kBox) collider.rotation.y = 25;
  if (shape == ColliderShape::kMesh) collider.file = "builtin:knot";
  return collider;
}

bool append_collider(Preset& preset, ColliderSettings collider) {
  const std::string stem = collider.name.substr(0, collider.name.find_last_not_of("0123456789 ") + 1);
  for (int number = 2; std::ranges::count(preset.colliders, collider.name, &ColliderSettings::name) > 0; ++number)
    collider.name = fmt::format("{} {}", stem, number);
  Preset grown = preset;
  grown.colliders.push_back(collider);
  check_totals(grown);
  preset.colliders = grown.colliders;
  if (preset.colliders.size() == 1) brighten_surroundings(preset);

  const auto collides = [](const Layer& layer) {
    return layer.sprites() != nullptr && layer.sprites()->collision.response != Response::kNone;
  };
  if (std::ranges::any_of(preset.layers, collides)) return false;
  for (Layer& layer : preset.layers) {
    if (SpriteSettings* s = layer.sprites())
      s->collision.response = s->role == Role::kSpark ? Response::kBounce : Response::kSlide;
  }
  return std::ranges::any_of(preset.layers, collides);
}

void duplicate_collider(Preset& preset, size_t index) {
  ColliderSettings copy = preset.colliders[index];
  copy.name = collider_title(preset, index);
  append_collider(preset, copy);
  for (Track track : tracks_under(preset.tracks, prefix_of(index))) {
    track.row.replace(0, prefix_of(index).size(), prefix_of(preset.colliders.size() - 1));
    preset.tracks.push_back(std::move(track));
  }
}

void delete_collider(Preset& preset, size_t index) {
  std::erase_if(preset.tracks, [&](const Track& track) { return track.row.starts_with(prefix_of(index)); });
  for (size_t later = index + 1; later < preset.colliders.size(); ++later) {
    for (Track& track : preset.tracks) {
      if (track.row.starts_with(prefix_of(later))) track.row.replace(0, prefix_of(later).size(), prefix_of(later - 1));
    }
  }
  preset.colliders.erase(preset.colliders.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace fw
