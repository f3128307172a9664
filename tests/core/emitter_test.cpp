#include "authoring/meshes/mesh_import.h"
#include "authoring/presets/file_assets.h"
#include "tests/support.h"

namespace fw::test {
namespace {

std::vector<vec3> births(const std::string& emitter, const fs::path& folder = {}) {
  Effect effect =
      effect_of(preset_of(still_layer(R"("spawn": {"burst": 8000}, "emitter": {)" + emitter + "}")), folder);
  effect.step();
  return origins(effect);
}

std::vector<vec3> births_on(const std::string& name, const std::string& contents, const std::string& keys = "") {
  const Folder folder;
  folder.write(name, contents);
  return births(fmt::format(R"("shape": "mesh", "file": "{}" {})", name, keys), folder.path());
}

Bounds bounds(const std::vector<vec3>& points) {
  Bounds box;
  for (const vec3 p : points) box.add(p);
  return box;
}

float level_radius(vec3 p) { return glm::length(vec2(p.x, p.z)); }

/// A floor of 1 x 1 that faces up, and a wall of 1 x 3 at X = 5 that faces along Z.
const std::string kFloorAndWall =
    "v 0 0 0\nv 0 0 1\nv 1 0 1\nv 1 0 0\nv 5 0 0\nv 6 0 0\nv 6 3 0\nv 5 3 0\nf 1 2 3 4\nf 5 6 7 8\n";

/// tests/fixtures/flag.gltf: a square of 1 x 1 on a bone, which slides 4 along X in 2 s; its node is 10 up.
const std::string kFlag = R"("shape": "mesh", "file": "flag.gltf", "animation": "slide")";

TEST(Emitter, ShapesAreFilledEvenly) {
  const std::vector<vec3> disc = births(R"("shape": "disc", "radius": 2)");
  EXPECT_NEAR(share_where(disc, [](vec3 p) { return level_radius(p) < 1; }), 0.25, 0.02);
  EXPECT_EQ(share_where(disc, [](vec3 p) { return level_radius(p) < 2.0001F && p.y == 0; }), 1);
  const std::vector<vec3> ball = births(R"("shape": "sphere", "radius": 2, "thickness": 1)");
  EXPECT_NEAR(share_where(ball, [](vec3 p) { return glm::length(p) < 1; }), 0.125, 0.015);
  const std::vector<vec3> cone = births(R"("shape": "cone", "radius": 1, "height": 2, "thickness": 1)");
  EXPECT_NEAR(share_where(cone, [](vec3 p) { return p.y > 1; }), 0.125, 0.015);
  EXPECT_EQ(share_where(cone, [](vec3 p) { return level_radius(p) < 1.0001F - p.y / 2; }), 1);
  EXPECT_EQ(share_where(births(R"("shape": "ring", "radius": 2, "thickness": 0.1)"),
                        [](vec3 p) { return level_radius(p) > 1.799F; }),
            1);
  EXPECT_LT(glm::distance(bounds(births(R"("shape": "box", "size": [1, 2, 3])")).size(), vec3(1, 2, 3)), 0.01);
  EXPECT_LT(glm::distance(bounds(births(R"("shape": "line", "length": 4)")).size(), vec3(4, 0, 0)), 0.01);
}

TEST(Emitter, IsScaledThenTurnedThenMoved) {
  const Bounds box = bounds(
      births(R"("shape": "line", "length": 2, "scale": [3, 1, 1], "rotation": [0, 0, 90], "position": [1, 5, 0])"));
  EXPECT_LT(glm::distance(box.low, vec3(1, 2, 0)) + glm::distance(box.high, vec3(1, 8, 0)), 0.02);
}

TEST(Emitter, RidesOnTheOneItIsAttachedTo) {
  const std::string carrier =
      still_layer(R"("name": "torch", "emitter": {"position": [1, 0, 0], "rotation": [0, 0, 90]})");
  Effect effect =
      effect_of(preset_of(still_layer(R"("emitter": {"position": [2, 0, 0], "attach_to": "torch"})") + "," + carrier));
  effect.step();
  EXPECT_LT(glm::distance(origins(effect)[0], vec3(1, 2, 0)), 1e-5);
  const Preset circle = preset_of(still_layer(R"("name": "a", "emitter": {"attach_to": "a"})"));
  EXPECT_TRUE(
      holds(Effect(circle, file_host(fixture(""))).problems().at(0), {"/layers/0/emitter/attach_to", "circle"}));
}

TEST(Emitter, PicturesAndLettersBurnWhereTheyAreBright) {
  const Folder folder;
  Image picture(2, 2);
  picture.at(0, 0) = {255, 255, 255, 255};
  folder.write("mask.png", picture);
  const Bounds lit = bounds(births(R"("shape": "image", "file": "mask.png", "height": 2)", folder.path()));
  EXPECT_LT(glm::distance(lit.low, vec3(-1, 1, 0)) + glm::distance(lit.high, vec3(0, 2, 0)), 0.01);
  const std::vector<vec3> letter = births(R"("shape": "text", "text": "L", "height": 1)");
  EXPECT_NEAR(bounds(letter).size().y, 1, 0.03);
  EXPECT_EQ(share_where(letter, [](vec3 p) { return p.x > 0.05F && p.y > 0.4F; }), 0);
}

TEST(MeshEmitter, BirthsAreEvenByAreaInTheFilesOwnCoordinates) {
  const std::vector<vec3> points = births_on("m.obj", "mtllib missing.mtl\n" + kFloorAndWall);
  EXPECT_NEAR(share_where(points, [](vec3 p) { return p.x >= 5; }), 0.75, 0.02);
  EXPECT_LT(glm::distance(bounds(points).high, vec3(6, 3, 1)), 0.01);
  EXPECT_NEAR(bounds(births_on("m.obj", kFloorAndWall, R"(, "fit": 2)")).size().x, 2, 0.01);
}

TEST(MeshEmitter, AnObjReadsTheSameHoweverItWasSaved) {
  std::string untidy = "\xEF\xBB\xBF";
  for (const char c : kFloorAndWall) untidy += c == '\n' ? "\r\n\r\n" : c == ' ' ? "\t" : std::string(1, c);
  EXPECT_TRUE(births_on("M.OBJ", untidy) == births_on("m.obj", kFloorAndWall));
}

TEST(MeshEmitter, AGltfReadsTheSameWithABom) {
  const std::string text = read_file(fixture("flag.gltf"));
  EXPECT_TRUE(births_on("m.gltf", "\xEF\xBB\xBF" + text) == births_on("m.gltf", text));
}

TEST(MeshEmitter, ConcaveFacesKeepTheirNotch) {
  const std::string corners = "v 0 0 0\nv 3 0 0\nv 3 3 0\nv 2 3 0\nv 2 1 0\nv 1 1 0\nv 1 3 0\nv 0 3 0\n";
  for (const char* face : {"f 1 2 3 4 5 6 7 8", "f 4 5 6 7 8 1 2 3", "f 6 5 4 3 2 1 8 7"}) {
    const std::vector<vec3> points = births_on("u.obj", corners + face);
    EXPECT_EQ(share_where(points, [](vec3 p) { return p.x > 1.001F && p.x < 1.999F && p.y > 1.001F; }), 0);
    EXPECT_NEAR(share_where(points, [](vec3 p) { return p.y < 1; }), 3.0 / 7, 0.02);
  }
}

TEST(MeshEmitter, DensityIsLimitedByHeightFacingAndColour) {
  const Bounds band = bounds(births_on("m.obj", kFloorAndWall, R"(, "limit": {"height": [0.5, 0.75]})"));
  EXPECT_NEAR(band.low.y, 1.5, 0.01);
  EXPECT_NEAR(band.high.y, 2.25, 0.01);
  EXPECT_LE(bounds(births_on("m.obj", kFloorAndWall, R"(, "limit": {"angle": 45})")).high.x, 1);
  const std::string ply =
      "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\nproperty uchar "
      "red\n"
      "property uchar green\nproperty uchar blue\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n"
      "0 0 0 0 9 9\n1 0 0 255 9 9\n1 1 0 255 9 9\n0 1 0 0 9 9\n4 0 1 2 3\n";
  // A density that grows with X has its mean at two thirds.
  EXPECT_NEAR(mean(births_on("m.ply", ply, R"(, "limit": {"color": "red"})")).x, 2.0 / 3, 0.015);
}

TEST(MeshEmitter, SpritesLeaveAlongTheNormal) {
  const Folder folder;
  folder.write("m.obj", kFloorAndWall);
  Effect effect = effect_of(
      preset_of(still_layer(R"("spawn": {"burst": 50}, "outward": 60, "emitter": {"shape": "mesh", "file": "m.obj"})")),
      folder.path());
  effect.step();
  for (size_t i = 0; i < 50; ++i) {
    const vec3 from = origins(effect)[i];
    EXPECT_LT(glm::distance(positions(effect)[i] - from, from.x < 2 ? vec3(0, 1, 0) : vec3(0, 0, 1)), 1e-4);
  }
}

TEST(MeshEmitter, SmallEmittersBindToPointsAndBones) {
  std::set<float> places;
  for (const vec3 p : births_on("m.obj", kFloorAndWall, R"(, "from": "points", "points": 5, "point_radius": 0)"))
    places.insert(p.x);
  EXPECT_EQ(places.size(), 5);
  const std::vector<vec3> on_bone = births(kFlag + R"(, "from": "bones", "bones": "pole", "point_radius": 0.1)");
  EXPECT_EQ(share_where(on_bone, [](vec3 p) { return glm::distance(p, vec3(0, 10, 0)) < 0.1001F; }), 1);
}

TEST(MeshEmitter, SpritesAreBornOnClingToAndInheritFromTheMovingSurface) {
  const auto moved = [](const std::string& keys, const std::string& emitter_keys = "") {
    Effect effect = effect_of(preset_of(still_layer(R"("spawn": {"burst": 2000}, "lifetime": 1, "start": 0.5, )" +
                                                    keys + R"(, "emitter": {)" + kFlag + emitter_keys + "}")));
    effect.seek(90);
    return std::pair(mean(origins(effect)), mean(positions(effect)).x - mean(origins(effect)).x);
  };
  EXPECT_LT(glm::distance(moved(R"("cling": 0)").first, vec3(1.5F, 10.5F, 0)), 0.03);
  EXPECT_NEAR(moved(R"("cling": 0)", R"(, "animation_speed": 2)").first.x, 2.5, 0.03);
  EXPECT_NEAR(moved(R"("cling": 0)").second, 0, 1e-3);
  EXPECT_NEAR(moved(R"("cling": 1)").second, 2, 0.01);
  EXPECT_NEAR(moved(R"("cling": 0.25)").second, 0.5, 0.01);
  EXPECT_NEAR(moved(R"("inherit": 0.5)").second, 1, 0.01);
  EXPECT_NEAR(moved(R"("cling": 0.5, "inherit": 0.5)").second, 1.5, 0.01);
}

TEST(MeshEmitter, ABadMeshGetsItsCause) {
  const Folder folder;
  const auto refused = [&](const std::string& name, const std::string& contents, const char* cause) {
    return fails_with([&] { import_mesh(folder.write(name, contents)); }, {cause});
  };
  EXPECT_TRUE(refused("a.obj", "", "empty"));
  EXPECT_TRUE(refused("b.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\n", "empty"));
  EXPECT_TRUE(refused("c.obj", "v 0 0 0\nv 1 0 0\nv 2 0 0\nf 1 2 3\n", "no area"));
  EXPECT_TRUE(refused("d.glb", "not a mesh at all, whatever its name says", "cannot be read"));
  const Preset wrong =
      preset_of(still_layer(R"("emitter": {"shape": "mesh", "file": "flag.gltf", "animation": "dance"})"));
  EXPECT_TRUE(holds(Effect(wrong, file_host(fixture(""))).problems().at(0), {"dance", "slide"}));
}

TEST(MeshFormat, SurvivesARoundTripAndRefusesEveryTruncation) {
  const std::string bytes = encode_mesh(import_mesh(fixture("flag.gltf")));
  EXPECT_EQ(encode_mesh(decode_mesh(bytes)), bytes);
  for (size_t size = 0; size < bytes.size(); ++size) EXPECT_THROW(decode_mesh(bytes.substr(0, size)), Error);
}

TEST(SampleMeshes, HaveTheirPublishedCountsAndBounds) {
  SKIP_WITHOUT(sample("meshes"));
  const Mesh fox = import_mesh(sample("meshes/Fox.glb"));
  EXPECT_EQ(fox.triangles.size(), 576);
  ASSERT_EQ(fox.animations.size(), 3);
  EXPECT_NEAR(fox.animations[2].duration, 1.158, 0.001);
  EXPECT_EQ(import_mesh(sample("meshes/Spider_binary.stl")).triangles.size(), 1368);
  EXPECT_NEAR(import_mesh(sample("meshes/simple_skin.gltf")).animations.at(0).duration, 5.5, 0.001);
  EXPECT_FALSE(import_mesh(sample("meshes/huesitos.fbx")).animations.empty());
  Bounds spider;
  for (const MeshVertex& vertex : import_mesh(sample("meshes/spider.obj")).vertices) spider.add(vertex.position);
  EXPECT_LT(glm::distance(spider.low, vec3(-92.655F, -42.234F, -106.691F)), 0.01);
}

}  // namespace
}  // namespace fw::test
