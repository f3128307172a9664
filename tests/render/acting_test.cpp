// Colliders, ribbons, chunks, marks and char, each by its pixels.
#include "authoring/images/png_encode.h"
#include "core/base/base64.h"
#include "tests/render/rendering.h"

namespace fw::test {
namespace {

class Acting : public Rendering {
 protected:
  static constexpr const char* kDaylight = R"("firelight": {"ambient": "#FFFFFF"})";

  /// Its left half is red and its right half blue, above a green lower half.
  static Image flag() {
    Image picture(16, 16, {0, 255, 0, 255});
    paste(picture, Image(8, 8, {255, 0, 0, 255}), {0, 0});
    paste(picture, Image(8, 8, {0, 0, 255, 255}), {8, 0});
    return picture;
  }

  /// Lit at its left edge, the front crosses half a metre each second.
  static std::string burn() {
    return R"("burn": {"from": [[-1, 0.5, 0]], "speed": 0.5, "duration": 0.3, "climb": 0, "unevenness": 0})";
  }

  static Preset burning(const std::string& shape, const std::string& body = "") {
    return scene(
        still_layer(fmt::format(
            R"("spawn": {{}}, "emitter": {{{}, {}}}, "body": {{"draw": "solid", "grain": 0, "smoulder": 0{}}})", shape,
            burn(), body)),
        R"("backdrop": {"color": "#FFFFFF"}, )" + std::string(kDaylight));
  }

  static char tone(Rgba c) {
    const int most = std::max({c.r, c.g, c.b});
    return most < 60 ? 'k' : c.r + c.g + c.b > 700 ? 'w' : most == c.r ? 'r' : most == c.g ? 'g' : 'b';
  }
  /// Of the upper left, the upper right and the lower right of a square of 1 m that stands on the origin.
  static std::string tones(const Image& image) {
    return {tone(image.at(20, 8)), tone(image.at(44, 8)), tone(image.at(44, 24))};
  }
};

TEST_F(Acting, AColliderIsSolidOrHidesFlamesOrIsNotThere) {
  const auto middle = [&](const char* shape, const char* style) {
    return tone(
        draw(scene(still_layer(R"("size": 2)"),
                   fmt::format(R"({}, "colliders": [{{{}, "position": [0, 0, 1], "color": "#00FF00", "draw": "{}"}}])",
                               kDaylight, shape, style)))
            .at(32, 32));
  };
  for (const char* shape : {R"("shape": "box")", R"("shape": "sphere")", R"("shape": "capsule")",
                            R"("shape": "plane", "rotation": [-90, 0, 0])"})
    EXPECT_EQ((std::string{middle(shape, "solid"), middle(shape, "holdout"), middle(shape, "none")}), "gkw") << shape;
}

TEST_F(Acting, ACapsuleIsAsTallAndAsWideAsItsSize) {
  const Image image =
      draw(scene("", std::string(kDaylight) +
                         R"(, "colliders": [{"shape": "capsule", "size": [0.5, 1.5, 0.5], "color": "#00FF00"}])"),
           1, {{64, 64}, Output::kStraight});
  const auto covered = std::ranges::count_if(image.pixels, [](Rgba c) { return c.a > 127; });
  EXPECT_NEAR(static_cast<double>(covered) / (32 * 32), 0.5 + M_PI / 16, 0.02);
}

TEST_F(Acting, ARibbonCoversThePathBehindItsSprite) {
  const Image image = draw(
      scene(still_layer(
          R"("size": 0.25, "velocity": [1.5, 0, 0], "emitter": {"position": [-0.9, 0, 0]}, "ribbon": {"length": 0.6, "width": 1, "head": false})")),
      60);
  EXPECT_EQ(
      (std::string{tone(image.at(19, 32)), tone(image.at(26, 32)), tone(image.at(50, 32)), tone(image.at(59, 32))}),
      "kwwk");
  EXPECT_EQ(
      (std::string{tone(image.at(40, 26)), tone(image.at(40, 29)), tone(image.at(40, 34)), tone(image.at(40, 37))}),
      "kwwk");
}

TEST_F(Acting, TheFireLightsAChunkFromItsSide) {
  const Image image = draw(scene(still_layer(R"("brightness": 0, "chunk": {"on": true, "color": "#FFFFFF"})") + "," +
                                     still_layer(R"("light": 1, "emitter": {"position": [3, 0, 1]})"),
                                 R"("firelight": {"ambient": "#000000"})"));
  EXPECT_GT(brightness(image, {36, 26}, {10, 12}), brightness(image, {18, 26}, {10, 12}) + 10);
  EXPECT_EQ(image.at(4, 32), (Rgba{0, 0, 0, 255}));
}

TEST_F(Acting, AMarkLiesOnTheSurfaceThatWasHitAndCools) {
  const Preset preset = scene(
      still_layer(
          R"("name": "shot", "opacity": 0, "velocity": [0, 0, -90], "emitter": {"position": [0, 0, 1]}, "collision": {"response": "die", "ground": false})") +
          "," +
          still_layer(
              R"("spawn": {"burst": 1, "from": {"layer": "shot", "on": "hit", "align": "normal"}}, "facing": "surface", "additive": 0, "softness": 0.3,
        "color_over_life": {"colors": [[0, "#FF0000"], [0.5, "#000000"]]})"),
      std::string(kDaylight) +
          R"(, "colliders": [{"shape": "plane", "rotation": [90, 60, 0], "size": [9, 0, 9], "color": "#00FF00"}])");
  const Image hot = draw(preset, 5);
  // Turned by 60 degrees, it is half as wide as it is high.
  EXPECT_EQ((std::string{tone(hot.at(32, 18)), tone(hot.at(26, 32)), tone(hot.at(38, 32)), tone(hot.at(21, 32)),
                         tone(hot.at(43, 32))}),
            "rrrgg");
  EXPECT_EQ(tone(draw(preset, 400).at(32, 32)), 'k');
}

TEST_F(Acting, APictureKeepsItsColoursUntilTheFrontCharsItAndItCrumbles) {
  folder_.write("flag.png", flag());
  const std::string picture = R"("shape": "image", "file": "flag.png", "height": 1)";
  EXPECT_EQ(tones(draw(burning(picture), 1)), "rbg");
  EXPECT_EQ(tones(draw(burning(picture), 75)), "kbg");
  EXPECT_EQ(tones(draw(burning(picture), 300)), "kkk");
  EXPECT_EQ(tones(draw(burning(picture, R"(, "crumble": 0.3)"), 75)), "wbg");
  EXPECT_EQ(tones(draw(burning(picture, R"(, "own_colors": false, "unburnt": "#00FF00")"), 1)), "ggg");
  const Image lit = draw(burning(picture), 60);
  const auto glows = [](Rgba c) { return c.r > 240 && c.g > 60 && c.b < 150; };
  EXPECT_TRUE(std::any_of(&lit.at(29, 20), &lit.at(35, 20), glows));
  EXPECT_TRUE(std::none_of(&lit.at(35, 20), &lit.at(47, 20), glows));
}

TEST_F(Acting, FlamesOnAPictureAreDrawnInFrontOfIt) {
  folder_.write("flag.png", flag());
  Preset preset = burning(R"("shape": "image", "file": "flag.png", "height": 1)");
  SpriteSettings& s = *preset.layers[0].sprites();
  s.spawn.per_step = 50;
  s.look.size = {0.2F, 0.2F};
  s.look.softness = 0.1F;
  EXPECT_EQ(tones(draw(preset, 75)), "wbg");
}

TEST_F(Acting, AMeshShowsTheTextureOfItsObjOrItsGltf) {
  folder_.write("the flag.png", flag());
  folder_.write("flag.mtl", std::string("newmtl cloth\r\nKd 1 1 1\r\n\tmap_Kd C:\\art\\the flag.png\r\n"));
  folder_.write("flag.obj", std::string("mtllib flag.mtl\nv -.5 0 0\nv .5 0 0\nv .5 1 0\nv -.5 1 0\nvt 0 0\nvt 1 0\nvt "
                                        "1 1\nvt 0 1\nusemtl cloth\nf 1/1 2/2 3/3 4/4\n"));
  const std::array<float, 30> numbers{-.5, 0, 0, .5, 0, 0, .5, 1, 0, -.5, 0, 0, .5, 1, 0,
                                      -.5, 1, 0, 0,  1, 1, 1,  1, 0, 0,   1, 1, 0,  0, 0};
  folder_.write(
      "flag.gltf",
      fmt::format(
          R"({{"asset": {{"version": "2.0"}}, "scene": 0, "scenes": [{{"nodes": [0]}}], "nodes": [{{"mesh": 0}}],
    "meshes": [{{"primitives": [{{"attributes": {{"POSITION": 0, "TEXCOORD_0": 1}}, "material": 0}}]}}],
    "materials": [{{"pbrMetallicRoughness": {{"baseColorTexture": {{"index": 0}}}}}}], "textures": [{{"source": 0}}], "images": [{{"uri": "the%20flag.png"}}],
    "accessors": [{{"bufferView": 0, "componentType": 5126, "count": 6, "type": "VEC3"}}, {{"bufferView": 0, "byteOffset": 72, "componentType": 5126, "count": 6, "type": "VEC2"}}],
    "bufferViews": [{{"buffer": 0, "byteLength": 120}}], "buffers": [{{"byteLength": 120, "uri": "data:application/octet-stream;base64,{}"}}]}})",
          encode_base64({reinterpret_cast<const char*>(numbers.data()), sizeof numbers})));
  for (const char* file : {"flag.obj", "flag.gltf"})
    EXPECT_EQ(tones(draw(burning(fmt::format(R"("shape": "mesh", "file": "{}")", file)), 1)), "rbg") << file;
}

TEST_F(Acting, AFireMapCharsItsPicture) {
  folder_.write("flag.png", flag());
  const Preset preset = scene(fmt::format(
      R"({{"type": "firemap", "size": [32, 32], "fuel": [0, 0], "placement": "card", "card": {{"size": [1, 1]}},
    "picture": {{"smoulder": 0}}, "source": {{"from": "image", "image": "flag.png", {}}}}})",
      burn()));
  EXPECT_EQ(tones(draw(preset, 1)), "rbg");
  EXPECT_EQ(tones(draw(preset, 75)), "kbg");
}

}  // namespace
}  // namespace fw::test
