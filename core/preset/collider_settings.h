// What stands in the fire's way, and what a layer's sprites do when they meet it.
#pragma once

#include "core/preset/emitter_settings.h"

namespace fw {

enum class ColliderShape : uint8_t { kPlane, kBox, kSphere, kCapsule, kMesh };
inline constexpr std::array kColliderShapeNames{"plane", "box", "sphere", "capsule", "mesh"};
/// Bodies that collide count too.
inline constexpr size_t kMaxColliders = 31;

struct ColliderSettings {
  std::string name;
  ColliderShape shape = ColliderShape::kBox;
  std::string file;
  vec3 position{0};
  vec3 rotation{0};
  vec3 size{0};
  BodyStyle draw = BodyStyle::kSolid;
  Rgb color = rgb(0x8A8178);
  float grain = 0.6F;

  bool operator==(const ColliderSettings&) const = default;
};

enum class Response : uint8_t { kNone, kBounce, kSlide, kStick, kDie };

struct CollisionSettings {
  Response response = Response::kNone;
  float bounce = 0.4F;
  float friction = 0.2F;
  float splash = 0;
  float radius = 0;
  bool ground = true;

  bool operator==(const CollisionSettings&) const = default;
};

Table describe(ColliderSettings& collider);
void describe(CollisionSettings& collision, Table& table);

}  // namespace fw
