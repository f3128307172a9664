// How a preset is seen: camera, backdrop, ground and the look of the picture.
#pragma once

#include "core/preset/style_settings.h"

namespace fw {

enum class BlendSpace : uint8_t { kLinear, kDisplay };
enum class ToneMap : uint8_t { kNone, kFilm, kAces, kCamera };
enum class BackdropKind : uint8_t { kColor, kChecker, kImage, kSky, kVideo };

inline constexpr std::array kBlendSpaceNames{"linear", "display"};
inline constexpr int kMaxFrameSide = 8192;
inline constexpr Limits kCameraPitch{-89, 89};
inline constexpr Limits kCameraTurn{-36000, 36000};
inline constexpr Limits kFieldOfView{1, 150};
inline constexpr Limits kFocalLength{0, 5000};
inline constexpr Limits kSensorWidth{0.1, 1000};
inline constexpr Limits kCameraDistance{0.01, 1e6};
inline constexpr Limits kCoordinate{-1e5, 1e5};

struct Camera {
  vec3 target{0, 0.8F, 0};
  float yaw = 0;
  float pitch = 8;
  float distance = 4;
  float field_of_view = 35;
  float roll = 0;
  float focal_length = 0;  ///< Above 0, it takes the place of the field of view.
  float sensor_width = 36;
  bool orthographic = false;  ///< Only a bake sets it.
  bool operator==(const Camera&) const = default;
};

/// The camera of a filmed shot, which has a world of its own.
struct ShotCamera {
  bool locked = false;
  vec3 fire_at{0};
  bool operator==(const ShotCamera&) const = default;
};

/// What the tone map `camera` films with.
struct Sensor {
  float white_balance = 6500;
  float tint = 0;
  float saturation = 1;
  float knee = 0;
  float toe = 0.3F;
  float halation = 0.5F;
  float shutter = 0;
  float video = 0;
  bool operator==(const Sensor&) const = default;
};

struct Sun {
  float strength = 0;
  float azimuth = 60;
  float elevation = 35;
  Rgb color = rgb(0xFFF4E0);
  bool operator==(const Sun&) const = default;
};

struct Sky {
  float strength = 0;
  Rgb color = rgb(0x9CC8F0);
  bool operator==(const Sky&) const = default;
};

struct Backdrop {
  BackdropKind kind = BackdropKind::kColor;
  Rgb color = rgb(0x000000);
  std::string image;
  std::string video;
  float start = 0;
  float fps = 0;
  bool operator==(const Backdrop&) const = default;
};

struct Ground {
  bool visible = false;
  Rgb color = rgb(0x6A625A);
  float radius = 4;
  float grain = 0.6F;
  float reflection = 0;
  float roughness = 0.3F;
  bool catcher = false;
  bool operator==(const Ground&) const = default;
};

struct Firelight {
  float strength = 1;
  float flicker = 0.5F;
  Rgb ambient = rgb(0x20242C);
  float shadows = 0;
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
  Sensor sensor;
  Sun sun;
  Sky sky;
  StyleSettings style;
  ShotCamera shot;

  bool has_plate() const { return backdrop.kind == BackdropKind::kVideo && !backdrop.video.empty(); }
  bool is_shot() const { return shot.locked || has_plate(); }
  /// With the field of view that its lens gives, and in the fire's own world.
  Camera seen_camera() const;
  /// Of a saved frame.
  ivec2 picture_size() const { return style.is_pixels() ? style.pixels.size : frame_size; }
  /// In seconds.
  float shutter() const { return tone_map == ToneMap::kCamera && !style.is_on() ? sensor.shutter / 1000 : 0; }
  bool operator==(const SceneSettings&) const = default;
};

/// In display space nothing changes a palette's bytes unless the preset asks.
SceneSettings scene_defaults(BlendSpace space);

/// Linear. A sun that has sunk under the ground gives none.
vec3 sunlight_of(const SceneSettings& scene);
/// From 0 at night to nearly 1 in full day.
float daylight_of(const SceneSettings& scene);
/// The unit direction to the sun.
vec3 direction_of(const Sun& sun);

/// Into the group that is open.
void describe(Camera& camera, Table& table);
void describe(SceneSettings& scene, Table& table);

}  // namespace fw
