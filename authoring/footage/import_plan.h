// Every decision of an import, made on the survey's small frames.
#pragma once

#include "authoring/footage/import_settings.h"
#include "authoring/footage/matte.h"
#include "authoring/footage/survey.h"
#include "core/assets/sidecar.h"

namespace fw {

struct ImportPlan {
  const Sampling* sampling = nullptr;  ///< One of the survey's.
  std::vector<int> picks;              ///< Its frames that make the clip, in order, and after them the overlap.
  std::vector<int> source_frames;      ///< The same in the source, of which the sampling may hold too few.
  int overlap = 0;
  Matte matte;  ///< Its plate is empty if the source's own alpha is kept.
  ivec4 box{0};
  vec4 edge_fade{0};
  vec3 hue{1};  ///< The mean colour of what is not overexposed, with its brightest channel at 1.
  ivec2 cell{0};
  ClipInfo info;
  Warnings notes;
  bool may_keep_light = false;
};

/// Throws if the footage shows no flame, or if a setting does not suit it.
ImportPlan plan_import(const Survey& survey, const ImportSettings& settings);

/// Keys one frame of the plan's box. `source_size` is the whole source's.
FloatImage key_frame(const Image& frame, const Matte& matte, ivec4 box, ivec2 source_size);

/// The part of a small frame that a box in the source's pixels covers, at `size`.
Image part_of(const Image& small, ivec4 box, ivec2 source_size, ivec2 size);

}  // namespace fw
