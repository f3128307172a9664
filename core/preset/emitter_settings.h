// Where a layer's sprites are born, and how that place moves.
#pragma once

#include "core/preset/burn_settings.h"

namespace fw {

enum class EmitterShape : uint8_t { kPoint, kBox, kDisc, kLine, kRing, kSphere, kCone, kMesh, kText, kImage };
enum class MeshBirths : uint8_t { kSurface, kPoints, kBones };
enum class ColorLimit : uint8_t { kNone, kRed, kGreen, kBlue, kAlpha, kBrightness };
enum class PathShape : uint8_t { kNone, kLine, kCircle, kEight, kSpline };
/// What an emitter spawns stays behind in the world, or moves with the emitter.
enum class Space : uint8_t { kWorld, kLocal };
enum class BodyStyle : uint8_t { kNone, kSolid, kHoldout };
inline constexpr std::array kBodyStyleNames{"none", "solid", "holdout"};

struct Placement {
  vec3 position{0};
  vec3 rotation{0};
  vec3 scale{1};
  PathShape path = PathShape::kNone;
  float path_size = 1;
  float path_period = 4;
  bool path_turns = false;
  Places path_points{{0, 0, 0}, {1, 1, 0}, {2, 0, 0}};
  float path_start = 0;
  bool goes_round() const { return path != PathShape::kNone && path != PathShape::kSpline; }
  bool operator==(const Placement&) const = default;
};

struct DensityLimits {
  Range height{0, 1};
  vec3 direction{0, 1, 0};
  float angle = 180;
  ColorLimit color = ColorLimit::kNone;
  bool operator==(const DensityLimits&) const = default;
};

struct MeshSettings {
  bool in_metres = false;
  float fit = 0;
  std::string animation;
  float animation_speed = 1;
  MeshBirths from = MeshBirths::kSurface;
  int points = 8;
  std::string bones;
  float point_radius = 0.02F;
  DensityLimits limit;
  bool operator==(const MeshSettings&) const = default;
};

struct EmitterSettings {
  EmitterShape shape = EmitterShape::kDisc;
  vec3 size{0.5F, 0, 0.5F};
  float radius = 0.25F;
  float thickness = 0.1F;
  int spokes = 0;
  float length = 1;
  float height = 0.5F;
  std::string file;
  std::string text = "FIRE";
  std::string font;
  MeshSettings mesh;
  Placement placement;
  std::string attach_to;
  std::string shape_from;
  BurnSettings burn;
  Range during{0, 1};

  bool has_surface() const {
    return shape == EmitterShape::kMesh || shape == EmitterShape::kText || shape == EmitterShape::kImage;
  }
  bool spreads() const { return has_surface() && burn.spreads(); }
  bool operator==(const EmitterSettings&) const = default;
};

/// How an emitter's own mesh is drawn. Where a fire spreads, this is what it leaves behind.
struct BodySettings {
  BodyStyle draw = BodyStyle::kNone;
  Rgb color = rgb(0x2E2622);
  float grain = 1;
  float glow = 0;
  float cracks = 1;
  Rgb crack_color = rgb(0xFF5A14);
  float crack_size = 0.1F;
  ColorLimit crack_limit = ColorLimit::kNone;
  CharSettings charring;
  bool collides = false;
  bool charcoal = false;
  bool operator==(const BodySettings&) const = default;
};

void describe(EmitterSettings& emitter, BodySettings& body, Table& table);

}  // namespace fw
