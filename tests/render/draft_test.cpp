#include "authoring/bake/framing.h"
#include "authoring/presets/documents.h"
#include "render/passes/closed_mesh.h"
#include "render/still_frame.h"
#include "tests/render/rendering.h"

namespace fw::test {
namespace {

class Drafted : public Rendering {
 protected:
  static std::string veil(const char* role, const char* color, const char* keys) {
    return still_layer(
        fmt::format(R"("role": "{}", "color_over_life": {{"colors": [[0, "{}"]]}}, "lit": 0, {})", role, color, keys));
  }
};

TEST_F(Drafted, SoftLayersKeepTheirPlaceAmongTheOthersAndTheirAlpha) {
  const Preset preset =
      scene(veil("smoke", "#FF0000", R"("additive": 0, "opacity": 0.8, "size": 1.6, "rotation": 30)") + "," +
            veil("fire", "#00FF00", R"("additive": 0, "opacity": 0.7, "size": 0.9)") + "," +
            veil("glow", "#404000", R"("additive": 1, "opacity": 1, "size": 1.2)") + "," +
            veil("smoke", "#0000FF", R"("additive": 0, "opacity": 0.5, "size": 0.5, "pivot": "base")"));
  for (const ivec2 size : {ivec2(256, 256), ivec2(301, 255)}) {
    const Image whole = draw(preset, 1, {size, Output::kPremultiplied});
    const Image draft = draw(preset, 1, {size, Output::kPremultiplied, true});
    EXPECT_NE(draft, whole);
    EXPECT_LT(difference(draft, whole), 1.5);
    for (const int y : {20, 60, 90, 110, 150})
      EXPECT_TRUE(is_near(draft.at(size.x / 2, y), whole.at(size.x / 2, y))) << y;
  }
}

TEST_F(Drafted, ASupersampledOneLooksLikeTheWholePicture) {
  const Preset preset = gallery_preset("burning-barrel");
  const auto averaged_picture = [&](bool draft) {
    const Image large = draw(preset, 200, {.size = {480, 270}, .draft = draft, .supersampled = draft});
    return map_pixels(averaged(premultiplied(large), 2), to_bytes);
  };
  EXPECT_LT(difference(averaged_picture(true), averaged_picture(false)), 1);
}

TEST_F(Drafted, FewerTapsCastTheSameShadows) {
  Preset preset = gallery_preset("wall-splash");
  preset.scene.sensor.video = 0;
  preset.colliders.push_back(preset.colliders[0]);
  preset.colliders[1].size = vec3(0.5F);
  preset.colliders[1].position = {1, 2, 1};
  EXPECT_LT(difference(draw(preset, 120, {.size = {480, 270}, .draft = true}), draw(preset, 120, {{480, 270}})), 1.5);
}

TEST_F(Drafted, FlatColoursKeepTheirShapes) {
  const Preset preset = gallery_preset("toon-torch");
  EXPECT_LT(difference(draw(preset, 90, {.size = {480, 480}, .draft = true}), draw(preset, 90, {{480, 480}})), 1);
}

TEST_F(Drafted, OnlyAPileOfFlamesIsDrawnSmaller) {
  const auto pictures_of = [&](int flames) {
    Preset preset = scene(veil("fire", "#604020", R"("additive": 1, "opacity": 1, "size": 1.6, "rotation": 30)"));
    preset.layers[0].sprites()->spawn.burst = flames;
    return std::pair(draw(preset, 1, {.size = {256, 256}, .draft = true}), draw(preset, 1, {{256, 256}}));
  };
  const auto largest_step = [](const std::pair<Image, Image>& both) {
    int largest = 0;
    for (size_t i = 0; i < both.first.pixels.size(); ++i)
      largest = std::max(largest, std::abs(both.first.pixels[i].r - both.second.pixels[i].r));
    return largest;
  };
  EXPECT_LE(largest_step(pictures_of(1)), 1);
  const auto pile = pictures_of(8);
  EXPECT_GT(largest_step(pile), 1);
  EXPECT_TRUE(is_near(pile.first.at(128, 128), pile.second.at(128, 128), 1));
  EXPECT_NEAR(brightness(pile.first), brightness(pile.second), 0.02 * brightness(pile.second));
}

TEST_F(Drafted, ABodyShowsItsNearSideHoweverItIsWound) {
  // The Balrog's triangles wind clockwise.
  for (const char* mesh : {"logs", "balrog"}) {
    const Preset preset = scene(fmt::format(R"({{"type": "sprites", "spawn": {{"per_step": 0}},
        "body": {{"draw": "solid", "color": "#FFFFFF", "cracks": 0, "grain": 0}},
        "emitter": {{"shape": "mesh", "file": "builtin:{}", "fit": 1.8, "position": [0, -0.5, 0]}}}})",
                                            mesh),
                                R"("sun": {"strength": 1, "azimuth": 20, "elevation": 20})");
    const Image whole = draw(preset, 1, {{256, 256}});
    EXPECT_LT(difference(draw(preset, 1, {.size = {256, 256}, .draft = true}), whole),
              difference(Image(256, 256, whole.at(0, 0)), whole) / 5)
        << mesh;
  }
}

/// Each face has vertices of its own.
void add_tetrahedron(Mesh& mesh, vec3 corner, bool inside_out) {
  const std::array points{vec3(0), vec3(1, 0, 0), vec3(0, 1, 0), vec3(0, 0, 1)};
  for (const Triangle& face : {Triangle{0, 2, 1}, Triangle{0, 1, 3}, Triangle{0, 3, 2}, Triangle{1, 2, 3}}) {
    const auto first = static_cast<uint32_t>(mesh.vertices.size());
    for (const uint32_t index : face) mesh.vertices.push_back({corner + points[index]});
    mesh.triangles.push_back({first, first + (inside_out ? 2 : 1), first + (inside_out ? 1 : 2)});
  }
}

ClosedFirst sorted_triangles(const Mesh& mesh) {
  Pose pose;
  for (const MeshVertex& vertex : mesh.vertices) pose.positions.push_back(vertex.position);
  return closed_pieces_first(mesh, pose);
}

TEST(ClosedMesh, ClosedPiecesComeFirstAndFaceOutwards) {
  Mesh mesh;
  add_tetrahedron(mesh, vec3(5), false);
  mesh.triangles.erase(mesh.triangles.begin());
  const std::vector<Triangle> open = mesh.triangles;
  EXPECT_EQ(sorted_triangles(mesh).closed, 0);
  add_tetrahedron(mesh, vec3(9), false);
  add_tetrahedron(mesh, vec3(-9), true);
  const ClosedFirst sorted = sorted_triangles(mesh);
  ASSERT_EQ(sorted.closed, 8);
  EXPECT_EQ(std::vector(sorted.triangles.begin() + 8, sorted.triangles.end()), open);
  for (size_t i = 0; i < sorted.closed; ++i) {
    const auto corner = [&](size_t k) { return mesh.vertices[sorted.triangles[i][k]].position; };
    const vec3 middle = vec3(i < 4 ? 9 : -9) + 0.25F;
    EXPECT_GT(glm::dot(glm::cross(corner(1) - corner(0), corner(2) - corner(0)), corner(0) - middle), 0) << i;
  }
}

TEST_F(Drafted, ACrowdLosesOnlyWhatABodyHides) {
  const Preset preset =
      scene(R"({"type": "sprites", "role": "fire", "size": 0.08, "brightness": 0.1, "softness": 0, "bias": 0,
                "spawn": {"per_step": 0, "burst": 3600}, "capacity": 3600, "opacity_over_life": [[0, 1]],
                "emitter": {"shape": "box", "size": [1.6, 1.6, 0], "position": [0, 0, -1]}})",
            R"("colliders": [{"shape": "box", "position": [-1, 0, 0], "size": [2, 4, 0.1], "draw": "holdout"}])");
  const Image draft = draw(preset, 1, {.size = {200, 200}, .draft = true});
  const Image whole = draw(preset, 1, {{200, 200}});
  EXPECT_EQ(brightness(draft, {0, 0}, {98, 200}), brightness(whole, {0, 0}, {98, 200}));
  for (const int x : {101, 104, 150}) {
    const double wanted = brightness(whole, {x, 30}, {2, 140});
    EXPECT_GT(wanted, 2 * brightness(whole, {50, 30}, {2, 140}));
    EXPECT_NEAR(brightness(draft, {x, 30}, {2, 140}), wanted, 0.03 * wanted) << x;
  }
}

TEST_F(Drafted, SkippingWhereNoFireShowsLosesNothing) {
  const std::string turned = R"("rotation": [-180, 180], "spawn": {"burst": 6}, "size": 0.3, "shimmer": 1,
    "emitter": {"shape": "sphere", "radius": 0.8}, "velocity": [1, 1, 1], "spread": 180, "facing": )";
  std::vector presets{gallery_preset("campfire"), gallery_preset("toon-torch"), gallery_preset("projectile")};
  for (const char* facing : {R"("camera")", R"("upright")", R"("motion")", R"("normal")", R"("surface")"})
    presets.push_back(scene(still_layer(turned + facing), R"("backdrop": {"kind": "checker"})"));
  for (size_t i = 0; i < presets.size(); ++i) {
    const int step = i < 3 ? 70 : 2;
    const Image all = draw(presets[i], step, {.size = {301, 170}, .draft = true, .many_pixels = INT_MAX});
    const Image parts = draw(presets[i], step, {.size = {301, 170}, .draft = true, .many_pixels = 0});
    EXPECT_GT(brightness(all), 0.5) << i;
    EXPECT_TRUE(std::ranges::equal(parts.pixels, all.pixels, [](Rgba a, Rgba b) -> bool { return is_near(a, b); }))
        << i;
  }
}

TEST_F(Drafted, KeptGrainGivesTheSamePictureAndFollowsWhatMoves) {
  const RenderOptions options{.size = {240, 135}, .draft = true, .many_pixels = 0};
  const auto fourth_is_as_first = [&](const Preset& preset) {
    Effect effect = effect_of(preset);
    effect.seek(30);
    FrameBuilder builder;
    const Frame& frame = builder.build(effect);
    const Image first = renderer_.render_image(frame, options);
    for (int i = 0; i < 3; ++i) renderer_.render(frame, options);
    return brightness(first) > 1 && difference(renderer_.render_image(frame, options), first) < 0.001;
  };
  EXPECT_TRUE(fourth_is_as_first(gallery_preset("burning-barrel")));
  Preset preset = gallery_preset("campfire");
  EXPECT_TRUE(fourth_is_as_first(preset));
  preset.scene.camera.yaw += 20;
  EXPECT_TRUE(fourth_is_as_first(preset));
  preset.scene.ground.radius *= 2;
  EXPECT_TRUE(fourth_is_as_first(preset));
  preset.layers[3].body()->crack_size *= 2;
  EXPECT_TRUE(fourth_is_as_first(preset));
  preset.layers[3].sprites()->emitter.placement.position.x += 0.2F;
  EXPECT_TRUE(fourth_is_as_first(preset));
}

TEST_F(Drafted, ARoughFloorReflectsAShareOfACrowdAsBrightlyAsAll) {
  Preset preset =
      scene(R"({"type": "sprites", "role": "fire", "size": 0.08, "brightness": 0.02, "light": 0,
                            "spawn": {"per_step": 0, "burst": 40000}, "capacity": 40000, "opacity_over_life": [[0, 1]],
                            "emitter": {"shape": "box", "size": [1.6, 0.6, 0], "position": [0, 0.5, 0]}})",
            R"("ground": {"visible": true, "color": "#000000", "reflection": 1, "roughness": 0.3, "radius": 30})");
  preset.scene.camera.pitch = 10;
  const double all = brightness(draw(preset, 1, {{128, 128}}), {0, 70}, {128, 58});
  EXPECT_GT(all, 5);
  EXPECT_NEAR(brightness(draw(preset, 1, {.size = {128, 128}, .draft = true}), {0, 70}, {128, 58}), all, 0.04 * all);
}

TEST_F(Rendering, AStillHoldsOnlyTheFramesItShowsAndLooksTheSame) {
  Effect effect = effect_of(gallery_preset("campfire"));
  effect.seek(200);
  FrameBuilder builder;
  const Frame& whole = builder.build(effect);
  const StillFrame still(whole);
  const auto& flames = std::get<SpriteDraw>(still.frame.layers[2]);
  EXPECT_LE(flames.clip->frames.size(), 2 * flames.sprites.size());
  EXPECT_EQ(renderer_.render_image(still.frame, {{160, 90}}), renderer_.render_image(whole, {{160, 90}}));
}

TEST_F(Rendering, UniformsGiveTheSamePictureWhicheverWayTheyCome) {
  for (const char* name : {"burning-barrel", "ground-explosion", "toon-explosion", "fire-card"}) {
    const Preset preset = gallery_preset(name);
    const Image plain = draw(preset, 60, {.size = {160, 90}, .many_pixels = INT_MAX});
    EXPECT_GT(brightness(plain), 0) << name;
    EXPECT_LT(difference(draw(preset, 60, {.size = {160, 90}, .many_pixels = 0}), plain), 0.01) << name;
  }
}

}  // namespace
}  // namespace fw::test
