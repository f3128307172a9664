#include "core/preset/collider_settings.h"

namespace fw {
namespace {

constexpr std::array kResponseNames{"none", "bounce", "slide", "stick", "die"};

}  // namespace

Table describe(ColliderSettings& s) {
  Table t;
  t.add("name", "Name", &s.name, "The collider's name.");
  t.group("Collider");
  t.choice("shape", "Shape", s.shape, kColliderShapeNames,
           "A plane lies level until it is turned, and has no end. A capsule stands upright.");
  t.add("file", "File", &s.file, "The mesh, in its rest pose.")
      .as(Style::kMeshFile)
      .when(s.shape == ColliderShape::kMesh);
  t.number("position", "Position", s.position, "m", {-10, 10}, {-1e5, 1e5}, "The centre.");
  t.number("rotation", "Rotation", s.rotation, "°", {-180, 180}, {-3600, 3600}, "About X, then Y, then Z.");
  t.number("size", "Size", s.size, "m", {0, 10}, {0, 1e5},
           "The whole extent; of a plane, how much is drawn. All zeros give 1 m, or a mesh's own size and origin.");
  t.choice("draw", "Draw", s.draw, kBodyStyleNames,
           "A solid is lit by the fire. A holdout is unseen and only hides the flames behind it.");
  t.add("color", "Colour", &s.color, "The colour of the surface.").when(s.draw == BodyStyle::kSolid);
  t.share("grain", "Grain", s.grain, "From a smooth surface to a rough one.").when(s.draw == BodyStyle::kSolid);
  return t;
}

void describe(CollisionSettings& s, Table& t) {
  const bool collides = s.response != Response::kNone;
  t.group("Collision");
  t.choice("collision/response", "On a hit", s.response, kResponseNames,
           "What a sprite does when it meets a collider or the ground.");
  t.share("collision/bounce", "Bounce", s.bounce, "The share of its speed into the surface that a sprite keeps.")
      .when(s.response == Response::kBounce);
  t.share("collision/splash", "Fan out", s.splash,
          "The share of its speed into the surface that turns to run along it, as flame does.")
      .when(s.response == Response::kSlide);
  t.number("collision/friction", "Friction", s.friction, "", {0, 1}, {0, 10},
           "Slows a sprite along the surface: ice is 0.05, stone 0.6.")
      .when(s.response == Response::kBounce || s.response == Response::kSlide);
  t.number("collision/radius", "Keep off", s.radius, "m", {0, 0.5}, {0, 1e3},
           "How far a sprite's middle stays from any surface but a mesh's.")
      .when(collides);
  t.add("collision/ground", "Hit the ground", &s.ground, "Whether the floor at height 0 collides, drawn or not.")
      .when(collides);
}

}  // namespace fw
