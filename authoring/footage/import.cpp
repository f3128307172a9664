#include "authoring/footage/import.h"

#include <numeric>

#include "authoring/clips/flow.h"
#include "authoring/clips/sheet_builder.h"
#include "core/assets/hdr_coding.h"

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

std::vector<Image> read_frames(const Footage& footage, const ImportPlan& plan, const Progress& progress) {
  const std::vector<int>& wanted = plan.source_frames;
  int stride = 0;
  for (const int frame : wanted) stride = std::gcd(stride, frame - wanted.front());
  stride = std::max(stride, 1);
  int index = wanted.front();
  std::vector<Image> frames;
  footage.read({index, (wanted.back() - index) / stride + 1, plan.box, plan.cell, stride}, [&](const Image& frame) {
    report(progress, static_cast<double>(frames.size()) / static_cast<double>(wanted.size()));
    while (frames.size() < wanted.size() && wanted[frames.size()] == index) frames.push_back(frame);
    index += stride;
  });
  if (frames.empty()) fail("the file holds no picture at the chosen frames");
  // A seek near the end of a video may give a frame fewer than reading it through did.
  frames.resize(plan.picks.size(), Image(frames.back()));
  return frames;
}

/// The brightest light in the clip's frames; 0 if an ordinary sheet would hold it.
float peak_of(const Footage& footage, const ImportPlan& plan, const Progress& progress) {
  constexpr float kWhite = 1.1F;
  int most = 0;
  for (const Image& frame : read_frames(*footage.open_light(kBrightestLight), plan, progress)) {
    for (const Rgba c : frame.pixels) most = std::max<int>({most, c.a > 0 ? std::max({c.r, c.g, c.b}) : 0});
  }
  const float peak = HdrCoding(kBrightestLight).level_at((static_cast<float>(most) + 0.5F) / 255);
  return peak > kWhite ? std::min(std::ceil(peak), kBrightestLight) : 0;
}

/// The light of `coded`, in the share that the key kept of the same frames as ordinary pictures.
std::vector<Image> light_frames(std::vector<Image> coded, const std::vector<Image>& whole,
                                const std::vector<Image>& kept, const ImportPlan& plan, const HdrCoding& coding) {
  const auto level = [](Rgba c) { return srgb_to_linear(vec3(max_of(vec3(to_floats(c))))).x; };
  for (size_t i = 0; i < coded.size(); ++i) {
    for (size_t p = 0; p < coded[i].pixels.size(); ++p) {
      const vec4 shares = to_floats(coded[i].pixels[p]);
      const Rgba keyed_pixel = kept[i].pixels[p];
      // The source's own alpha is linear, and the key's is of sRGB.
      const float share = plan.matte.plate.empty() ? shares.a
                                                   : level(to_bytes(premultiply(to_floats(keyed_pixel)))) /
                                                         std::max(level(whole[i].pixels[p]), 1e-4F);
      coded[i].pixels[p] =
          coding.pixel(vec3(coding.level_at(shares.r), coding.level_at(shares.g), coding.level_at(shares.b)) *
                       std::min(share, 1.0F));
    }
  }
  close_seam(coded, plan.overlap);
  for (Image& frame : coded) {
    // Coded light is a picture with straight alpha, so it fades as one does, from its dim parts on.
    FloatImage faded = premultiplied(frame);
    fade_edges(faded, plan.edge_fade, plan.hue);
    for (size_t p = 0; p < frame.pixels.size(); ++p) frame.pixels[p].a = to_byte(faded.pixels[p].a);
  }
  return coded;
}

}  // namespace

SheetPasses passes_of(const Footage& footage, const ImportSettings& settings) {
  return {.motion = settings.motion_vectors, .colors = footage.open_light && settings.hdr == KeptRange::kAuto};
}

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
  const std::vector<Image> source = read_frames(footage, plan, stage(progress, 0, 0.6));
  std::vector<Image> frames(source.size());
  std::ranges::transform(source, frames.begin(), [&](const Image& frame) { return keyed(frame, plan, footage.size); });
  ClipInfo info = plan.info;
  if (plan.may_keep_light && footage.open_light) info.peak = peak_of(footage, plan, stage(progress, 0.6, 0.7));
  if (info.peak > 0) {
    frames = light_frames(read_frames(*footage.open_light(info.peak), plan, stage(progress, 0.7, 0.8)), source, frames,
                          plan, HdrCoding(info.peak));
  } else {
    finish(frames, plan);
  }
  return build_sheet(frames, info, motion_vectors, stage(progress, 0.8, 1));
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
