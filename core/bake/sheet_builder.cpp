#include "core/bake/sheet_builder.h"

#include "core/bake/flow.h"

namespace fw {
namespace {

std::vector<Image> motion_frames(const std::vector<Image>& frames, ClipInfo& info, const Progress& progress) {
  const ivec2 size = glm::max(frames[0].size() / 4, 4);
  std::vector<Flow> flows;
  float fastest = 0.001F;
  for (size_t i = 0; i < frames.size(); ++i) {
    report(progress, static_cast<double>(i) / static_cast<double>(frames.size()));
    const size_t next = info.loop ? (i + 1) % frames.size() : std::min(i + 1, frames.size() - 1);
    flows.push_back(optical_flow(premultiplied(frames[i]), premultiplied(frames[next]), size));
    for (const vec2 motion : flows.back().pixels) fastest = std::max({fastest, std::abs(motion.x), std::abs(motion.y)});
  }
  info.motion_scale = std::min(std::ceil(fastest * 100) / 100, 1.0F);
  // Motion is smooth, so half of its grid keeps it.
  const auto encode = [&](vec2 motion) { return vec4((128.0F + motion / info.motion_scale * 127.0F) / 255.0F, 0, 1); };
  std::vector<Image> images(flows.size());
  std::transform(flows.begin(), flows.end(), images.begin(), [&](const Flow& flow) {
    return map_pixels(resize(map_pixels(flow, encode), glm::max(size / 2, 4)), to_bytes);
  });
  return images;
}

}  // namespace

Sheet build_sheet(const std::vector<Image>& frames, ClipInfo info, bool motion_vectors, const Progress& progress) {
  info.frame_count = static_cast<int>(frames.size());
  const ivec2 grid = best_grid(info.frame_count, frames[0].size());
  info.columns = grid.x;
  info.rows = grid.y;
  Image motion = motion_vectors ? join_cells(motion_frames(frames, info, progress), grid) : Image();
  return {info, join_cells(frames, grid), std::move(motion)};
}

}  // namespace fw
