#include "core/preset/scene_settings.h"

namespace fw {
namespace {

constexpr std::array kToneMapNames{"none", "film", "aces"};
constexpr std::array kBackdropNames{"color", "checker", "image"};

void describe_camera(Camera& s, Table& t) {
  t.group("Camera");
  t.number("camera/target", "Target", s.target, "m", {-5, 5}, kCoordinate, "The point that the camera looks at.");
  t.number("camera/yaw", "Yaw", s.yaw, "°", {-180, 180}, {-360, 360}, "The camera's angle around the target.");
  t.number("camera/pitch", "Pitch", s.pitch, "°", kCameraPitch, kCameraPitch, "The camera's angle above the target.");
  t.number("camera/distance", "Distance", s.distance, "m", {0.1, 50}, kCameraDistance, "From camera to target.").log();
  t.number("camera/field_of_view", "Field of view", s.field_of_view, "°", {10, 90}, {1, 150},
           "The angle from the bottom of the picture to its top.");
}

void describe_ground(Ground& s, Table& t) {
  t.group("Ground");
  t.add("ground/visible", "Ground", &s.visible, "A floor at height 0 that the fire lights.");
  t.group("Ground", s.visible);
  t.add("ground/color", "Colour", &s.color, "The colour of the floor.");
  t.number("ground/radius", "Radius", s.radius, "m", {0.2, 30}, {0.001, 1e5}, "Where the floor has faded away.").log();
  t.share("ground/grain", "Grain", s.grain, "From a smooth floor to stony soil.");
  t.share("ground/reflection", "Reflection", s.reflection, "How clearly the floor mirrors the fire.");
  t.share("ground/roughness", "Roughness", s.roughness, "Blurs and ripples the reflection.").when(s.reflection > 0);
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

void describe(SceneSettings& s, Table& t) {
  t.group("Picture");
  t.number("exposure", "Exposure", s.exposure, "stops", {-4, 4}, {-16, 16}, "Each stop doubles the light.");
  t.number("bloom/strength", "Bloom", s.bloom, "", {0, 1}, {0, 10}, "How much light spills around bright parts.");
  t.share("bloom/radius", "Bloom radius", s.bloom_radius, "How far the light spills.").when(s.bloom > 0);
  t.choice("tone_map", "Tone map", s.tone_map, kToneMapNames,
           "How light past white is shown: clipped, rolled off like film, or with the contrast of ACES.");
  t.choice("blend_space", "Blend space", s.blend_space, kBlendSpaceNames,
           "Linear light suits sprites. In display space a fire map shows its palette's bytes exactly.");
  t.number("frame_size", "Frame size", s.frame_size, "px", {16, 4096}, {1, kMaxFrameSide},
           "The size of a saved frame. The viewport has its shape.")
      .as(Style::kSize);
  t.group("Backdrop");
  t.choice("backdrop/kind", "Backdrop", s.backdrop.kind, kBackdropNames, "What lies behind the effect.");
  t.add("backdrop/color", "Colour", &s.backdrop.color, "The backdrop's colour.")
      .when(s.backdrop.kind != BackdropKind::kChecker);
  t.add("backdrop/image", "Picture", &s.backdrop.image, "A picture, scaled to fill the frame.")
      .as(Style::kImageFile)
      .when(s.backdrop.kind == BackdropKind::kImage);
  describe_ground(s.ground, t);
  t.group("Firelight");
  t.number("firelight/strength", "Firelight", s.firelight.strength, "x", {0, 8}, {0, 1000},
           "How strongly the fire lights ground, bodies and smoke.");
  t.share("firelight/flicker", "Flicker", s.firelight.flicker,
          "How deeply the pattern that the flames project dances.");
  t.add("firelight/ambient", "Ambient", &s.firelight.ambient, "The light of the sky on ground and bodies.");
  describe_camera(s.camera, t);
}

}  // namespace fw
