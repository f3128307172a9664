#include "authoring/footage/import.h"

#include <numeric>

#include "authoring/clips/flow.h"
#include "authoring/clips/sheet_builder.h"

namespace fw {
namespace {

Image keyed(const Image& frame, const ImportPlan& plan, ivec2 source_size) {
  return straightened(key_frame(frame, plan.matte, plan.box, source_size));
}

/// Turns the frames that follow the loop's end into its first ones.
void close_seam(std::vector<Image>& frames, int overlap) {
  const size_t length = frames.size() - overlap;
  for (int i = 0; i < overlap; ++i) {
    const float share = static_cast<float>(i + 1) / static_cast<float>(overlap + 1);
    frames[i] = straightened(slide_between(premultiplied(frames[length + i]), premultiplied(frames[i]), share));
  }
  frames.resize(length);
}

/// The edges fade last, since closing the seam may slide flame up to them.
void finish(std::vector<Image>& frames, const ImportPlan& plan) {
  close_seam(frames, plan.overlap);
  for (Image& frame : frames) {
    FloatImage faded = premultiplied(frame);
    fade_edges(faded, plan.edge_fade, plan.hue);
    // Blending two hues gives less than their alphas, which would show as a dark speck.
    for (vec4& pixel : faded.pixels) pixel.a = plan.matte.plate.empty() ? pixel.a : max_of(vec3(pixel));
    frame = straightened(faded);
  }
}

}  // namespace

std::vector<Image> preview_import(const Survey& survey, const ImportPlan& plan) {
  constexpr float kLongestSide = 160;
  const vec2 cell(plan.cell);
  const ivec2 size = glm::max(ivec2(cell * std::min(kLongestSide / std::max(cell.x, cell.y), 1.0F)), 1);
  std::vector<Image> frames;
  for (const int index : plan.picks) {
    const Image part = part_of(plan.sampling->frames[index], plan.box, survey.source_size, size);
    frames.push_back(keyed(part, plan, survey.source_size));
  }
  finish(frames, plan);
  return frames;
}

Sheet finish_import(const Footage& footage, const ImportPlan& plan, bool motion_vectors, const Progress& progress) {
  const std::vector<int>& wanted = plan.source_frames;
  int stride = 0;
  for (const int frame : wanted) stride = std::gcd(stride, frame - wanted.front());
  stride = std::max(stride, 1);
  int index = wanted.front();
  std::vector<Image> frames;
  footage.read({index, (wanted.back() - index) / stride + 1, plan.box, plan.cell, stride}, [&](const Image& frame) {
    report(progress, 0.8 * static_cast<double>(frames.size()) / static_cast<double>(wanted.size()));
    while (frames.size() < wanted.size() && wanted[frames.size()] == index)
      frames.push_back(keyed(frame, plan, footage.size));
    index += stride;
  });
  if (frames.empty()) fail("the file holds no picture at the chosen frames");
  // A seek near the end of a video may give a frame fewer than reading it through did.
  frames.resize(plan.picks.size(), Image(frames.back()));
  finish(frames, plan);
  return build_sheet(frames, plan.info, motion_vectors, stage(progress, 0.8, 1));
}

Sheet import_clip(const Footage& footage, const ImportSettings& settings, Warnings& warnings,
                  const Progress& progress) {
  const Survey survey = survey_footage(footage, settings.in, settings.out, stage(progress, 0, 0.7));
  const ImportPlan plan = plan_import(survey, settings);
  for (const Warnings& notes : {footage.notes, plan.notes}) warnings.insert(warnings.end(), notes.begin(), notes.end());
  return finish_import(footage, plan, settings.motion_vectors, stage(progress, 0.7, 1));
}

Sheet import_clip(const fs::path& source, const ImportSettings& settings, Warnings& warnings,
                  const Progress& progress) {
  return naming(source.string(),
                [&] { return import_clip(*open_footage(source, settings.source), settings, warnings, progress); });
}

}  // namespace fw
