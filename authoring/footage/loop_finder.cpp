#include "authoring/footage/loop_finder.h"

#include <numeric>

namespace fw {

void Likeness::add(const FloatImage& frame) {
  constexpr ivec2 kSignatureSize(20, 28);
  const Raster<float> tones = map_pixels(resize(frame, kSignatureSize), [](vec4 c) { return (c.g + c.a) / 2; });
  energies_.push_back(
      std::sqrt(std::inner_product(tones.pixels.begin(), tones.pixels.end(), tones.pixels.begin(), 0.0F)));
  signatures_.push_back(tones.pixels);
}

float Likeness::distance(int a, int b) const {
  return std::sqrt(std::transform_reduce(signatures_[a].begin(), signatures_[a].end(), signatures_[b].begin(), 0.0F,
                                         std::plus(), [](float x, float y) { return (x - y) * (x - y); }));
}

std::vector<bool> held_frames(const Likeness& frames) {
  constexpr int kShortestHold = 6;
  /// Against a lively step. A codec's noise moves even a frozen picture a little.
  constexpr float kStillBelow = 0.03F;
  std::vector<float> steps(frames.count(), 0);
  for (int i = 1; i < frames.count(); ++i) steps[i] = frames.distance(i - 1, i);
  std::vector<float> moving = steps;
  std::erase(moving, 0.0F);
  std::ranges::sort(moving);
  const float still = moving.empty() ? 0 : moving[moving.size() * 9 / 10] * kStillBelow;

  std::vector<bool> held(frames.count());
  for (int i = 1, run = 0; i < frames.count(); ++i) {
    run = steps[i] <= still && frames.energy(i) > 0 ? run + 1 : 0;
    if (run == kShortestHold) std::fill_n(held.begin() + i + 1 - run, run, true);
    held[i] = run >= kShortestHold;
  }
  return held;
}

bool loops_already(const Likeness& frames) {
  float total = 0;
  for (int i = 1; i < frames.count(); ++i) total += frames.distance(i - 1, i);
  const auto steps = static_cast<float>(std::ranges::count(held_frames(frames), false) - 1);
  return frames.distance(frames.count() - 1, 0) * steps <= 1.25F * total;
}

bool comes_and_goes(const Likeness& frames) {
  float most = 0;
  for (int i = 0; i < frames.count(); ++i) most = std::max(most, frames.energy(i));
  return std::min(frames.energy(0), frames.energy(frames.count() - 1)) < 0.1F * most;
}

Loop best_loop(const Likeness& frames, const std::vector<int>& lengths) {
  const int longest = std::ranges::max(lengths);
  const std::vector<bool> held = held_frames(frames);
  Loop best;
  float least = 1e30F;
  for (const int length : lengths) {
    const int overlap = std::min({length / 4 + 1, 10, frames.count() - length, length});
    std::vector<float> gaps(frames.count() - length);
    for (int i = 0; i + length < frames.count(); ++i) gaps[i] = frames.distance(i, i + length);
    for (int first = 0; first + length + overlap <= frames.count(); ++first) {
      // Against the flame's own size, so that a stretch without flame does not win.
      float energy = 1e-6F;
      for (int i = 0; i < overlap; ++i) energy += frames.energy(first + i);
      const float gap = (std::accumulate(&gaps[first], &gaps[first] + overlap, 0.0F) + 1e-3F) / energy;
      // A stretch that stands still would close perfectly, and is no fire.
      const auto still =
          static_cast<float>(std::count(held.begin() + first, held.begin() + first + length + overlap, true));
      // A short loop is easier to close and quicker to be noticed.
      const float cost = (gap + 0.01F + still) / std::sqrt(energy / static_cast<float>(overlap)) *
                         std::sqrt(static_cast<float>(longest) / static_cast<float>(length));
      if (cost >= least) continue;
      least = cost;
      best = {first, length, overlap};
    }
  }
  return best;
}

}  // namespace fw
