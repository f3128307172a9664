// Frames in a few colours.
#pragma once

#include "authoring/palettes/palette_file.h"

namespace fw {

/// At most `count` colours that suit the frames' solid pixels.
Colors pick_colors(const std::vector<Image>& frames, int count);

struct IndexedFrames {
  Colors colors;  ///< With a clear one last, if any pixel is clear.
  std::vector<GreyImage> frames;
};

/// Each pixel takes the colour that looks nearest. `dither` hides the bands of smooth light with a fixed pattern,
/// which does not crawl from frame to frame.
IndexedFrames index_frames(const std::vector<Image>& frames, Colors colors, bool dither);
/// Makes every pixel solid or clear.
Image hardened(const FloatImage& premultiplied);

}  // namespace fw
