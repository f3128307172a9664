#include "authoring/looks/traits.h"

#include "authoring/footage/regions.h"
#include "core/color/color.h"

namespace fw {
namespace {

float quantile(std::vector<float> values, double share) {
  const auto at = values.begin() + static_cast<std::ptrdiff_t>(share * static_cast<double>(values.size() - 1));
  std::nth_element(values.begin(), at, values.end());
  return *at;
}

/// Adds the flame's colours, and returns its mean width and its height. Neither changes as it leans, or
/// where a log hides its middle.
vec2 add_flame(const FloatImage& frame, std::vector<vec3>& colors) {
  Raster<float> score = map_pixels(frame, [](vec4 c) { return max_of(vec3(c)); });
  const float background = quantile(score.pixels, 0.3);
  const float peak = quantile(score.pixels, 0.999);
  if (peak - background < 0.08F) return vec2(0);
  for (float& value : score.pixels) value = (value - background) / (peak - background);
  const GreyImage flame = strongest_regions(score, 0.5F, 0.85F);
  vec2 sum(0);  // Of the rows' widths, and of the rows.
  for (int y = 0; y < frame.height; ++y) {
    ivec2 ends(frame.width, -1);
    for (int x = 0; x < frame.width; ++x) {
      if (flame.at(x, y) == 0) continue;
      colors.push_back(linear_to_oklab(srgb_to_linear(glm::min(vec3(frame.at(x, y)), 1.0F))));
      ends = {std::min(ends.x, x), x};
    }
    if (ends.y >= 0) sum += vec2(ends.y - ends.x + 1, 1);
  }
  return {sum.x / std::max(sum.y, 1.0F), sum.y};
}

std::optional<vec2> hue_between(const std::vector<vec3>& colors, Range lightness) {
  constexpr size_t kOneIn = 100;
  std::array<std::vector<float>, 2> found;
  for (const vec3 lab : colors) {
    for (int i = 0; i < 2 && lab.x >= lightness.x && lab.x < lightness.y; ++i) found[i].push_back(lab[i + 1]);
  }
  if (found[0].size() <= colors.size() / kOneIn) return std::nullopt;
  return vec2(quantile(found[0], 0.5), quantile(found[1], 0.5));
}

/// Only the bright part counts, so that neither noise nor glow does.
float change_over(const std::vector<FloatImage>& frames, size_t lag) {
  const auto light = [](vec4 c) { return smoothstep(0.3F, 0.9F, max_of(vec3(c))); };
  double change = 0;
  double total = 1e-6;
  for (size_t i = lag; i < frames.size(); ++i) {
    for (size_t p = 0; p < frames[i].pixels.size(); ++p) {
      change += std::abs(light(frames[i].pixels[p]) - light(frames[i - lag].pixels[p]));
      total += light(frames[i].pixels[p]);
    }
  }
  return static_cast<float>(change / total) + 0.01F;
}

float smear_of(const std::vector<FloatImage>& frames) {
  vec2 change(1e-3F);
  for (const FloatImage& frame : frames) {
    for (int y = 1; y < frame.height; ++y) {
      for (int x = 1; x < frame.width; ++x)
        change += glm::abs(frame.at(x, y).g - vec2(frame.at(x - 1, y).g, frame.at(x, y - 1).g));
    }
  }
  return change.x / change.y;
}

}  // namespace

std::optional<Traits> measure_flame(const std::vector<FloatImage>& frames, bool moving) {
  std::vector<vec3> colors;
  vec2 spread(0);
  for (const FloatImage& frame : frames) spread += add_flame(frame, colors);
  Traits traits;
  if (colors.size() < 16) return std::nullopt;
  // The blue base of a warm flame would grey its dim tones.
  const auto is_blue = [](vec3 lab) { return lab.z < -0.02F; };
  if (std::ranges::count_if(colors, is_blue) < std::ssize(colors) / 4) std::erase_if(colors, is_blue);
  std::ranges::sort(colors, {}, [](vec3 lab) { return lab.x; });
  // The colour is in the dim rim, and the core is often just white, so the dim tones take fewer pixels each.
  const auto count = static_cast<float>(colors.size());
  std::array<float, 5> weights{};
  for (size_t i = 0; i < colors.size(); ++i) {
    const auto tone = static_cast<size_t>(std::pow(static_cast<float>(i) / count, 0.65F) *
                                          (static_cast<float>(weights.size()) - 0.001F));
    traits.tones[tone] += (colors[i] - traits.tones[tone]) / ++weights[tone];
  }
  constexpr std::array kLightnesses{0.55F, 0.68F, 0.79F, 0.88F, 0.95F};
  for (size_t i = 0; i < traits.hues.size(); ++i)
    traits.hues[i] = hue_between(colors, {kLightnesses[i], kLightnesses[i + 1]});
  traits.aspect = spread.x / spread.y;
  traits.smear = smear_of(frames);
  if (moving) {
    traits.flicker = change_over(frames, 1);
    traits.restlessness = change_over(frames, std::min<size_t>(6, frames.size() - 1));
  }
  return traits;
}

float distance_between(const Traits& a, const Traits& b) {
  const auto octaves = [](float x, float y) { return x > 0 && y > 0 ? std::abs(std::log2(x / y)) : 0; };
  float color = 0;
  for (size_t i = 0; i < a.tones.size(); ++i)
    color += glm::distance(a.tones[i], b.tones[i]) / static_cast<float>(a.tones.size());
  vec2 hue(0, 1e-6F);  // The sum and the count.
  for (size_t i = 0; i < a.hues.size(); ++i) {
    if (const auto& mine = a.hues[i], &theirs = b.hues[i]; mine && theirs)
      hue += vec2(glm::distance(*mine, *theirs), 1);
  }
  return color * 8 + hue.x / hue.y * 8 + octaves(a.aspect, b.aspect) +
         0.25F * (octaves(a.smear, b.smear) + octaves(a.flicker, b.flicker) + octaves(a.restlessness, b.restlessness));
}

}  // namespace fw
