// From frames to a sheet, and to the sheet of their motion vectors.
#pragma once

#include <span>

#include "core/assets/clip.h"
#include "core/base/error.h"

namespace fw {

/// `frames` have straight alpha, or with a peak are coded light. The grid, the frame count and the motion scale of
/// `info` are filled in here.
Sheet build_sheet(const std::vector<Image>& frames, ClipInfo info, bool motion_vectors, const Progress& progress = {},
                  std::span<const FloatImage> gas_motion = {});

/// Forward motion in red and green, from 0 to 1 with one half at rest, in cells of size `cell` on the grid of `info`,
/// whose motion scale is filled in. Where gas shows, its own velocity is used, and elsewhere the optical flow.
/// `gas_motion` is empty, or has a picture of `motion_size` for each frame, as `Output::kGasMotion` gives it but for
/// the time of a frame.
FloatImage motion_sheet(const std::vector<Image>& frames, ClipInfo& info, ivec2 cell, const Progress& progress,
                        std::span<const FloatImage> gas_motion = {});
inline ivec2 motion_size(ivec2 frame) { return glm::max(frame / 4, 4); }
/// Rest is 128, or 32768.
Image motion_bytes(const FloatImage& motion);
Raster<glm::u16vec3> motion_words(const FloatImage& motion);

}  // namespace fw
