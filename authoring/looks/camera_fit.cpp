// A compass search: each value is tried a step up and down, and the steps are halved when none helps.
#include "authoring/looks/camera_fit.h"

namespace fw {
namespace {

constexpr int kMostTrials = 110;
constexpr int kHalvings = 3;
/// A value that hardly shows in the reference stays as it was.
constexpr float kLeastGain = 0.002F;

/// Exposure changes the rest of the scene too, which the fit does not see.
constexpr float kMostStops = 1;

struct Dial {
  float* value;
  float step;
  Range limits;
  double unit;  ///< It is rounded to this, for the artist to read.
};

}  // namespace

SceneSettings fit_camera(SceneSettings scene, const std::function<float(const SceneSettings&)>& distance) {
  scene.tone_map = ToneMap::kCamera;
  Sensor& sensor = scene.sensor;
  // Past these ranges the numbers may come nearer, but the rest of the scene takes on a cast.
  const std::array dials{
      Dial{&scene.exposure, 0.5F, glm::clamp(scene.exposure + Range(-kMostStops, kMostStops), -16.0F, 16.0F), 0.05},
      Dial{&sensor.white_balance, 1200, {4200, 12000}, 50},
      Dial{&sensor.saturation, 0.2F, {0.75F, 1.35F}, 0.01},
      Dial{&sensor.tint, 0.2F, {-0.1F, 0.4F}, 0.05},
      Dial{&sensor.knee, 0.5F, {0, 1}, 0.05},
      Dial{&sensor.toe, 0.4F, {0, 1}, 0.05},
      Dial{&sensor.halation, 0.8F, {0, 3}, 0.1},
      Dial{&sensor.shutter, 16, {0, 33}, 1}};
  float best = distance(scene);
  int trials = 0;
  const auto improves = [&](const Dial& dial, float step) {
    const float before = *dial.value;
    *dial.value = std::clamp(static_cast<float>(std::round((before + step) / dial.unit) * dial.unit), dial.limits.x,
                             dial.limits.y);
    const float found = *dial.value != before && ++trials <= kMostTrials ? distance(scene) : best;
    if (found > best - kLeastGain) {
      *dial.value = before;
      return false;
    }
    best = found;
    return true;
  };
  for (int halvings = 0; halvings <= kHalvings;) {
    bool moved = false;
    for (const Dial& dial : dials) {
      const float step = dial.step / static_cast<float>(1 << halvings);
      moved = improves(dial, step) || improves(dial, -step) || moved;
    }
    halvings += moved ? 0 : 1;
  }
  return scene;
}

}  // namespace fw
