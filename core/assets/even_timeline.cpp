#include "core/assets/even_timeline.h"

#include <algorithm>
#include <numeric>

#include "core/base/math.h"

namespace fw {
namespace {

/// The longest frame of which nearly every duration is a whole number, or else the shortest duration. A few odd ones
/// among many have no say.
double common_tick(std::vector<double> durations) {
  constexpr int kMostParts = 3;
  constexpr double kWorstError = 0.13;
  constexpr size_t kOneOddIn = 40;
  std::sort(durations.begin(), durations.end());
  const size_t odd_ones = durations.size() / kOneOddIn;
  for (int parts = 1; parts <= kMostParts; ++parts) {
    const double tick = durations[odd_ones] / parts;
    const auto misfits = std::count_if(durations.begin(), durations.end(), [&](double duration) {
      return std::abs(duration - std::round(duration / tick) * tick) > kWorstError * duration;
    });
    if (static_cast<size_t>(misfits) <= 2 * odd_ones) return tick;
  }
  return durations[odd_ones];
}

}  // namespace

EvenTimeline even_timeline(const std::vector<double>& durations) {
  // A GIF of 30 frames a second has delays of 30 and 40 ms, and a phone's clock wanders as much.
  constexpr double kJitter = 1.4;
  // One picture that is held for long must not swamp the others with its copies.
  constexpr double kMostFramesAPicture = 4;
  constexpr double kFewFrames = 96;
  const double total = std::accumulate(durations.begin(), durations.end(), 0.0);
  const auto [shortest, longest] = std::minmax_element(durations.begin(), durations.end());
  const bool steady = *longest <= *shortest * kJitter;
  const double most_frames = std::max(static_cast<double>(durations.size()) * kMostFramesAPicture, kFewFrames);
  const double tick = std::max(common_tick(durations), total / most_frames);
  EvenTimeline timeline;
  for (size_t i = 0; i < durations.size(); ++i)
    timeline.pictures.insert(timeline.pictures.end(), steady ? 1 : std::max(nearest_int(durations[i] / tick), 1),
                             static_cast<int>(i));
  timeline.fps = static_cast<double>(timeline.pictures.size()) / total;
  return timeline;
}

}  // namespace fw
