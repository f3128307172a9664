// Frames of unclipped light on their way into a sheet, whose coding must wait for the brightest of them.
#pragma once

#include <span>

#include "core/assets/clip.h"
#include "core/assets/hdr_coding.h"

namespace fw {

class LightFrames {
 public:
  /// Linear light; alpha is ignored.
  void add(const FloatImage& light);

  float peak() const { return peak_; }
  /// Leaves it empty.
  std::vector<Image> take_coded();

 private:
  std::vector<Raster<uint64_t>> halves_;
  float peak_ = 1;
};

/// Rounds colour as coarsely as its alpha hides, to within two levels of what is shown. The PNG shrinks by a third.
Rgba coarse_color(Rgba pixel);

Image coded_light(const FloatImage& light, const HdrCoding& coding);

/// Gives the sheet, whose grid is set, the levels and the colours of those frames of coded light.
void store_light(std::span<const Image> frames, Sheet& sheet);

}  // namespace fw
