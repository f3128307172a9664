#include "core/preset/scene_settings.h"

#include <glm/trigonometric.hpp>

namespace fw {
namespace {

constexpr std::array kToneMapNames{"none", "film", "aces", "camera"};
constexpr std::array kBackdropNames{"color", "checker", "image", "sky", "video"};

void describe_backdrop(Backdrop& s, Table& t) {
  const bool is_video = s.kind == BackdropKind::kVideo;
  t.group("Backdrop");
  t.choice("backdrop/kind", "Backdrop", s.kind, kBackdropNames, "What lies behind the effect.");
  t.add("backdrop/color", "Colour", &s.color, "The backdrop's colour.")
      .when(s.kind == BackdropKind::kColor || s.kind == BackdropKind::kImage);
  t.add("backdrop/image", "Picture", &s.image, "A picture, scaled to fill the frame.")
      .as(Style::kImageFile)
      .when(s.kind == BackdropKind::kImage);
  t.add(
       "backdrop/video", "Plate", &s.video,
       "A video, or numbered pictures such as plate_####.png. It plays in step with the timeline, and fills the frame.")
      .as(Style::kVideoFile)
      .when(is_video);
  t.number("backdrop/start", "Skip", s.start, "s", {0, 10}, {0, 1e5}, "How far into the plate step 0 lies.")
      .when(is_video);
  t.number("backdrop/fps", "Frame rate", s.fps, "fps", {0, 60}, {0, 1000},
           "The plate's frames in a second. By default a video's own, and 24 for numbered pictures.")
      .zero("auto")
      .when(is_video);
}

void describe_sensor(Sensor& s, bool in_use, Table& t) {
  t.number("sensor/white_balance", "White balance", s.white_balance, "K", {2500, 9000}, {2000, 12000},
           "The colour of light that shows as white. Lower makes flame paler, and higher a deeper orange.")
      .when(in_use);
  t.number("sensor/tint", "Tint", s.tint, "", {-1, 1}, {-1, 1}, "From greenish to pinkish.").when(in_use);
  t.number("sensor/saturation", "Saturation", s.saturation, "x", {0, 2}, {0, 4}, "Higher turns cream into pure yellow.")
      .when(in_use);
  t.share("sensor/knee", "Knee", s.knee, "Flattens bright flame, and keeps its colour and its edge.").when(in_use);
  t.share("sensor/toe", "Toe", s.toe, "Crushes dim light, so that flame ends in deep red and then black.").when(in_use);
  t.number("sensor/halation", "Halation", s.halation, "x", {0, 2}, {0, 20},
           "A tight red halo around what is overexposed.")
      .when(in_use);
  t.number("sensor/shutter", "Shutter", s.shutter, "ms", {0, 33}, {0, 100},
           "Smears gas, sparks, and clips that have motion vectors, over this time.")
      .zero("off")
      .when(in_use);
  t.share("sensor/video", "Video look", s.video,
          "Softens the finest detail, sharpens edges and lets colour bleed, as a video camera does.")
      .when(in_use);
}

void describe_daylight(Sun& sun, Sky& sky, bool styled, Table& t) {
  t.group("Daylight");
  t.number("sun/strength", "Sun", sun.strength, "x", {0, 5}, {0, 1000},
           "Sunlight on ground, bodies and smoke, with shadows. At an exposure of 0, a clear day has 2.")
      .zero("off");
  t.number("sun/azimuth", "Sun direction", sun.azimuth, "°", {-180, 180}, {-360, 360},
           "Where the light comes from: 0 is +Z and 90 is +X, as the camera's yaw.")
      .when(sun.strength > 0 || styled);
  t.number("sun/elevation", "Sun height", sun.elevation, "°", {0, 90}, {-90, 90}, "The sun's angle above the horizon.")
      .when(sun.strength > 0 || styled);
  t.add("sun/color", "Sun colour", &sun.color, "The colour of sunlight.").when(sun.strength > 0);
  t.number("sky/strength", "Sky", sky.strength, "x", {0, 2}, {0, 1000},
           "Soft light from above, which fills the shadows. At an exposure of 0, a clear day has 0.5.")
      .zero("off");
  t.add("sky/color", "Sky colour", &sky.color, "The colour of that light, and of the backdrop when it is the sky.")
      .when(sky.strength > 0);
}

void describe_ground(Ground& s, Table& t) {
  t.group("Ground");
  t.add("ground/visible", "Ground", &s.visible, "A floor at height 0 that the fire lights.");
  t.group("Ground", s.visible);
  t.add("ground/catcher", "Shadow catcher", &s.catcher,
        "Keeps only the shadows and the firelight on the floor, to lie over a picture or go into a transparent bake.");
  t.add("ground/color", "Colour", &s.color, "The colour of the floor.");
  t.number(
       "ground/radius", "Radius", s.radius, "m", {0.2, 30}, {0.001, 1e5},
       "Where the floor has faded away. Under a backdrop of sky it goes on to the horizon, as a catcher's shadows do.")
      .log();
  t.share("ground/grain", "Grain", s.grain, "From a smooth floor to stony soil.");
  t.share("ground/reflection", "Reflection", s.reflection, "How clearly the floor mirrors the fire.").when(!s.catcher);
  t.share("ground/roughness", "Roughness", s.roughness, "Blurs and ripples the reflection.")
      .when(s.reflection > 0 && !s.catcher);
}

}  // namespace

SceneSettings scene_defaults(BlendSpace space) {
  SceneSettings scene;
  scene.blend_space = space;
  if (space == BlendSpace::kDisplay) {
    scene.tone_map = ToneMap::kNone;
    scene.bloom = 0;
  }
  return scene;
}

vec3 sunlight_of(const SceneSettings& scene) {
  constexpr float kDegreesToSet = 2;
  const float risen = scene.ground.visible ? saturate(1 + scene.sun.elevation / kDegreesToSet) : 1;
  return linear_light(scene.sun.color) * (scene.sun.strength * risen);
}

float daylight_of(const SceneSettings& scene) {
  constexpr float kHalfDay = 0.3F;
  const float light = luminance(sunlight_of(scene)) / 2 + scene.sky.strength * luminance(linear_light(scene.sky.color));
  // Exposing up makes day of a dusk. Exposing down does not make night of a day.
  const float shown = light * std::exp2(std::max(scene.exposure, 0.0F));
  return shown * shown / (shown * shown + kHalfDay * kHalfDay);
}

vec3 direction_of(const Sun& sun) {
  const vec2 angles = glm::radians(vec2(sun.azimuth, sun.elevation));
  return {std::sin(angles.x) * std::cos(angles.y), std::sin(angles.y), std::cos(angles.x) * std::cos(angles.y)};
}

Camera SceneSettings::seen_camera() const {
  Camera seen = camera;
  seen.target -= shot.fire_at;
  if (camera.focal_length > 0) {
    const vec2 size = picture_size();
    const float angle = 2 * std::atan(camera.sensor_width * size.y / (2 * camera.focal_length * size.x));
    seen.field_of_view = std::clamp(glm::degrees(angle), 0.01F, 170.0F);
  }
  return seen;
}

void describe(Camera& s, Table& t) {
  t.number("camera/target", "Target", s.target, "m", {-5, 5}, kCoordinate, "The point that the camera looks at.");
  t.number("camera/yaw", "Yaw", s.yaw, "°", {-180, 180}, kCameraTurn, "The camera's angle around the target.");
  t.number("camera/pitch", "Pitch", s.pitch, "°", kCameraPitch, {-90, 90}, "The camera's angle above the target.");
  t.number("camera/roll", "Roll", s.roll, "°", {-45, 45}, kCameraTurn,
           "Tilts the camera anticlockwise, so that the picture turns clockwise.");
  t.number("camera/distance", "Distance", s.distance, "m", {0.1, 50}, kCameraDistance, "From camera to target.").log();
  t.number("camera/field_of_view", "Field of view", s.field_of_view, "°", {10, 90}, kFieldOfView,
           "The angle from the bottom of the picture to its top.")
      .when(s.focal_length == 0);
  t.number("camera/focal_length", "Focal length", s.focal_length, "mm", {0, 200}, kFocalLength,
           "The lens. It takes the place of the field of view.")
      .zero("off");
  t.number("camera/sensor_width", "Sensor width", s.sensor_width, "mm", {5, 70}, kSensorWidth,
           "The width of the film or the sensor, which spans the preset's frame.")
      .when(s.focal_length > 0);
}

void describe(SceneSettings& s, Table& t) {
  t.group("Picture");
  t.number("exposure", "Exposure", s.exposure, "stops", {-4, 4}, {-16, 16}, "Each stop doubles the light.");
  t.number("bloom/strength", "Bloom", s.bloom, "", {0, 1}, {0, 10}, "How much light spills around bright parts.")
      .when(!s.style.is_pixels());
  t.share("bloom/radius", "Bloom radius", s.bloom_radius, "How far the light spills.")
      .when(s.bloom > 0 && !s.style.is_pixels());
  t.choice("tone_map", "Tone map", s.tone_map, kToneMapNames,
           "How light past white is shown: clipped, rolled off like film, with the contrast of ACES, or as a camera "
           "films it, from orange through yellow to white.");
  describe_sensor(s.sensor, s.tone_map == ToneMap::kCamera && !s.style.is_on(), t);
  t.choice("blend_space", "Blend space", s.blend_space, kBlendSpaceNames,
           "Linear light suits sprites. In display space a fire map shows its palette's bytes exactly.");
  t.number("frame_size", "Frame size", s.frame_size, "px", {16, 4096}, {1, kMaxFrameSide},
           "The size of a saved frame. The viewport has its shape.")
      .as(Style::kSize)
      .when(!s.style.is_pixels());
  describe_daylight(s.sun, s.sky, s.style.is_on(), t);
  describe_backdrop(s.backdrop, t);
  describe_ground(s.ground, t);
  t.group("Firelight");
  t.number("firelight/strength", "Firelight", s.firelight.strength, "x", {0, 8}, {0, 1000},
           "How strongly the fire lights ground, bodies and smoke.");
  t.share("firelight/flicker", "Flicker", s.firelight.flicker,
          "How deeply the pattern that the flames project dances.");
  t.share("firelight/shadows", "Shadows", s.firelight.shadows,
          "How dark the shadows are that bodies cast in the fire's light.");
  t.add("firelight/ambient", "Ambient", &s.firelight.ambient, "The light of the night on ground and bodies.");
  t.group("Camera");
  t.add("camera/locked", "Locked", &s.shot.locked,
        "For the camera of a filmed shot: the mouse cannot move it, and exports keep its view and its timing.");
  t.number("camera/fire_at", "Fire at", s.shot.fire_at, "m", {-5, 5}, kCoordinate,
           "Where the fire and its ground stand in the world of the shot, with Y up. Blender's (x, y, z) is (x, z, -y) "
           "here.")
      .when(s.shot.locked || s.shot.fire_at != vec3(0));
  describe(s.camera, t);
}

}  // namespace fw
