#include "core/footage/matte.h"

#include "core/footage/regions.h"

namespace fw {
namespace {

/// The mean of the channels, which goes on rising after red has clipped.
float tone(vec3 color) { return (color.r + color.g + color.b) / 3; }

float quantile(std::vector<float> values, float share) {
  if (values.empty()) return 0;
  const auto nth = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<float>(values.size() - 1));
  std::nth_element(values.begin(), nth, values.end());
  return *nth;
}

struct PixelHistory {
  vec3 floor{0};      ///< The colour when it is nearly at its dimmest.
  float peak = 0;     ///< Its brightest channel ever.
  float flicker = 0;  ///< The standard deviation of its tone.
};

Raster<PixelHistory> histories(std::span<const Image> frames) {
  const size_t stride = frames.size() / 96 + 1;
  Raster<PixelHistory> all(frames[0].size());
  std::vector<vec3> colors;
  for (size_t i = 0; i < all.pixels.size(); ++i) {
    colors.clear();
    for (size_t f = 0; f < frames.size(); f += stride) colors.emplace_back(premultiply(to_floats(frames[f].pixels[i])));
    PixelHistory& history = all.pixels[i];
    vec2 moments(0);
    for (const vec3 color : colors) {
      moments += vec2(tone(color), tone(color) * tone(color)) / static_cast<float>(colors.size());
      history.peak = std::max(history.peak, max_of(color));
    }
    // A single picture has only its brightness to go by.
    history.flicker = colors.size() == 1 ? moments.x / 2 : std::sqrt(std::max(moments.y - moments.x * moments.x, 0.0F));
    const auto low = colors.begin() + static_cast<std::ptrdiff_t>(colors.size() / 8);
    std::nth_element(colors.begin(), low, colors.end(), [](vec3 a, vec3 b) { return tone(a) < tone(b); });
    history.floor = *low;
  }
  return all;
}

/// What flickers, with the steady core that it surrounds. Empty if nothing bright does.
GreyImage flame_region(const Raster<PixelHistory>& pixels) {
  constexpr float kDimmestFlame = 0.25F;
  constexpr float kLeastFlicker = 0.02F;
  const Raster<float> score = map_pixels(pixels, [](const PixelHistory& p) { return p.peak > kDimmestFlame ? p.flicker * p.peak : 0; });
  const float best = std::ranges::max(score.pixels);
  if (best < kLeastFlicker) return {};
  GreyImage region = strongest_regions(score, best * 0.13F, best * 0.5F);
  fill_hollows(region);
  return region;
}

/// How far a pixel stands out from the plate behind it, from 0 to 1.
float contrast(vec3 color, vec3 plate) {
  if (plate == vec3(0)) return max_of(color);
  return saturate((tone(color) - tone(plate)) / std::max(1 - tone(plate), 0.3F));
}

/// A level that hides nearly all that the flame's light does to the pixels around it.
float level_around(std::span<const Image> frames, const FloatImage& plate, const std::vector<size_t>& ring, float share) {
  std::vector<float> values;
  for (size_t f = 0; f < frames.size(); f += frames.size() / 24 + 1) {
    for (const size_t i : ring) values.push_back(contrast(to_floats(frames[f].pixels[i]), plate.pixels[i]));
  }
  return quantile(std::move(values), share);
}

}  // namespace

Matte find_flame(std::span<const Image> frames) {
  constexpr float kDarkBackground = 0.13F;
  const Raster<PixelHistory> pixels = histories(frames);
  const GreyImage region = flame_region(pixels);
  if (region.empty()) return {};
  const Raster<float> distance = distance_to(region);
  const float reach = std::max(0.3F * std::sqrt(static_cast<float>(std::ranges::count(region.pixels, 1))), 3.0F);
  std::vector<size_t> ring;
  std::vector<float> ring_tones;
  for (size_t i = 0; i < distance.pixels.size(); ++i) {
    if (distance.pixels[i] <= reach * 0.3F || distance.pixels[i] > reach) continue;
    ring.push_back(i);
    ring_tones.push_back(tone(pixels.pixels[i].floor));
  }
  const float surroundings = quantile(ring_tones, 0.5F);
  const bool dark = surroundings < kDarkBackground;

  // On a dark ground, whatever is bright and steady but outside the flame, such as a candle's wax, is cut away.
  GreyImage steady(region.size());
  for (size_t i = 0; dark && i < steady.pixels.size(); ++i) {
    steady.pixels[i] = distance.pixels[i] > 1.5F && tone(pixels.pixels[i].floor) > 0.36F ? 1 : 0;
  }
  const Raster<float> from_steady = distance_to(steady);
  Matte matte{FloatImage(region.size())};
  for (size_t i = 0; i < region.pixels.size(); ++i) {
    const vec3 floor = pixels.pixels[i].floor;
    // Where flame never leaves, nothing is known of what lies behind it.
    const vec3 behind = glm::mix(floor, vec3(surroundings), smoothstep(0.62F, 0.8F, tone(floor)) * static_cast<float>(region.pixels[i]));
    const float allowed = smoothstep(reach, 0, distance.pixels[i]) * smoothstep(1.5F, 4.5F, from_steady.pixels[i]);
    matte.plate.pixels[i] = {dark ? vec3(0) : behind + 0.002F, allowed};
  }
  matte.black_level = dark ? std::clamp(level_around(frames, matte.plate, ring, 0.4F), 0.04F, 0.3F)
                           : std::clamp(1.3F * level_around(frames, matte.plate, ring, 0.985F), 0.1F, 0.55F);
  matte.softness = dark ? 0.1F + 1.5F * matte.black_level : 0.3F;
  return matte;
}

FloatImage apply_matte(const Image& frame, const Matte& matte, vec4 box) {
  FloatImage result = resample(matte.plate, box * vec4(matte.plate.size(), matte.plate.size()), frame.size());
  for (size_t i = 0; i < result.pixels.size(); ++i) {
    const vec3 color(premultiply(to_floats(frame.pixels[i])));
    const vec3 plate(result.pixels[i]);
    const float stands_out = contrast(color, plate);
    const float kept = smoothstep(matte.black_level, matte.black_level + std::max(matte.softness, 0.004F), stands_out);
    const vec3 flame = glm::max(color - plate * (1 - stands_out), 0.0F) * (kept * result.pixels[i].a);
    result.pixels[i] = {flame, max_of(flame)};
  }
  return result;
}

void fade_edges(FloatImage& frame, vec4 widths) {
  const vec2 last = glm::max(vec2(frame.size() - 1), 1.0F);
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      const vec2 at = vec2(x, y) / last;
      const vec4 inside(at, 1.0F - at);
      // The sides close in towards the top, so that a fire which fills its frame still tapers like a flame.
      const vec4 reach = widths * vec4(1.4F - 0.8F * at.y, 1, 1.4F - 0.8F * at.y, 1);
      float fade = 1;
      for (int side = 0; side < 4; ++side) fade *= reach[side] > 0 ? smoothstep(0, reach[side], inside[side]) : 1;
      vec4& pixel = frame.at(x, y);
      if (fade < 1) pixel *= std::pow(fade, 2.2F - 1.5F * tone(pixel));
    }
  }
}

}  // namespace fw
