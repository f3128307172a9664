#include "authoring/presets/documents.h"
#include "core/preset/preset_json.h"
#include "tests/ui/driven_studio.h"
#include "ui/document/layer_edits.h"

namespace fw::test {
namespace {

class ActingStudio : public DrivenStudio {
 protected:
  void add(const std::string& submenu, const std::string& item) {
    click("Add a layer");
    if (!submenu.empty()) click("menu " + submenu);
    click("menu " + item);
  }

  void pause_at(int step) {
    studio().player.set_playing(false);
    studio().player.seek(step);
    frames();
  }
};

TEST_F(ActingStudio, BuildsAProjectileWhoseBurstFollowsItsWall) {
  open({});
  add("", "Shot");
  add("Collider", "Wall or box");
  for (const char* child : {"menu Add flame trail", "menu Add burst on hit"}) {
    click(at("layer Shot"), 1);
    click(child);
  }
  ASSERT_EQ(preset().layers.size(), 3);
  EXPECT_GT(at("layer Burst on hit").y, at("layer Shot").y);
  pause_at(55);
  const auto burst_gap = [&] {
    const ColliderSettings& wall = preset().colliders[0];
    return glm::dot(wall.position - origins(studio().player.effect(), 2).at(0), rotation_matrix(wall.rotation)[0]) -
           wall.size.x / 2;
  };
  EXPECT_NEAR(burst_gap(), 0, 0.002);

  click("collider Wall");
  const float before = preset().colliders[0].position.x;
  drag(at("handle 0"), at("handle 0") - vec2(100, 0));
  EXPECT_LT(preset().colliders[0].position.x, before - 0.3F);
  EXPECT_NEAR(burst_gap(), 0, 0.002);
  EXPECT_EQ(studio().document.undo_label(), "Position of Wall");
  click("layer Shot");
  keys({GLFW_KEY_DELETE});
  EXPECT_TRUE(preset().layers.empty());
}

TEST_F(ActingStudio, SetsKeyframesByTheDiamondAndEditsThemInTheTimeline) {
  pause_at(0);
  click("key opacity");
  pause_at(120);
  click("opacity[0]");
  enter("0.25");
  const auto track = [&] { return preset().layers[0].tracks.at(0); };
  EXPECT_EQ(track().keys, (std::vector<Key>{{0, {1, 0, 0}}, {2, {0.25F, 0, 0}}}));
  EXPECT_EQ(sprites().look.opacity, 1);

  drag(at("track opacity", {2.0F / 6, 0.5F}), at("track opacity", {0.5F, 0.5F}));
  EXPECT_NEAR(track().keys[1].seconds, 3, 0.05);
  click(at("track opacity", {0.8F, 0.5F}), 1);
  click("menu Smooth");
  EXPECT_EQ(track().ease, Ease::kSmooth);
  click(at("key opacity"), 1);
  EXPECT_TRUE(preset().layers[0].tracks.empty());
  control(GLFW_KEY_Z);
  EXPECT_EQ(track().keys.size(), 2);

  click(at("track opacity", {0.5F, 0.5F}));
  keys({GLFW_KEY_DELETE});
  keys({GLFW_KEY_DELETE});
  ASSERT_EQ(preset().layers.size(), 1);
  EXPECT_EQ(track().keys.size(), 1);
}

TEST_F(ActingStudio, TurningACameraThatHasATrackSetsAKeyframe) {
  open(preset_of(still_layer(""), R"("tracks": {"/camera/yaw": {"keys": [[0, 10]]}})"));
  pause_at(60);
  drag(at("viewport"), at("viewport") - vec2(100, 0));
  const Track& track = preset().tracks.at(0);
  ASSERT_EQ(track.keys.size(), 2);
  EXPECT_EQ(track.keys[1].seconds, 1);
  EXPECT_GT(track.keys[1].value.x, 20);
  EXPECT_EQ(preset().scene.camera.yaw, 0);
}

TEST_F(ActingStudio, DeletingAColliderLeavesTheOthersTheirTracks) {
  open(preset_of(still_layer(""), R"("colliders": [{"name": "A"}, {"name": "B"}],
    "tracks": {"/colliders/0/grain": {"keys": [[0, 0]]}, "/colliders/1/size": {"keys": [[0, [1, 2, 3]]]}})"));
  click("collider A");
  keys({GLFW_KEY_DELETE});
  ASSERT_EQ(preset().tracks.size(), 1);
  EXPECT_EQ(preset().tracks[0].row, "colliders/0/size");
}

TEST_F(ActingStudio, MovesAddsAndDeletesThePointsOfASpline) {
  open(preset_of(still_layer(R"("emitter": {"path": {"shape": "spline", "points": [[-1, 0, 0], [1, 0, 0]]}})")));
  const Places& points = sprites().emitter.placement.path_points;
  const vec2 middle = (at("spline point 0") + at("spline point 1")) / 2.0F;
  drag(middle, middle - vec2(0, 100));
  ASSERT_EQ(points.size(), 3);
  EXPECT_NEAR(points[1].x, 0, 0.02);
  EXPECT_GT(points[1].y, 0.3);
  EXPECT_EQ(preset().scene.camera, Camera());
  click(at("spline point 0"), 1);
  EXPECT_EQ(points.size(), 2);
}

TEST_F(ActingStudio, AClickLightsAMeshForAllTheLayersOnIt) {
  folder_.write("wall.obj", std::string("v -1 0 0\nv 1 0 0\nv 1 2 0\nv -1 2 0\nf 1 2 3 4\n"));
  const std::string emitter =
      R"("spawn": {"per_step": 9}, "emitter": {"shape": "mesh", "file": "wall.obj", "scale": [2, 2, 2]})";
  open(preset_of(still_layer(R"("name": "A", )" + emitter) + "," +
                 still_layer(R"("name": "B", "body": {"draw": "solid"}, )" + emitter)));
  keys({GLFW_KEY_L});
  click("viewport");
  const BurnSettings& burn = preset().layers[1].sprites()->emitter.burn;
  ASSERT_EQ(burn.from.size(), 1);
  EXPECT_LT(glm::distance(burn.from[0], Camera().target / 2.0F), 0.01);
  EXPECT_EQ(preset().layers[0].sprites()->emitter.shape_from, "B");
  pause_at(60);
  EXPECT_EQ(
      share_where(origins(studio().player.effect(), 0), [](vec3 p) { return glm::distance(p, Camera().target) < 2; }),
      1);

  Preset without_owner = preset();
  delete_layer(without_owner, 1);
  EXPECT_EQ(without_owner.layers[0].sprites()->emitter.burn, burn);
  control(GLFW_KEY_Z);
  EXPECT_EQ(preset().layers[0].sprites()->emitter.shape_from, "");
}

}  // namespace
}  // namespace fw::test
