#include "authoring/footage/lone_flame.h"

#include <algorithm>

#include "authoring/footage/regions.h"

namespace fw {
namespace {

constexpr size_t kSampledFrames = 32;
/// Of the brightest tone in the footage.
constexpr float kCoreShare = 0.9F;
/// A surface is never darker than this, and is wider than so many of the flame's radii.
constexpr float kSurfaceTone = 0.42F;
constexpr float kSurfaceRadii = 1.6F;
/// A neck of less than this share of the flame's radius joins two things, and is no part of one.
constexpr float kNeckShare = 0.4F;

float mean_channel(vec4 c) { return (c.r + c.g + c.b) / 3; }

float median_of(std::vector<float> values) {
  std::ranges::sort(values);
  return values.empty() ? 0 : values[values.size() / 2];
}

GreyImage core_of(const FloatImage& frame, float core_tone, const FloatImage& map) {
  GreyImage core(frame.size());
  for (size_t i = 0; i < core.pixels.size(); ++i)
    core.pixels[i] = mean_channel(frame.pixels[i]) > core_tone && map.pixels[i].g > 0.01F ? 1 : 0;
  return core;
}

/// The blob of the core that lies most where the flame usually is.
GreyImage flame_in(const GreyImage& core, const LoneFlame& flame, const FloatImage& map) {
  const Raster<float> depth = depth_in(core);
  const float neck = kNeckShare * std::min(flame.radius, std::ranges::max(depth.pixels));
  const Raster<int> blobs =
      grow_blobs(map_pixels(depth, [=](float d) { return static_cast<uint8_t>(d > neck); }), core);
  std::vector<float> scores(std::ranges::max(blobs.pixels) + 1);
  for (size_t i = 0; i < blobs.pixels.size(); ++i) scores[blobs.pixels[i]] += map.pixels[i].r * map.pixels[i].r + 1e-4F;
  scores[0] = 0;
  const auto best = static_cast<int>(std::ranges::max_element(scores) - scores.begin());
  return map_pixels(blobs, [=](int blob) { return static_cast<uint8_t>(blob == best && blob > 0); });
}

/// Flame fades towards a surface that it stands on, and sooner at its sides, which rounds its base.
void keep_off_surfaces(LoneFlame& flame, const Raster<float>& dimmest, bool lit_scene) {
  const float width = flame.radius * kSurfaceRadii;
  const Raster<float> depth =
      depth_in(map_pixels(dimmest, [](float tone) { return static_cast<uint8_t>(tone > kSurfaceTone); }));
  const Raster<float> from_middle =
      distance_to(map_pixels(depth, [=](float d) { return static_cast<uint8_t>(d > width); }));
  const Raster<float> from_root =
      distance_to(map_pixels(flame.map, [](vec4 c) { return static_cast<uint8_t>(c.r > 0.85F); }));
  for (size_t i = 0; i < dimmest.pixels.size(); ++i) {
    const float clearance =
        lit_scene ? std::min(from_root.pixels[i] * from_root.pixels[i] / flame.radius * 0.2F, flame.radius * 0.15F) : 0;
    flame.map.pixels[i].g *=
        smoothstep(0, flame.radius * (lit_scene ? 0.4F : 0.1F), from_middle.pixels[i] - width - clearance);
  }
}

/// How much of the space between each row's two ends the region fills.
float solidity(const GreyImage& region) {
  float spanned = 0;
  for (int y = 0; y < region.height; ++y) {
    const std::span row(region.row(y), region.width);
    const auto first = std::ranges::find(row, 1);
    if (first != row.end()) spanned += static_cast<float>(std::find(row.rbegin(), row.rend(), 1).base() - first);
  }
  return static_cast<float>(std::ranges::count(region.pixels, 1)) / std::max(spanned, 1.0F);
}

/// One blob holds most of the core, is as smooth and as full as a candle's flame, and keeps its root.
bool is_plainly_lone(const std::vector<FloatImage>& frames, const LoneFlame& flame) {
  constexpr float kLeastShare = 0.62F;
  constexpr float kLeastSolidity = 0.96F;
  constexpr float kThinnest = 2;
  std::vector<float> shares;
  std::vector<float> solidities;
  for (const FloatImage& frame : frames) {
    const GreyImage core = core_of(frame, flame.core_tone, flame.map);
    const GreyImage own = flame_in(core, flame, flame.map);
    shares.push_back(static_cast<float>(std::ranges::count(own.pixels, 1)) /
                     static_cast<float>(std::ranges::count(core.pixels, 1) + 1));
    solidities.push_back(solidity(own));
  }
  const bool rooted = std::ranges::any_of(flame.map.pixels, [](vec4 c) { return c.r > 0.9F; });
  return rooted && flame.radius >= kThinnest && median_of(shares) > kLeastShare &&
         median_of(solidities) > kLeastSolidity;
}

}  // namespace

std::optional<LoneFlame> find_lone_flame(std::span<const Image> frames, const Raster<float>& dimmest,
                                         const Raster<float>& searched, bool lit_scene) {
  LoneFlame flame{.map = map_pixels(searched, [](float allowed) { return vec4(0, allowed > 0.05F ? 1 : 0, 0, 1); })};
  std::vector<FloatImage> sampled;
  for (size_t f = 0; f < frames.size(); f += frames.size() / kSampledFrames + 1) {
    const FloatImage& frame = sampled.emplace_back(premultiplied(frames[f]));
    for (size_t i = 0; i < frame.pixels.size(); ++i)
      flame.core_tone = std::max(flame.core_tone, kCoreShare * mean_channel(frame.pixels[i]) * flame.map.pixels[i].g);
  }
  std::vector<float> radii;
  for (const FloatImage& frame : sampled) {
    const GreyImage core = core_of(frame, flame.core_tone, flame.map);
    radii.push_back(std::ranges::max(depth_in(core).pixels));
    for (size_t i = 0; i < core.pixels.size(); ++i)
      flame.map.pixels[i].r += static_cast<float>(core.pixels[i]) / static_cast<float>(sampled.size());
  }
  flame.radius = std::min(median_of(radii), static_cast<float>(dimmest.width));
  if (flame.radius == 0) return std::nullopt;
  // A halo shows only against the dark.
  flame.halo = lit_scene ? flame.radius * 0.5F + 1.5F : flame.radius * 5 + 4;
  keep_off_surfaces(flame, dimmest, lit_scene);
  flame.plain = is_plainly_lone(sampled, flame);
  return flame;
}

FloatImage lone_flame_mask(const Image& frame, const LoneFlame& flame, vec4 box) {
  const vec4 part = box * vec4(flame.map.size(), flame.map.size());
  const ivec2 size = glm::max(ivec2(vec2(part.z, part.w) + 0.5F), 1);
  FloatImage mask = resample(flame.map, part, size);
  GreyImage others = core_of(resize(premultiplied(frame), size), flame.core_tone, mask);
  const GreyImage own = flame_in(others, flame, mask);
  for (size_t i = 0; i < own.pixels.size(); ++i) others.pixels[i] &= own.pixels[i] ^ 1U;
  const Raster<float> to_own = distance_to(own);
  const Raster<float> to_other = distance_to(others);
  for (size_t i = 0; i < mask.pixels.size(); ++i) {
    const float nearer_own = smoothstep(0.45F, 0.8F, to_other.pixels[i] / (to_other.pixels[i] + to_own.pixels[i]));
    mask.pixels[i].r = mask.pixels[i].g * nearer_own * smoothstep(flame.halo, flame.halo * 0.4F, to_own.pixels[i]);
  }
  return resize(mask, frame.size());
}

}  // namespace fw
