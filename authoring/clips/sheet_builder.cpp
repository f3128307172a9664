#include "authoring/clips/sheet_builder.h"

#include "authoring/clips/flow.h"
#include "authoring/clips/light_frames.h"
#include "core/threads/workers.h"

namespace fw {
namespace {

Flow with_known_motion(const Flow& guessed, const FloatImage& known) {
  // The faint halo counts too, since that is where the flame will be in the next frame.
  constexpr float kFaintest = 0.005F;
  Flow flow = resized_flow(guessed, known.size());
  for (size_t i = 0; i < flow.pixels.size(); ++i) {
    const vec4 pixel = known.pixels[i];
    if (pixel.a <= 0) continue;
    flow.pixels[i] =
        glm::mix(flow.pixels[i], vec2(pixel) / pixel.a, saturate(pixel.a / kFaintest) * (1 - pixel.b / pixel.a));
  }
  return flow;
}

Image motion_sheet(const std::vector<FloatImage>& cells, ivec2 grid) {
  const auto bytes = [](vec4 motion) { return to_bytes(stored_motion(motion, 255)); };
  std::vector<Image> stored(static_cast<size_t>(grid.x) * grid.y, Image(cells[0].size(), bytes(vec4(0.5F))));
  for (size_t i = 0; i < cells.size(); ++i) stored[i] = map_pixels(cells[i], bytes);
  return join_cells(stored, grid);
}

}  // namespace

std::vector<FloatImage> motion_cells(const std::vector<Image>& frames, ClipInfo& info, ivec2 cell,
                                     const Progress& progress, std::span<const FloatImage> known) {
  constexpr size_t kBetweenReports = 16;
  const size_t length = frames.size() / info.takes;
  std::vector<Flow> flows(frames.size());
  for (size_t first = 0; first < frames.size(); first += kBetweenReports) {
    report(progress, static_cast<double>(first) / static_cast<double>(frames.size()));
    on_new_threads(static_cast<int>(std::min(frames.size() - first, kBetweenReports)), [&](int offset) {
      const size_t i = first + offset;
      const size_t next = (i + 1) % length != 0 ? i + 1 : info.loop ? i + 1 - length : i;
      flows[i] = motion_between(premultiplied(frames[i]), premultiplied(frames[next]), motion_size(frames[0].size()));
      if (!known.empty()) flows[i] = with_known_motion(flows[i], known[i]);
    });
  }
  float fastest = 0.001F;
  for (const Flow& flow : flows) {
    for (const vec2 motion : flow.pixels) fastest = std::max({fastest, std::abs(motion.x), std::abs(motion.y)});
  }
  info.motion_scale = std::min(std::ceil(fastest * 100) / 100, 1.0F);
  const vec2 scale = vec2(0.5F, info.motion_green_up ? -0.5F : 0.5F) / info.motion_scale;
  std::vector<FloatImage> cells;
  cells.reserve(flows.size());
  for (const Flow& flow : flows)
    cells.push_back(resize(map_pixels(flow, [&](vec2 motion) { return vec4(0.5F + motion * scale, 0, 1); }), cell));
  return cells;
}

Sheet build_sheet(const std::vector<Image>& frames, ClipInfo info, bool motion_vectors, const Progress& progress,
                  std::span<const FloatImage> gas_motion) {
  info.frame_count = static_cast<int>(frames.size());
  const ivec2 grid = compact_grid(info.frame_count, frames[0].size());
  info.columns = grid.x;
  info.rows = grid.y;
  // Motion is smooth, so an eighth of a frame's size keeps it.
  const ivec2 cell = glm::max(frames[0].size() / 8, 4);
  Image motion = motion_vectors ? motion_sheet(motion_cells(frames, info, cell, progress, gas_motion), grid) : Image();
  Sheet sheet{info, info.peak > 0 ? Image() : join_cells(frames, grid), std::move(motion)};
  if (info.peak > 0) store_light(frames, sheet);
  return sheet;
}

}  // namespace fw
