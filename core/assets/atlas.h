// Sheets of other tools whose cells are not an even grid: those with gaps, and TexturePacker's and Aseprite's atlases.
#pragma once

#include <optional>

#include "core/assets/clip.h"
#include "core/base/error.h"

namespace fw {

struct AtlasFrame {
  ivec2 corner{0};      ///< In the sheet.
  ivec2 size{0};        ///< Upright, and trimmed.
  bool turned = false;  ///< It lies a quarter turn clockwise.
  ivec2 offset{0};      ///< Within the untrimmed frame.
};

struct Atlas {
  std::vector<AtlasFrame> frames;  ///< At one rate, so a long picture comes several times.
  ivec2 frame_size{0};
  float fps = 0;  ///< 0 if the file does not say.
  Warnings notes;

  int64_t pixels() const { return static_cast<int64_t>(frames.size()) * frame_size.x * frame_size.y; }
};

/// Nothing unless the sidecar lists frames and gives no grid.
std::optional<Atlas> read_atlas(const Json& sidecar);
/// Makes the sheet's picture, its grid and its rate those of the atlas's frames, whole and upright.
void unpack_atlas(const Atlas& atlas, Sheet& sheet);

/// `margin` pixels lie around the grid, and `spacing` between its cells.
Image without_gaps(const Image& sheet, ivec2 grid, int margin, int spacing);

}  // namespace fw
