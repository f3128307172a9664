// How a preset is seen: camera, backdrop, ground and the look of the picture.
#pragma once

#include "core/preset/param.h"

namespace fw {

enum class BlendSpace : uint8_t { kLinear, kDisplay };
enum class ToneMap : uint8_t { kNone, kFilm, kAces };
enum class BackdropKind : uint8_t { kColor, kChecker, kImage };

inline constexpr std::array kBlendSpaceNames{"linear", "display"};
inline constexpr int kMaxFrameSide = 8192;
inline constexpr Limits kCameraPitch{-89, 89};
inline constexpr Limits kCameraDistance{0.01, 1e6};
inline constexpr Limits kCoordinate{-1e5, 1e5};

struct Camera {
  vec3 target{0, 0.8F, 0};
  float yaw = 0;
  float pitch = 8;
  float distance = 4;
  float field_of_view = 35;
  bool operator==(const Camera&) const = default;
};

struct Backdrop {
  BackdropKind kind = BackdropKind::kColor;
  Rgb color = rgb(0x000000);
  std::string image;
  bool operator==(const Backdrop&) const = default;
};

struct Ground {
  bool visible = false;
  Rgb color = rgb(0x6A625A);
  float radius = 4;
  float grain = 0.6F;
  float reflection = 0;
  float roughness = 0.3F;
  bool operator==(const Ground&) const = default;
};

struct Firelight {
  float strength = 1;
  float flicker = 0.5F;
  Rgb ambient = rgb(0x20242C);
  bool operator==(const Firelight&) const = default;
};

struct SceneSettings {
  BlendSpace blend_space = BlendSpace::kLinear;
  float exposure = 0;
  ToneMap tone_map = ToneMap::kFilm;
  float bloom = 0.1F;
  float bloom_radius = 0.6F;
  ivec2 frame_size{1280, 720};
  Camera camera;
  Backdrop backdrop;
  Ground ground;
  Firelight firelight;
  bool operator==(const SceneSettings&) const = default;
};

/// In display space nothing changes a palette's bytes unless the preset asks.
SceneSettings scene_defaults(BlendSpace space);

void describe(SceneSettings& scene, Table& table);

}  // namespace fw
