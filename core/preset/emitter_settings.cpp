#include "core/preset/emitter_settings.h"

namespace fw {
namespace {

constexpr std::array kShapeNames{"point", "box", "disc", "line", "ring", "sphere", "cone", "mesh", "text", "image"};
constexpr std::array kBirthNames{"surface", "points", "bones"};
constexpr std::array kColorNames{"none", "red", "green", "blue", "alpha", "brightness"};
constexpr std::array kPathNames{"none", "line", "circle", "eight", "spline"};
constexpr Limits kLength{0, 1e5};

void describe_shape(EmitterSettings& s, Table& t) {
  using enum EmitterShape;
  const auto is = [&](auto... shapes) { return s.shape_from.empty() && ((s.shape == shapes) || ...); };
  t.choice("emitter/shape", "Shape", s.shape, kShapeNames,
           "The place over which sprites are born, or fuel is given, evenly.")
      .when(s.shape_from.empty());
  t.add("emitter/shape_from", "Shape of", &s.shape_from,
        "Another layer whose shape, mesh or text and spreading fire this one shares. Its emitter carries this "
        "one.")
      .as(Style::kLayerName);
  t.number("emitter/size", "Box size", s.size, "m", {0, 5}, kLength, "The box's width, height and depth.")
      .when(is(kBox));
  t.number("emitter/radius", "Radius", s.radius, "m", {0, 2}, kLength, "The radius of the shape, or of a cone's base.")
      .when(is(kDisc, kRing, kSphere, kCone));
  t.share("emitter/thickness", "Thickness", s.thickness, "How far in from the rim or skin births reach; 1 fills it.")
      .when(is(kRing, kSphere, kCone));
  t.number("emitter/spokes", "Spokes", s.spokes, "", {0, 64}, {0, 4096},
           "Above 0, births fall at this many even points.")
      .zero("none")
      .when(is(kRing));
  t.number("emitter/length", "Length", s.length, "m", {0, 10}, kLength, "The line's length, along X.").when(is(kLine));
  t.number("emitter/height", "Height", s.height, "m", {0, 3}, kLength, "The height of the cone, text or picture.")
      .when(is(kCone, kText, kImage));
  t.add("emitter/file", "File", &s.file,
        "A mesh (OBJ, glTF, GLB, FBX, STL, PLY), or a picture whose bright parts burn.")
      .as(is(kImage) ? Style::kImageFile : Style::kMeshFile)
      .when(is(kMesh, kImage));
  t.add("emitter/text", "Text", &s.text, "The letters that burn.").as(Style::kLongText).when(is(kText));
  t.add("emitter/font", "Font", &s.font, "A TrueType or OpenType file. Empty is the built-in font.")
      .as(Style::kFontFile)
      .when(is(kText));
}

void describe_placement(EmitterSettings& emitter, Table& t) {
  Placement& s = emitter.placement;
  const bool moves = s.path != PathShape::kNone;
  const bool spline = s.path == PathShape::kSpline;
  t.number("emitter/position", "Position", s.position, "m", {-3, 3}, {-1e5, 1e5}, "Where the emitter stands.");
  t.number("emitter/rotation", "Rotation", s.rotation, "°", {-180, 180}, {-3600, 3600},
           "Turns the emitter and the velocity of its sprites: about X, then Y, then Z.");
  t.number("emitter/scale", "Scale", s.scale, "x", {0.1, 4}, {1e-5, 1e5}, "Stretches the emitter, not its sprites.");
  t.add("emitter/attach_to", "Attach to", &emitter.attach_to,
        "Another layer whose emitter carries this one, so that both move together.")
      .as(Style::kLayerName)
      .when(emitter.shape_from.empty());
  t.choice("emitter/path/shape", "Path", s.path, kPathNames,
           "A path that the emitter follows about its position. A spline is travelled once, at an even speed.");
  t.number("emitter/path/size", "Path size", s.path_size, "m", {0, 5}, kLength, "How far the path strays.")
      .when(moves && !spline);
  t.places("emitter/path/points", "Path points", s.path_points,
           "The points that the spline passes through, from the emitter's position.")
      .when(spline);
  t.number("emitter/path/start", "Sets off at", s.path_start, "s", {0, 10}, {0, 86400},
           "When the emitter leaves the first point.")
      .when(spline);
  t.number("emitter/path/period", "Path time", s.path_period, "s", {0.5, 20}, {0.05, 3600},
           "The time of one round, or of the whole spline.")
      .when(moves);
  t.add("emitter/path/turn", "Face along path", &s.path_turns, "Turn the emitter so that its +Z leads.").when(moves);
}

void describe_mesh(MeshSettings& s, Table& t) {
  t.add("emitter/in_metres", "Metres, upright", &s.in_metres,
        "Converts the units and the up axis that the file names, as FBX does. Off, its numbers are taken as they are.");
  t.number("emitter/fit", "Fit to", s.fit, "m", {0, 10}, kLength,
           "Scales the mesh so that its longest side has this length, and stands it on the ground. "
           "0 keeps the file's own coordinates.")
      .zero("its own size");
  t.add("emitter/animation", "Animation", &s.animation, "The animation to play. Empty holds the rest pose.")
      .as(Style::kAnimation);
  t.number("emitter/animation_speed", "Speed", s.animation_speed, "x", {0, 3}, {0, 100}, "The animation's pace.")
      .when(!s.animation.empty());
}

/// A layer that shares a mesh still has its own of these.
void describe_part(MeshSettings& s, Table& t) {
  const bool on_surface = s.from != MeshBirths::kBones;
  t.choice("emitter/from", "Born on", s.from, kBirthNames,
           "The whole surface, or small emitters bound to a few points of it or to bones.");
  t.number("emitter/points", "Points", s.points, "", {1, 64}, {1, 4096}, "The number of small emitters.")
      .when(s.from == MeshBirths::kPoints);
  t.add("emitter/bones", "Bones", &s.bones, "The bones that burn, with commas between. Empty means all.")
      .as(Style::kBoneNames)
      .when(!on_surface);
  t.number("emitter/point_radius", "Point radius", s.point_radius, "m", {0, 0.5}, kLength,
           "Each small emitter's radius.")
      .when(s.from != MeshBirths::kSurface);
  t.number("emitter/limit/height", "Height band", s.limit.height, "", {0, 1}, {0, 1},
           "The part that burns, from the bottom (0) to the top (1) of the mesh at rest.")
      .as(Style::kRange)
      .when(on_surface);
  t.number("emitter/limit/angle", "Facing within", s.limit.angle, "°", {0, 180}, {0, 180},
           "Only faces that point within this angle of the direction below burn.")
      .when(on_surface);
  t.number("emitter/limit/direction", "Facing towards", s.limit.direction, "", {-1, 1}, {-1, 1},
           "The direction, in the mesh's own axes, that burning faces point in.")
      .when(on_surface && s.limit.angle < 180);
  t.choice("emitter/limit/color", "Vertex colour", s.limit.color, kColorNames,
           "The channel of the vertex colours that sets the density of births.")
      .when(on_surface);
}

/// A `bare_picture` is text or an image over which no fire spreads. It has a body only as charcoal.
void describe_body(BodySettings& s, bool spreads, bool bare_picture, Table& t) {
  const bool solid = s.draw == BodyStyle::kSolid && (s.charcoal || !bare_picture);
  t.choice("body/draw", "Draw mesh", s.draw, kBodyStyleNames,
           "A solid body is lit by the fire. A holdout is unseen and only hides the flames behind it.")
      .when(s.charcoal || !bare_picture);
  t.add("body/color", spreads ? "Charred" : "Colour", &s.color,
        "The colour of the surface; under a spreading fire, once it has burnt.")
      .when(solid);
  t.share("body/grain", "Grain", s.grain, "From a smooth surface to a rough crust.").when(solid);
  t.add("body/charcoal", "Charcoal", &s.charcoal,
        "Black, ashen wood with embers in patches, in place of even cracks. Text and pictures are cut out of it.")
      .when(solid || bare_picture);
  t.number("body/glow", "Glow", s.glow, "x", {0, 2}, {0, 1000}, "An even glow, as of hot iron or lit wax.").when(solid);
  t.number("body/cracks", "Cracks", s.cracks, "x", {0, 8}, {0, 1000}, "How brightly cracks glow.").when(solid);
  t.add("body/crack_color", "Glow colour", &s.crack_color, "The colour of glow and cracks.").when(solid);
  t.number("body/crack_size", "Crack spacing", s.crack_size, "m", {0.01, 1}, {1e-4, 1e4},
           "The distance between cracks.")
      .log()
      .when(solid && s.cracks > 0);
  t.choice("body/crack_limit", "Glow mask", s.crack_limit, kColorNames,
           "The channel of the vertex colours that says where it glows and cracks.")
      .when(solid);
  t.add("body/collides", "Collides", &s.collides,
        "Whether gas, and sprites that collide, of any layer, meet this mesh.")
      .when(!bare_picture);
}

}  // namespace

void describe(EmitterSettings& emitter, BodySettings& body, Table& table) {
  table.group("Emitter");
  describe_shape(emitter, table);
  describe_placement(emitter, table);
  const bool own = emitter.shape_from.empty();
  const bool mesh = own && emitter.shape == EmitterShape::kMesh;
  const bool spreads = own && emitter.spreads();
  table.group("Mesh", mesh);
  describe_mesh(emitter.mesh, table);
  table.group("Mesh", mesh || !own);
  describe_part(emitter.mesh, table);
  table.group("Spreading fire", own && emitter.has_surface());
  describe(emitter.burn,
           {"emitter/burn/from", "emitter/burn/speed", "emitter/burn/duration", "emitter/burn/climb",
            "emitter/burn/unevenness", "emitter/burn/start", "emitter/burn/leap"},
           table);
  table.group("Spreading fire", spreads || !own);
  table
      .number("emitter/burn/during", "Part of the burn", emitter.during, "", {0, 3}, {0, 1000},
              "When a place feeds this layer: 0 is as it catches fire, and 1 as it goes out. Smoke may go on past 1.")
      .as(Style::kRange);
  table.group("Body", own && emitter.has_surface());
  describe_body(body, spreads, !mesh && !spreads, table);
  table.group("Body", spreads && body.draw == BodyStyle::kSolid);
  describe(body.charring, {"body/own_colors", "body/unburnt", "body/edge", "body/smoulder", "body/crumble"}, table);
  table.fix({"emitter/path/period", "emitter/path/start", "emitter/fit", "emitter/animation_speed", "emitter/points",
             "emitter/limit"});
}

}  // namespace fw
