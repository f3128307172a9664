#include "authoring/footage/survey.h"

namespace fw {
namespace {

constexpr float kLongestSide = 256;
constexpr size_t kRunFrames = 400;
constexpr size_t kOverallFrames = 256;

double flicker_between(const Image& a, const Image& b) {
  int64_t sum = 0;
  for (size_t i = 0; i < a.pixels.size(); i += 3) {
    const int change = a.pixels[i].g - b.pixels[i].g;
    sum += int64_t{change} * change * std::max(a.pixels[i].r, b.pixels[i].r);
  }
  return std::sqrt(static_cast<double>(sum));  // The root keeps one cut from outweighing a steady fire.
}

class Collector {
 public:
  Collector(Survey& survey, int first) : survey_(survey) { survey.overall.first = run_.first = first; }

  void add(Image frame) {
    survey_.has_alpha = survey_.has_alpha || std::ranges::any_of(frame.pixels, [](Rgba c) { return c.a < 240; });
    keep_overall(frame);
    if (!run_.frames.empty()) score_ += flicker_between(run_.frames.back(), frame);
    run_.frames.push_back(std::move(frame));
    // A sheet is used whole.
    if (run_.frames.size() == kRunFrames && !survey_.is_sheet) end_run();
    ++seen_;
  }

  void end_run() {
    const int next = run_.first + static_cast<int>(run_.frames.size());
    if (score_ > best_score_) survey_.liveliest = std::move(run_);
    best_score_ = std::max(best_score_, score_);
    run_ = {next, 1, {}};
    score_ = 0;
  }

  int seen() const { return seen_; }

 private:
  void keep_overall(const Image& frame) {
    Sampling& overall = survey_.overall;
    if (seen_ % overall.stride != 0) return;
    if (overall.frames.size() == kOverallFrames && !survey_.is_sheet) {
      for (size_t i = 1; i < kOverallFrames / 2; ++i) overall.frames[i] = std::move(overall.frames[2 * i]);
      overall.frames.resize(kOverallFrames / 2);
      overall.stride *= 2;
    }
    overall.frames.push_back(frame);
  }

  Survey& survey_;
  Sampling run_;
  double score_ = 0;
  double best_score_ = -1;
  int seen_ = 0;
};

}  // namespace

Survey survey_footage(const Footage& footage, float in, float out, const Progress& progress) {
  const int first = nearest_int(in * footage.fps);
  if (out > 0 && out <= in) fail("the out point, {} s, must come after the in point, {} s", out, in);
  if (footage.frames > 0 && first >= footage.frames) {
    fail("the in point, {} s, lies past the end at {:.2f} s", in, footage.frames / footage.fps);
  }
  const int count = out > 0 ? std::max(nearest_int(out * footage.fps) - first, 1) : 0;
  const int expected = std::max(count > 0 ? count : footage.frames - first, 1);
  const float scale = std::min(kLongestSide / static_cast<float>(std::max(footage.size.x, footage.size.y)), 1.0F);
  Survey survey{footage.size, footage.fps, footage.is_sheet};
  Collector collector(survey, first);
  footage.read({first, count, {0, 0, footage.size}, glm::max(ivec2(vec2(footage.size) * scale + 0.5F), 1)},
               [&](Image frame) {
                 report(progress, std::min(static_cast<double>(collector.seen()) / expected, 1.0));
                 collector.add(std::move(frame));
               });
  if (collector.seen() == 0) fail("the file holds no picture");
  collector.end_run();
  survey.frames = collector.seen();
  return survey;
}

}  // namespace fw
