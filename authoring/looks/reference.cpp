#include "authoring/looks/reference.h"

#include "authoring/footage/import_plan.h"

namespace fw {
namespace {

constexpr float kShownSide = 480;
constexpr float kMeasuredSide = 128;
/// Only the start of long footage is searched for the flame.
constexpr float kSurveyedSeconds = 20;

ivec2 shrunk(ivec2 size, float side) {
  return glm::max(ivec2(vec2(size) * std::min(side / static_cast<float>(std::max(size.x, size.y)), 1.0F)), 1);
}

/// The flame alone, as an import would key it.
std::vector<FloatImage> read_moving(const Footage& footage, Reference& reference, const Progress& progress) {
  const float out = footage.frames > footage.fps * kSurveyedSeconds ? kSurveyedSeconds : 0;
  const Survey survey = survey_footage(footage, 0, out, stage(progress, 0, 0.7));
  const ImportPlan plan = plan_import(survey, {.loop = LoopChoice::kOnce});
  const int stride = std::max(nearest_int(footage.fps * kTraitSeconds), 1);
  // Footage is restless in fits, so more of it is taken than of a preset.
  FrameRequest request{
      survey.liveliest.first, 4 * kTraitFrames, {0, 0, footage.size}, shrunk(footage.size, kShownSide), stride};
  footage.read(request, [&](Image frame) {
    report(progress, 0.8);
    reference.pictures.push_back(std::move(frame));
  });
  reference.flame_at = static_cast<float>(2 * plan.box.x + plan.box.z) / static_cast<float>(2 * footage.size.x);
  request.box = plan.box;
  request.size = shrunk({plan.box.z, plan.box.w}, kMeasuredSide);
  std::vector<FloatImage> frames;
  footage.read(request, [&](const Image& frame) {
    report(progress, 0.9);
    frames.push_back(key_frame(frame, plan.matte, plan.box, footage.size));
  });
  return frames;
}

}  // namespace

Reference measure_reference(const Footage& footage, const Progress& progress) {
  Reference reference;
  std::vector<FloatImage> frames;
  if (footage.frames == 1) {
    footage.read({0, 1, {0, 0, footage.size}, shrunk(footage.size, kShownSide)},
                 [&](Image frame) { reference.pictures.push_back(std::move(frame)); });
    frames.push_back(premultiplied(reference.pictures.at(0)));
  } else {
    frames = read_moving(footage, reference, progress);
  }
  const std::optional<Traits> traits = measure_flame(frames, frames.size() > 1);
  if (!traits) fail("no flame stands out from the background");
  reference.traits = *traits;
  return reference;
}

Reference load_reference(const fs::path& path, const Progress& progress) {
  return naming(path.string(), [&] { return measure_reference(*open_footage(path), progress); });
}

}  // namespace fw
