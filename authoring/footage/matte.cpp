#include "authoring/footage/matte.h"

#include <numeric>

#include "authoring/footage/regions.h"

namespace fw {
namespace {

// The numbers here were tuned by eye, on footage of candles, torches and open fires.

/// The powers to which a fade is raised in each channel, so that white thins out through orange.
constexpr vec3 kReddening(0.7F, 1.5F, 3);

/// The widths of the band around a flame, against the root of its area.
constexpr float kBandOverDark = 0.3F;
constexpr float kBandOverStill = 0.2F;

/// The mean of the channels, which goes on rising after red has clipped.
float tone(vec3 color) { return (color.r + color.g + color.b) / 3; }

float quantile(std::vector<float> values, float share) {
  if (values.empty()) return 0;
  const auto nth = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<float>(values.size() - 1));
  std::nth_element(values.begin(), nth, values.end());
  return *nth;
}

struct PixelHistory {
  vec3 floor{0};   ///< The colour when it is nearly at its dimmest.
  float peak = 0;  ///< Its brightest channel ever.
  float peak_tone = 0;
  float flicker = 0;      ///< The standard deviation of its tone.
  float own_flicker = 0;  ///< The part of that which does not follow the brightness of the whole picture.
};

/// How the whole picture's tone strays from its mean in each frame, scaled to a variance of 1.
std::vector<float> common_flicker(std::span<const Image> frames, size_t stride) {
  std::vector<float> totals;
  for (size_t f = 0; f < frames.size(); f += stride) {
    double total = 0;
    for (const Rgba c : frames[f].pixels) total += c.r + c.g + c.b;
    totals.push_back(static_cast<float>(total));
  }
  const auto count = static_cast<float>(totals.size());
  const float mean = std::accumulate(totals.begin(), totals.end(), 0.0F) / count;
  for (float& total : totals) total -= mean;
  const float deviation = std::sqrt(std::inner_product(totals.begin(), totals.end(), totals.begin(), 1.0F) / count);
  for (float& total : totals) total /= deviation;
  return totals;
}

Raster<PixelHistory> histories(std::span<const Image> frames) {
  constexpr size_t kMostFrames = 96;
  const size_t stride = frames.size() / kMostFrames + 1;
  Raster<PixelHistory> all(frames[0].size());
  const std::vector<float> common = common_flicker(frames, stride);
  std::vector<vec3> colors;
  for (size_t i = 0; i < all.pixels.size(); ++i) {
    colors.clear();
    for (size_t f = 0; f < frames.size(); f += stride) colors.emplace_back(premultiply(to_floats(frames[f].pixels[i])));
    PixelHistory& history = all.pixels[i];
    vec3 moments(0);
    for (size_t f = 0; f < colors.size(); ++f) {
      moments += tone(colors[f]) * vec3(1, tone(colors[f]), common[f]) / static_cast<float>(colors.size());
      history.peak = std::max(history.peak, max_of(colors[f]));
      history.peak_tone = std::max(history.peak_tone, tone(colors[f]));
    }
    // A single picture has only its brightness to go by.
    history.flicker = colors.size() == 1 ? moments.x / 2 : std::sqrt(std::max(moments.y - moments.x * moments.x, 0.0F));
    history.own_flicker = std::sqrt(std::max(history.flicker * history.flicker - moments.z * moments.z, 0.0F));
    const auto low = colors.begin() + static_cast<std::ptrdiff_t>(colors.size() / 8);
    std::nth_element(colors.begin(), low, colors.end(), [](vec3 a, vec3 b) { return tone(a) < tone(b); });
    history.floor = *low;
  }
  return all;
}

/// What flickers, with the steady core that it surrounds. Empty if nothing bright does.
GreyImage flickering_region(const Raster<PixelHistory>& pixels) {
  constexpr vec2 kLitFloor(0.05F, 0.15F);   // The dimmest tone of what is lit throughout.
  constexpr vec2 kFlamePeak(0.88F, 0.98F);  // Against the brightest tone anywhere.
  constexpr float kTrustInLit = 0.6F;
  constexpr float kRimScore = 0.17F;  // These two are against the best score.
  constexpr float kCoreScore = 0.5F;
  constexpr float kDimmestFlame = 0.25F;
  constexpr float kLeastFlicker = 0.02F;
  const float brightest = std::ranges::max(pixels.pixels, {}, &PixelHistory::peak_tone).peak_tone + 1e-3F;
  const Raster<float> score = map_pixels(pixels, [=](const PixelHistory& p) {
    // What the flame merely lights is dimmer than it, and flickers in step with everything else.
    const float stays_lit = smoothstep(kLitFloor.x, kLitFloor.y, tone(p.floor));
    const float flame_like = std::max(smoothstep(kFlamePeak.x, kFlamePeak.y, p.peak_tone / brightest), 1 - stays_lit);
    return p.peak > kDimmestFlame ? lerp(p.own_flicker * kTrustInLit, p.flicker, flame_like) * p.peak : 0;
  });
  const float best = std::ranges::max(score.pixels);
  if (best < kLeastFlicker) return {};
  GreyImage region = strongest_regions(score, best * kRimScore, best * kCoreScore);
  fill_hollows(region);
  return region;
}

/// In a lit scene everything flickers a little. Flame is what swings from the background to the brightest, and is not
/// as thin as a glint on an edge.
GreyImage swinging_region(const Raster<PixelHistory>& pixels) {
  constexpr float kThinnest = 2.5F;
  Raster<float> swing = map_pixels(pixels, [](const PixelHistory& p) { return p.peak_tone - tone(p.floor); });
  const float best = std::ranges::max(swing.pixels);
  const Raster<float> depth =
      distance_to(map_pixels(swing, [=](float s) { return static_cast<uint8_t>(s < best * 0.5F); }));
  const float thinnest = std::min(kThinnest, std::ranges::max(depth.pixels) / 2);
  for (size_t i = 0; i < swing.pixels.size(); ++i)
    swing.pixels[i] = depth.pixels[i] > thinnest ? pixels.pixels[i].flicker : 0;
  GreyImage region = strongest_regions(swing, 0, std::ranges::max(swing.pixels) / 2 + 1e-6F);
  region = map_pixels(distance_to(region), [=](float distance) { return static_cast<uint8_t>(distance <= thinnest); });
  fill_hollows(region);
  return region;
}

/// A region, and the band around it over which the matte fades.
struct Surround {
  static constexpr float kLeastReach = 3;    ///< In pixels.
  static constexpr float kRingStart = 0.3F;  ///< Nearer than this fraction of the reach, the flame itself still shows.

  Raster<float> distance;
  float reach;
  std::vector<size_t> ring;
  float tone_behind = 0;

  Surround(const GreyImage& region, const Raster<PixelHistory>& pixels, float width)
      : distance(distance_to(region)),
        reach(std::max(width * std::sqrt(static_cast<float>(std::ranges::count(region.pixels, 1))), kLeastReach)) {
    std::vector<float> tones;
    for (size_t i = 0; i < distance.pixels.size(); ++i) {
      if (distance.pixels[i] <= reach * kRingStart || distance.pixels[i] > reach) continue;
      ring.push_back(i);
      tones.push_back(tone(pixels.pixels[i].floor));
    }
    tone_behind = quantile(tones, 0.5F);
  }

  float allowed(size_t pixel) const { return smoothstep(reach, 0, distance.pixels[pixel]); }
};

/// How far a pixel stands out from the plate behind it, from 0 to 1.
float contrast(vec3 color, vec3 plate) {
  constexpr float kLeastHeadroom = 0.3F;
  if (plate == vec3(0)) return max_of(color);
  return saturate((tone(color) - tone(plate)) / std::max(1 - tone(plate), kLeastHeadroom));
}

/// The contrast that a `share` of those pixels stay under, over time.
float contrast_level(std::span<const Image> frames, const FloatImage& plate, const std::vector<size_t>& where,
                     float share) {
  constexpr size_t kMostFrames = 24;
  std::vector<float> values;
  for (size_t f = 0; f < frames.size(); f += frames.size() / kMostFrames + 1) {
    for (const size_t i : where) values.push_back(contrast(to_floats(frames[f].pixels[i]), plate.pixels[i]));
  }
  return quantile(std::move(values), share);
}

Matte over_dark(std::span<const Image> frames, const Raster<PixelHistory>& pixels, GreyImage region) {
  constexpr float kBaseTone = 0.33F;  // What is ever this bright below the flame is its base.
  constexpr float kWaxTone = 0.3F;
  constexpr vec2 kWaxFade(1.5F, 6);  // In pixels.
  constexpr float kBackgroundQuantile = 0.7F;
  constexpr vec2 kBlackLevels(0.04F, 0.33F);
  constexpr float kLeastSoftness = 0.1F;
  constexpr float kSoftnessPerBlack = 1.5F;
  extend_down(region,
              map_pixels(pixels, [](const PixelHistory& p) { return static_cast<uint8_t>(p.peak_tone > kBaseTone); }));
  const Surround around(region, pixels, kBandOverDark);
  // What is bright and steady below the flame, such as a candle's wax, is cut away.
  const auto lowest = std::find(region.pixels.rbegin(), region.pixels.rend(), 1);
  GreyImage wax(region.size());
  for (size_t i = (lowest.base() - region.pixels.begin()) + size_t{1} * region.width; i < wax.pixels.size(); ++i) {
    wax.pixels[i] = tone(pixels.pixels[i].floor) > kWaxTone ? 1 : 0;
  }
  const Raster<float> from_wax = distance_to(wax);
  Matte matte{FloatImage(region.size())};
  for (size_t i = 0; i < region.pixels.size(); ++i) {
    matte.plate.pixels[i] = {0, 0, 0, around.allowed(i) * smoothstep(kWaxFade.x, kWaxFade.y, from_wax.pixels[i])};
  }
  matte.black_level =
      std::clamp(contrast_level(frames, matte.plate, around.ring, kBackgroundQuantile), kBlackLevels.x, kBlackLevels.y);
  matte.softness = kLeastSoftness + kSoftnessPerBlack * matte.black_level;
  return matte;
}

Matte over_still(std::span<const Image> frames, const Raster<PixelHistory>& pixels) {
  constexpr vec2 kAlwaysFlame(0.5F, 0.7F);  // The dimmest tone of a pixel that flame never leaves.
  constexpr float kNotBlack = 0.002F;       // A plate of 0 stands for a dark background.
  constexpr float kFlameQuantile = 0.97F;
  constexpr float kNoiseQuantile = 0.98F;
  constexpr float kNoiseFactor = 1.2F;
  constexpr float kNoiseMargin = 0.05F;
  constexpr float kHighestBlack = 0.55F;  // These two are against the full flame's contrast.
  constexpr float kFullyKept = 0.9F;
  constexpr float kMostSoftness = 0.35F;
  const GreyImage region = swinging_region(pixels);
  const Surround around(region, pixels, kBandOverStill);
  Matte matte{FloatImage(region.size())};
  for (size_t i = 0; i < region.pixels.size(); ++i) {
    const vec3 floor = pixels.pixels[i].floor;
    // Where flame never leaves, nothing is known of what lies behind it.
    const float unknown =
        smoothstep(kAlwaysFlame.x, kAlwaysFlame.y, tone(floor)) * static_cast<float>(region.pixels[i]);
    matte.plate.pixels[i] = {glm::mix(floor, vec3(around.tone_behind), unknown) + kNotBlack, around.allowed(i)};
  }
  std::vector<size_t> inside;
  for (size_t i = 0; i < region.pixels.size(); ++i) {
    if (region.pixels[i] != 0) inside.push_back(i);
  }
  const float full_flame = contrast_level(frames, matte.plate, inside, kFlameQuantile);
  matte.black_level =
      std::min(kNoiseFactor * contrast_level(frames, matte.plate, around.ring, kNoiseQuantile) + kNoiseMargin,
               kHighestBlack * full_flame);
  matte.softness = std::min(kFullyKept * full_flame - matte.black_level, kMostSoftness);
  return matte;
}

}  // namespace

Matte find_flame(std::span<const Image> frames) {
  constexpr float kDarkBackground = 0.13F;
  const Raster<PixelHistory> pixels = histories(frames);
  const GreyImage region = flickering_region(pixels);
  if (region.empty()) return {};
  const bool dark = frames.size() == 1 || Surround(region, pixels, kBandOverDark).tone_behind < kDarkBackground;
  Matte matte = dark ? over_dark(frames, pixels, region) : over_still(frames, pixels);
  matte.lone = find_lone_flame(frames, map_pixels(pixels, [](const PixelHistory& p) { return tone(p.floor); }),
                               map_pixels(matte.plate, [](vec4 c) { return c.a; }), !dark);
  return matte;
}

FloatImage apply_matte(const Image& frame, const Matte& matte, vec4 box) {
  constexpr float kOneLevel = 0.004F;
  constexpr float kGreenKept = 0.35F;
  FloatImage result = resample(matte.plate, box * vec4(matte.plate.size(), matte.plate.size()), frame.size());
  const FloatImage own = matte.lone ? lone_flame_mask(frame, *matte.lone, box) : FloatImage();
  for (size_t i = 0; i < result.pixels.size(); ++i) {
    const vec3 color(premultiply(to_floats(frame.pixels[i])));
    const vec3 plate(result.pixels[i]);
    const float stands_out = contrast(color, plate);
    const float kept =
        smoothstep(matte.black_level, matte.black_level + std::max(matte.softness, kOneLevel), stands_out);
    const float share = kept * result.pixels[i].a;
    // Against a lit background flame is overexposed, and would thin out through grey if it did not redden.
    const vec3 shares = plate == vec3(0) ? vec3(share) : share * vec3(1, lerp(kGreenKept, 1, share), share * share);
    vec3 flame = glm::max(color - std::min({plate.r, plate.g, plate.b}) * (1 - stands_out), 0.0F) * shares;
    if (matte.lone) flame *= glm::pow(vec3(own.pixels[i].r), kReddening);
    result.pixels[i] = {flame, max_of(flame)};
  }
  return result;
}

void fade_edges(FloatImage& frame, vec4 widths, vec3 hue) {
  constexpr vec2 kSideWidths(1.4F, 0.6F);  // At the top and at the bottom.
  constexpr vec2 kPaces(2.2F, 0.7F);       // Of a black pixel and of a white one, which holds out longer.
  constexpr float kPaceOffHue = 3;
  const vec2 last = glm::max(vec2(frame.size() - 1), 1.0F);
  for (int y = 0; y < frame.height; ++y) {
    for (int x = 0; x < frame.width; ++x) {
      const vec2 at = vec2(x, y) / last;
      const vec4 inside(at, 1.0F - at);
      // The sides close in towards the top, so that a fire which fills its frame still tapers like a flame.
      const float side_width = lerp(kSideWidths.x, kSideWidths.y, at.y);
      const vec4 reach = widths * vec4(side_width, 1, side_width, 1);
      float fade = 1;
      for (int side = 0; side < 4; ++side) fade *= reach[side] > 0 ? smoothstep(0, reach[side], inside[side]) : 1;
      vec4& pixel = frame.at(x, y);
      if (fade >= 1) continue;
      const float pace = lerp(kPaces.x, kPaces.y, tone(pixel));
      const float before = max_of(vec3(pixel));
      for (int c = 0; c < 3; ++c) pixel[c] *= std::pow(fade, pace + kPaceOffHue * (1 - hue[c]));
      pixel.a *= before > 0 ? max_of(vec3(pixel)) / before : std::pow(fade, pace);
    }
  }
}

}  // namespace fw
