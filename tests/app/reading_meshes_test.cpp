#include <nlohmann/json.hpp>

#include "core/base/base64.h"
#include "core/preset/json_text.h"
#include "tests/support.h"

namespace fw::test {
namespace {

template <typename Number>
std::string raw(const std::vector<Number>& numbers) {
  return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

/// A glTF of one node, whose mesh has the first accessor for its corners.
struct MadeGltf {
  Json json = Json::parse(
      R"({"asset": {"version": "2.0"}, "scene": 0, "scenes": [{"nodes": [0]}], "nodes": [{"name": "n", "mesh": 0}],
      "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}]})");

  void add(const std::string& bytes, int component, const char* type, int count) {
    const size_t index = json["accessors"].size();
    json["buffers"].push_back(
        {{"byteLength", bytes.size()}, {"uri", "data:application/octet-stream;base64," + encode_base64(bytes)}});
    json["bufferViews"].push_back({{"buffer", index}, {"byteLength", bytes.size()}});
    json["accessors"].push_back(
        {{"bufferView", index}, {"componentType", component}, {"type", type}, {"count", count}});
  }
};

const std::string kUnitCorners = raw<float>({0, 0, 0, 1, 0, 0, 0, 1, 0});

/// The box of the births in `step`.
Bounds births(const Folder& folder, const std::string& emitter_keys, int step = 1) {
  folder.write(
      "p.json",
      preset_text(still_layer(R"("spawn": {"per_step": 1500}, "lifetime": 0.01, "emitter": {"shape": "mesh", )" +
                              emitter_keys + "}")));
  const Outcome outcome = shell(
      folder,
      fmt::format("fw export p.json --to pack -o pack.json >../listed && fw inspect pack.json --sprites --step {}",
                  step));
  EXPECT_EQ(outcome.status, 0) << outcome.err;
  Bounds bounds;
  if (outcome.status != 0) return bounds;
  const Json state = Json::parse(outcome.out);
  for (const Json& sprite : state["layers"][0]["sprites"])
    bounds.add(
        vec3(sprite["origin"][0].get<float>(), sprite["origin"][1].get<float>(), sprite["origin"][2].get<float>()));
  return bounds;
}

testing::AssertionResult spans(const Bounds& found, vec3 low, vec3 high) {
  if (glm::distance(found.low, low) + glm::distance(found.high, high) < 0.08F * glm::distance(low, high))
    return testing::AssertionSuccess();
  return testing::AssertionFailure() << fmt::format("{} {} {} to {} {} {}", found.low.x, found.low.y, found.low.z,
                                                    found.high.x, found.high.y, found.high.z);
}

TEST(Gltf, QuantizedCornersAreRead) {
  const Folder folder;
  MadeGltf gltf;
  gltf.add(raw<uint16_t>({0, 0, 0, 0, 16383, 0, 0, 0, 0, 16383, 0, 0}), 5123, "VEC3", 3);
  gltf.json["bufferViews"][0]["byteStride"] = 8;
  gltf.json["nodes"][0]["scale"] = {1 / 16383.0, 1 / 16383.0, 1 / 16383.0};
  gltf.json["extensionsRequired"] = {"KHR_mesh_quantization", "KHR_texture_transform"};
  folder.write("m.gltf", gltf.json.dump());
  EXPECT_TRUE(spans(births(folder, R"("file": "m.gltf")"), vec3(0), {1, 1, 0}));
}

TEST(Gltf, ARequiredExtensionThatCannotBeReadIsRefusedByName) {
  const Folder folder;
  MadeGltf gltf;
  gltf.add(kUnitCorners, 5126, "VEC3", 3);
  gltf.json["extensionsRequired"] = {"EXT_meshopt_compression"};
  folder.write("m.gltf", gltf.json.dump());
  folder.write("p.json", preset_text(still_layer(R"("emitter": {"shape": "mesh", "file": "m.gltf"})")));
  EXPECT_TRUE(holds(shell(folder, "fw check p.json").err, {"m.gltf", "EXT_meshopt_compression"}));
}

TEST(Gltf, ABuffersPathMayBeEscapedOrNot) {
  const Folder folder;
  MadeGltf gltf;
  gltf.add(kUnitCorners, 5126, "VEC3", 3);
  folder.write("100%41/camp fire é.bin", kUnitCorners);
  for (const char* uri : {"camp%20fire%20%C3%A9.bin", "camp fire é.bin"}) {
    gltf.json["buffers"][0]["uri"] = uri;
    folder.write("100%41/m.gltf", gltf.json.dump());
    EXPECT_TRUE(spans(births(folder, R"("file": "100%41/m.gltf")"), vec3(0), {1, 1, 0})) << uri;
  }
}

TEST(Gltf, SteppedAndCubicKeysMoveAsTheStandardSays) {
  const Folder folder;
  const auto depth_at = [&](const char* interpolation, const std::vector<float>& values, int step) {
    MadeGltf gltf;
    gltf.add(kUnitCorners, 5126, "VEC3", 3);
    gltf.add(raw<float>({0, 2}), 5126, "SCALAR", 2);
    gltf.add(raw(values), 5126, "VEC3", static_cast<int>(values.size() / 3));
    gltf.json["animations"] = Json::parse(
        R"([{"name": "a", "channels": [{"sampler": 0, "target": {"node": 0, "path": "translation"}}], "samplers": [{"input": 1, "output": 2}]}])");
    gltf.json["animations"][0]["samplers"][0]["interpolation"] = interpolation;
    folder.write("m.gltf", gltf.json.dump());
    return births(folder, R"("file": "m.gltf", "animation": "a")", step).high.z;
  };
  EXPECT_NEAR(depth_at("LINEAR", {0, 0, 0, 0, 0, 8}, 30), 2, 0.01);
  EXPECT_NEAR(depth_at("STEP", {0, 0, 0, 0, 0, 8}, 90), 0, 0.01);
  // A quarter of the way: 8 * (3/16 - 2/64) of the value, and 2 * 5 * (1/64 - 2/16 + 1/4) of the tangent.
  EXPECT_NEAR(depth_at("CUBICSPLINE", {0, 0, 99, 0, 0, 0, 0, 0, 5, 0, 0, 0, 0, 0, 8, 0, 0, 99}, 30), 1.25 + 1.40625,
              0.01);
}

std::string square_fbx(int side, const std::vector<std::pair<const char*, int>>& settings) {
  std::string properties;
  for (const auto& [key, value] : settings)
    properties += fmt::format("  P: \"{}\", {}, \"\",{}\n", key,
                              key[1] == 'n' ? R"("double", "Number")" : R"("int", "Integer")", value);
  return fmt::format(R"(; FBX 7.4.0 project file
FBXHeaderExtension:  {{
 FBXVersion: 7400
}}
GlobalSettings:  {{
 Properties70:  {{
{1} }}
}}
Objects:  {{
 Geometry: 10, "Geometry::square", "Mesh" {{
  Vertices: *12 {{
   a: 0,0,0,{0},0,0,{0},{0},0,0,{0},0
  }}
  PolygonVertexIndex: *4 {{
   a: 0,1,2,-4
  }}
 }}
 Model: 20, "Model::square", "Mesh" {{
  Version: 232
 }}
}}
Connections:  {{
 C: "OO",10,20
 C: "OO",20,0
}}
)",
                     side, properties);
}

TEST(Fbx, IsInMetresAndUprightOnlyWhenAskedToBe) {
  const Folder folder;
  folder.write("cm.fbx", square_fbx(100, {{"UnitScaleFactor", 1}}));
  folder.write("z.fbx",
               square_fbx(1, {{"UpAxis", 2}, {"FrontAxis", 1}, {"FrontAxisSign", -1}, {"UnitScaleFactor", 100}}));
  EXPECT_TRUE(spans(births(folder, R"("file": "cm.fbx", "in_metres": true)"), vec3(0), {1, 1, 0}));
  EXPECT_TRUE(spans(births(folder, R"("file": "z.fbx", "in_metres": true)"), {0, 0, -1}, {1, 0, 0}));
  EXPECT_TRUE(spans(births(folder, R"("file": "cm.fbx")"), vec3(0), {100, 100, 0}));
  EXPECT_TRUE(spans(births(folder, R"("file": "z.fbx")"), vec3(0), {1, 1, 0}));
}

}  // namespace
}  // namespace fw::test
