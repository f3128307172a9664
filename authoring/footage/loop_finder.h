// Finds the stretch of footage that comes nearest to repeating.
#pragma once

#include <vector>

#include "core/base/image.h"

namespace fw {

struct Loop {
  int first = 0;
  int length = 0;
  int overlap = 0;  ///< The frames after its end that are blended into its start.
};

/// Frames reduced to a few numbers each, and the distances between them.
class Likeness {
 public:
  void add(const FloatImage& frame);

  int count() const { return static_cast<int>(signatures_.size()); }
  float distance(int a, int b) const;
  /// How much a frame shows.
  float energy(int frame) const { return energies_[frame]; }

 private:
  std::vector<std::vector<float>> signatures_;
  std::vector<float> energies_;
};

/// True for each frame that repeats the one before it, in a hold that is long enough to be seen.
std::vector<bool> held_frames(const Likeness& frames);

/// True if the last frame leads into the first about as well as any frame into its next.
bool loops_already(const Likeness& frames);

/// True if the frames begin or end with next to nothing.
bool comes_and_goes(const Likeness& frames);

/// Each of `lengths` must be less than the number of frames.
Loop best_loop(const Likeness& frames, const std::vector<int>& lengths);

}  // namespace fw
