// One streamed pass over footage, which keeps a bounded number of small frames for the decisions that follow.
#pragma once

#include "authoring/footage/footage.h"

namespace fw {

/// Small frames of the source: frame `i` here is frame `first + i * stride` there.
struct Sampling {
  int first = 0;
  int stride = 1;
  std::vector<Image> frames;
};

struct Survey {
  ivec2 source_size{0};
  double fps = 30;
  bool is_sheet = false;
  bool has_alpha = false;
  int frames = 0;      ///< From the in point to the out point.
  Sampling liveliest;  ///< The run of consecutive frames with the most flickering light; all of a short source.
  Sampling overall;    ///< Evenly from the in point to the out point.
};

/// `in` and `out` are seconds; an `out` of 0 is the end.
Survey survey_footage(const Footage& footage, float in, float out, const Progress& progress);

}  // namespace fw
