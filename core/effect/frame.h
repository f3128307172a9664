// The description of one picture: all that a renderer needs, and nothing of the simulation.
#pragma once

#include "core/effect/effect.h"

namespace fw {

struct MapDraw {
  const FireMapSettings* settings;
  const FireMap* map;
  const Palette* palette;
  vec3 position;  ///< Of a card, and its bottom edge from left to right.
  vec3 across;
  size_t layer;
};

struct SpriteDraw {
  size_t layer = 0;
  Role role = Role::kFire;
  const LookSettings* look = nullptr;
  std::span<const Sprite> sprites;
  std::shared_ptr<const Clip> clip;  ///< Null if the sprites play `live`.
  const Image* live = nullptr;       ///< A video's or a fire map's picture, premultiplied.
  const Palette* palette = nullptr;  ///< Null without recolouring.
  std::shared_ptr<const Image> detail;
  vec3 hue{1};  ///< What overexposed parts of the picture really are.
  vec2 pivot{0.5F};
  float warp = 0;
  float warp_phase = 0;
  float detail_phase = 0;
};

struct BodyDraw {
  const BodySettings* settings;
  const MeshShape* shape;
  mat4 to_world;
  float moment;
  float glow;
};

/// A part of the fire, as a source of light.
struct Light {
  vec3 position{0};
  float radius = 0;
  vec3 intensity{0};
};

inline constexpr size_t kMaxLights = 18;

struct Lighting {
  std::vector<Light> parts;
  Light whole;
};

/// Points into its effect and its builder, so it is valid until either changes.
struct Frame {
  SceneSettings scene;
  std::shared_ptr<const Image> backdrop;
  std::vector<std::variant<MapDraw, SpriteDraw>> layers;
  std::vector<BodyDraw> bodies;
  Lighting lighting;                  ///< Empty if nothing in the scene receives light.
  float air_phase = 0;                ///< From 0 to 1, round and round: moves heat shimmer and the glow of cracks.
  std::vector<std::string> problems;  ///< Why a layer is missing from it: its video can no longer be read.
};

/// What a renderer makes of a frame.
enum class Output : uint8_t {
  kOverBackdrop,
  kStraight,       ///< Straight alpha in place of the backdrop.
  kPremultiplied,  ///< The same premultiplied: over a colour, in sRGB, it gives the first.
  kEmitted,        ///< Only the light that is emitted, on black.
  kLight,          ///< Linear light past white, without the tone map, and coverage.
};

/// Keeps the sprite arrays from frame to frame.
class FrameBuilder {
 public:
  /// `moment` runs from 0 to 1 through the last step. If `solo` is given, only that layer is drawn.
  const Frame& build(Effect& effect, float moment = 1, std::optional<size_t> solo = std::nullopt);
  /// Every sprite layer, hidden or not, and nothing else.
  const Frame& build_sprites(Effect& effect, float moment);

  /// Of the sprite arrays.
  size_t bytes() const;

  bool with_ground = true;

 private:
  void add_sprites(Effect& effect, size_t index, float moment);
  void start(const Effect& effect, float moment);
  void add_map(Effect& effect, size_t index);

  Frame frame_;
  std::vector<std::vector<Sprite>> sprites_;
  std::vector<Image> live_pictures_;
  std::vector<Palette> palettes_;
};

/// The map's cells through its palette, with straight alpha.
Image colorize(const GreyImage& heat, const Palette& palette);

/// The palette as a 16x16 texture, in reading order.
Image palette_image(const Palette& palette);

/// The box that holds the bodies, the cards and what burns; with nothing burning, the other sprites.
Bounds bounds_of(const Frame& frame);

}  // namespace fw
