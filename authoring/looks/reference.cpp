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

/// The source's frame at which the brightest stretch of `length` frames starts.
int brightest_stretch(const Sampling& sampling, int length) {
  std::vector<double> light_before{0};
  for (const Image& frame : sampling.frames) {
    double light = light_before.back();
    for (const Rgba c : frame.pixels) light += std::max({c.r, c.g, c.b}) * c.a;
    light_before.push_back(light);
  }
  const auto span = static_cast<size_t>(length / sampling.stride);
  const auto light_from = [&](size_t first) { return light_before[first + span] - light_before[first]; };
  size_t best = 0;
  for (size_t first = 1; first + span < light_before.size(); ++first) {
    if (light_from(first) > light_from(best)) best = first;
  }
  return sampling.first + static_cast<int>(best) * sampling.stride;
}

/// Against a lit background a key thins and darkens the orange tongues, which carry the colour. So what it keeps for
/// the most part, and what flares up in colour over the still background, is put back as it was filmed.
void restore_colors(std::vector<FloatImage>& keyed, const std::vector<Image>& filmed) {
  constexpr float kMostlyKept = 0.6F;
  constexpr float kFlare = 0.3F;
  std::vector<float> levels(filmed.size());
  for (size_t p = 0; p < filmed.at(0).pixels.size(); ++p) {
    const auto color_in = [&](size_t frame) { return premultiply(to_floats(filmed[frame].pixels[p])); };
    for (size_t i = 0; i < filmed.size(); ++i) levels[i] = max_of(vec3(color_in(i)));
    const float still = std::ranges::min(levels);
    for (size_t i = 0; i < filmed.size(); ++i) {
      vec4& pixel = keyed[i].pixels[p];
      const vec4 color = color_in(i);
      const bool flares = levels[i] > std::max(still, std::min({color.r, color.g, color.b})) + kFlare;
      if (flares || max_of(vec3(pixel)) > kMostlyKept) pixel = color;
    }
  }
}

/// The flame alone.
std::vector<FloatImage> read_moving(const Footage& footage, Reference& reference, const Progress& progress) {
  const float out = footage.frames > footage.fps * kSurveyedSeconds ? kSurveyedSeconds : 0;
  const Survey survey = survey_footage(footage, 0, out, stage(progress, 0, 0.7));
  const ImportPlan plan = plan_import(survey, {.loop = LoopChoice::kOnce});
  const int stride = std::max(nearest_int(footage.fps * kTraitSeconds), 1);
  // Footage is restless in fits, so more of it is taken than of a preset.
  constexpr int kCount = 4 * kTraitFrames;
  FrameRequest request{brightest_stretch(survey.overall, kCount * stride),
                       kCount,
                       {0, 0, footage.size},
                       shrunk(footage.size, kShownSide),
                       stride};
  footage.read(request, [&](Image frame) {
    report(progress, 0.8);
    reference.pictures.push_back(std::move(frame));
  });
  reference.flame_at = static_cast<float>(2 * plan.box.x + plan.box.z) / static_cast<float>(2 * footage.size.x);
  request.box = plan.box;
  request.size = shrunk({plan.box.z, plan.box.w}, kMeasuredSide);
  std::vector<FloatImage> frames;
  std::vector<Image> filmed;
  footage.read(request, [&](Image frame) {
    report(progress, 0.9);
    frames.push_back(key_frame(frame, plan.matte, plan.box, footage.size));
    filmed.push_back(std::move(frame));
  });
  restore_colors(frames, filmed);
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
