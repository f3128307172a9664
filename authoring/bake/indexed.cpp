#include "authoring/bake/indexed.h"

#include <map>
#include <unordered_map>

namespace fw {
namespace {

vec3 lab_of(Rgba c) { return linear_to_oklab(linear_light({c.r, c.g, c.b})); }
uint32_t packed(Rgba c) { return c.r << 16 | c.g << 8 | c.b; }

struct Shade {
  vec3 lab;
  float weight;
};

/// Shades that one colour will stand for.
struct Cluster {
  std::span<Shade> shades;
  vec3 mean{0};
  vec3 spread{0};

  explicit Cluster(std::span<Shade> members) : shades(members) {
    glm::dvec4 sum(0);
    for (const Shade& shade : shades) sum += glm::dvec4(shade.lab, 1) * static_cast<double>(shade.weight);
    mean = vec3(sum / sum.w);
    for (const Shade& shade : shades) spread += (shade.lab - mean) * (shade.lab - mean) * shade.weight;
  }
  float error() const { return shades.size() > 1 ? spread.x + spread.y + spread.z : 0; }
};

std::vector<Shade> shades_of(const std::vector<Image>& frames) {
  constexpr size_t kMostSamples = 2'000'000;
  const size_t stride = frames.size() * frames[0].pixels.size() / kMostSamples | 1U;
  std::map<uint32_t, int> counts;
  for (const Image& frame : frames) {
    for (size_t i = 0; i < frame.pixels.size(); i += stride) {
      if (frame.pixels[i].a > 0) ++counts[packed(frame.pixels[i])];
    }
  }
  std::vector<Shade> shades;
  shades.reserve(counts.size());
  // The root keeps a wide, dark backdrop from taking the colours that a small flame needs.
  for (const auto& [color, count] : counts)
    shades.push_back({linear_to_oklab(linear_light(rgb(color))), std::sqrt(static_cast<float>(count))});
  return shades;
}

/// From -2 to 2, by a Bayer matrix.
int dither_at(int x, int y) {
  constexpr std::array<std::array<int, 4>, 4> kOrder{{{0, 8, 2, 10}, {12, 4, 14, 6}, {3, 11, 1, 9}, {15, 7, 13, 5}}};
  return (kOrder[y % 4][x % 4] + 2) / 4 - 2;
}

}  // namespace

// The cluster with the greatest error is cut at its mean, across the axis on which it spreads most.
Colors pick_colors(const std::vector<Image>& frames, int count) {
  std::vector<Shade> shades = shades_of(frames);
  if (shades.empty()) return {{0, 0, 0, 255}};
  std::vector<Cluster> clusters{Cluster(shades)};
  while (static_cast<int>(clusters.size()) < count) {
    Cluster& worst = *std::ranges::max_element(clusters, {}, &Cluster::error);
    const int axis = worst.spread.x == max_of(worst.spread) ? 0 : worst.spread.y == max_of(worst.spread) ? 1 : 2;
    const std::span<Shade> all = worst.shades;
    const auto cut = std::stable_partition(all.begin(), all.end(),
                                           [&](const Shade& shade) { return shade.lab[axis] < worst.mean[axis]; });
    if (cut == all.begin() || cut == all.end()) break;
    worst = Cluster({all.begin(), cut});
    clusters.emplace_back(std::span(cut, all.end()));
  }
  std::ranges::sort(clusters, {}, [](const Cluster& cluster) { return cluster.mean.x; });
  Colors colors;
  for (const Cluster& cluster : clusters)
    colors.push_back(to_bytes(vec4(linear_to_srgb(glm::max(oklab_to_linear(cluster.mean), 0.0F)), 1)));
  return colors;
}

IndexedFrames index_frames(const std::vector<Image>& frames, Colors colors, bool dither) {
  const bool any_clear = std::ranges::any_of(
      frames, [](const Image& frame) { return std::ranges::any_of(frame.pixels, [](Rgba c) { return c.a == 0; }); });
  std::erase_if(colors, [](Rgba c) { return c.a == 0; });
  colors.resize(std::clamp<size_t>(colors.size(), 1, any_clear ? 255 : 256));
  std::vector<vec3> labs;
  for (Rgba& color : colors) {
    color.a = 255;
    labs.push_back(lab_of(color));
  }
  std::unordered_map<uint32_t, uint8_t> known;
  const auto nearest_index = [&](Rgba c) {
    const auto [entry, is_new] = known.try_emplace(packed(c));
    if (is_new)
      entry->second = static_cast<uint8_t>(
          std::ranges::min_element(labs, {},
                                   [wanted = lab_of(c)](vec3 lab) { return glm::dot(lab - wanted, lab - wanted); }) -
          labs.begin());
    return entry->second;
  };

  IndexedFrames indexed{std::move(colors), {}};
  for (const Image& frame : frames) {
    GreyImage& indices = indexed.frames.emplace_back(frame.size());
    for (int y = 0; y < frame.height; ++y) {
      for (int x = 0; x < frame.width; ++x) {
        const Rgba c = frame.at(x, y);
        const bool shaken = dither && packed(c) != 0;
        indices.at(x, y) =
            c.a == 0 ? static_cast<uint8_t>(labs.size())
                     : nearest_index(shaken ? to_bytes(to_floats(c) + static_cast<float>(dither_at(x, y)) / 255) : c);
      }
    }
  }
  if (any_clear) indexed.colors.emplace_back();
  return indexed;
}

Image hardened(const FloatImage& premultiplied) {
  // Thin flame is darker than thick, but not by all of its alpha, or its rim would look like soot.
  return map_pixels(premultiplied,
                    [](vec4 c) { return c.a < 0.4F ? Rgba{} : to_bytes(vec4(vec3(c) / std::sqrt(c.a), 1)); });
}

}  // namespace fw
