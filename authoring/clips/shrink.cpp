#include "authoring/clips/shrink.h"

#include <optional>

#include "authoring/clips/light_frames.h"

namespace fw {
namespace {

/// Nothing if the cells are that small already.
std::optional<ivec2> smaller_cell(const Image& image, ivec2 grid, int longest_side) {
  const vec2 cell = vec2(image.size()) / vec2(grid);
  const float longest = std::max(cell.x, cell.y);
  if (longest <= static_cast<float>(longest_side)) return std::nullopt;
  return glm::max(ivec2(cell * (static_cast<float>(longest_side) / longest) + 0.5F), 1);
}

void shrink_cells(Image& image, ivec2 grid, int longest_side, Image (*shrink)(const Image&, ivec2)) {
  const std::optional<ivec2> size = smaller_cell(image, grid, longest_side);
  if (!size) return;
  std::vector<Image> cells(static_cast<size_t>(grid.x) * grid.y);
  for (size_t i = 0; i < cells.size(); ++i) cells[i] = shrink(cut_cell(image, grid, static_cast<int>(i)), *size);
  image = join_cells(cells, grid);
}

void shrink_light(Sheet& sheet, int longest_side) {
  const ivec2 grid(sheet.info.columns, sheet.info.rows);
  const std::optional<ivec2> size = smaller_cell(sheet.image, grid, longest_side);
  if (!size) return;
  const HdrCoding coding(sheet.info.peak);
  std::vector<Image> cells(static_cast<size_t>(grid.x) * grid.y);
  for (size_t i = 0; i < cells.size(); ++i) {
    const FloatImage light =
        map_pixels(cut_light(sheet, static_cast<int>(i)), [&](Rgba c) { return vec4(coding.light(c), 1); });
    cells[i] = coded_light(resize(light, *size, kBrightestLight), coding);
  }
  store_light(cells, sheet);
}

Image resized_colors(const Image& cell, ivec2 size) { return map_pixels(resized(cell, size), coarse_color); }

/// Each channel by itself.
Image resized_channels(const Image& cell, ivec2 size) {
  return map_pixels(resize(map_pixels(cell, [](Rgba c) { return to_floats(c); }), size), to_bytes);
}

}  // namespace

Sheet shrunk_sheet(Sheet sheet, int longest_side) {
  const ClipInfo& info = sheet.info;
  const ivec2 grid(info.columns, info.rows);
  if (info.peak > 0) {
    shrink_light(sheet, longest_side);
  } else {
    shrink_cells(sheet.image, grid, longest_side,
                 info.alpha == AlphaMode::kStraight ? resized_colors : resized_channels);
  }
  for (Image* light : {&sheet.six_way_positive, &sheet.six_way_negative})
    shrink_cells(*light, grid, longest_side, resized_channels);
  return sheet;
}

}  // namespace fw
