#include "authoring/clips/light_frames.h"

#include <bit>
#include <glm/gtc/packing.hpp>
#include <utility>

namespace fw {

void LightFrames::add(const FloatImage& light) {
  halves_.push_back(map_pixels(light, [&](vec4 pixel) -> uint64_t {
    pixel = glm::clamp(pixel, 0.0F, kBrightestLight);
    peak_ = std::max(peak_, std::ceil(max_of(vec3(pixel))));
    return glm::packHalf4x16(pixel);
  }));
}

std::vector<Image> LightFrames::take_coded() {
  const HdrCoding coding(peak_);
  std::vector<Image> coded;
  for (Raster<uint64_t>& frame : halves_)
    coded.push_back(coded_light(map_pixels(std::exchange(frame, {}), glm::unpackHalf4x16), coding));
  halves_.clear();
  return coded;
}

Rgba coarse_color(Rgba pixel) {
  const auto step = static_cast<int>(std::bit_floor(1020U / std::max<unsigned>(pixel.a, 16)));
  const auto rounded = [=](uint8_t value) {
    return static_cast<uint8_t>(std::min((value + step / 2) / step * step, 255));
  };
  return pixel.a == 0 ? pixel : Rgba{rounded(pixel.r), rounded(pixel.g), rounded(pixel.b), pixel.a};
}

Image coded_light(const FloatImage& light, const HdrCoding& coding) {
  return map_pixels(light, [&](vec4 pixel) { return coding.pixel(pixel); });
}

void store_light(std::span<const Image> frames, Sheet& sheet) {
  constexpr int kFinestColors = 32;
  const ivec2 cell = frames[0].size();
  const ivec2 small = std::max(cell.x, cell.y) > kFinestColors ? glm::max(cell / 4, 1) : cell;
  std::vector<Image> levels;
  std::vector<Image> colors;
  for (const Image& frame : frames) {
    levels.push_back(map_pixels(frame, [](Rgba c) { return Rgba{c.a, c.a, c.a, 255}; }));
    // Enlarging reads a pixel past the light, so the colour is spread before it is made opaque.
    Image spread = map_pixels(resized(frame, small), [](Rgba c) {
      return c.a < 3 ? Rgba{} : coarse_color({c.r, c.g, c.b, 255});
    });
    spread_edge_color(spread);
    colors.push_back(map_pixels(spread, [](Rgba c) { return Rgba{c.r, c.g, c.b, 255}; }));
  }
  sheet.image = join_cells(levels, {sheet.info.columns, sheet.info.rows});
  sheet.colors = join_cells(colors, {sheet.info.columns, sheet.info.rows});
}

}  // namespace fw
