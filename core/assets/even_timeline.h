// Pictures that each have their own duration, as frames at one rate.
#pragma once

#include <vector>

namespace fw {

struct EvenTimeline {
  double fps = 0;
  std::vector<int> pictures;  ///< The one that each frame shows. None is left out, and a long one is repeated.
};

/// `durations` are seconds above 0, and there is at least one.
EvenTimeline even_timeline(const std::vector<double>& durations);

}  // namespace fw
