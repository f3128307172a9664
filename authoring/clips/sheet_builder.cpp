#include "authoring/clips/sheet_builder.h"

#include "authoring/clips/flow.h"
#include "authoring/clips/light_frames.h"

namespace fw {
namespace {

void take_gas_motion(const FloatImage& gas, Flow& flow) {
  // The faint halo counts too, since that is where the flame will be in the next frame.
  constexpr float kFaintest = 0.005F;
  for (size_t i = 0; i < flow.pixels.size(); ++i) {
    const vec4 pixel = gas.pixels[i];
    if (pixel.a > 0) flow.pixels[i] = glm::mix(flow.pixels[i], vec2(pixel) / pixel.a, saturate(pixel.a / kFaintest));
  }
}

}  // namespace

FloatImage motion_sheet(const std::vector<Image>& frames, ClipInfo& info, ivec2 cell, const Progress& progress,
                        std::span<const FloatImage> gas_motion) {
  const ivec2 size = motion_size(frames[0].size());
  std::vector<Flow> flows;
  float fastest = 0.001F;
  for (size_t i = 0; i < frames.size(); ++i) {
    report(progress, static_cast<double>(i) / static_cast<double>(frames.size()));
    const size_t length = frames.size() / info.takes;
    const size_t next = (i + 1) % length != 0 ? i + 1 : info.loop ? i + 1 - length : i;
    flows.push_back(motion_between(premultiplied(frames[i]), premultiplied(frames[next]), size));
    if (!gas_motion.empty()) take_gas_motion(gas_motion[i], flows.back());
    for (const vec2 motion : flows.back().pixels) fastest = std::max({fastest, std::abs(motion.x), std::abs(motion.y)});
  }
  info.motion_scale = std::min(std::ceil(fastest * 100) / 100, 1.0F);
  const vec2 scale = vec2(0.5F, info.motion_green_up ? -0.5F : 0.5F) / info.motion_scale;
  FloatImage sheet(cell * ivec2(info.columns, info.rows), {0.5F, 0.5F, 0, 1});
  int index = 0;
  for (const Flow& flow : flows) {
    const FloatImage encoded = map_pixels(flow, [&](vec2 motion) { return vec4(0.5F + motion * scale, 0, 1); });
    paste(sheet, resize(encoded, cell), ivec2(index % info.columns, index / info.columns) * cell);
    ++index;
  }
  return sheet;
}

Image motion_bytes(const FloatImage& motion) {
  return map_pixels(motion, [](vec4 c) { return to_bytes(vec4((1.0F + vec2(c) * 254.0F) / 255.0F, 0, 1)); });
}

Raster<glm::u16vec3> motion_words(const FloatImage& motion) {
  return map_pixels(motion, [](vec4 c) { return glm::u16vec3(1.5F + vec2(c) * 65534.0F, 0); });
}

Sheet build_sheet(const std::vector<Image>& frames, ClipInfo info, bool motion_vectors, const Progress& progress,
                  std::span<const FloatImage> gas_motion) {
  info.frame_count = static_cast<int>(frames.size());
  const ivec2 grid = compact_grid(info.frame_count, frames[0].size());
  info.columns = grid.x;
  info.rows = grid.y;
  // Motion is smooth, so an eighth of a frame's size keeps it.
  Image motion = motion_vectors
                     ? motion_bytes(motion_sheet(frames, info, glm::max(frames[0].size() / 8, 4), progress, gas_motion))
                     : Image();
  Sheet sheet{info, info.peak > 0 ? Image() : join_cells(frames, grid), std::move(motion)};
  if (info.peak > 0) store_light(frames, sheet);
  return sheet;
}

}  // namespace fw
