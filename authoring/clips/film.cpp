#include "authoring/clips/film.h"

#include <glm/exponential.hpp>

#include "core/base/noise.h"

namespace fw {
namespace {

constexpr int kSlicesPerCell = 2;
constexpr vec3 kBlue(0.04F, 0.16F, 1.0F);

// These were tuned by eye against filmed flame. Lengths are fractions of the box's height.

/// A column with less fuel, against the sheet's, and less smoke than these is skipped.
constexpr float kLeastFuel = 0.04F;
constexpr float kLeastSmoke = 0.02F;
/// How far the fine noise moves the fuel, and the least of it that is left.
constexpr float kNoiseInFuel = 0.7F;
constexpr float kLeastFuelLeft = 0.1F;
/// Added to the fuel's steepness, so that the sheet has a finite thickness where the fuel is flat.
constexpr float kLeastSteepness = 2;
/// Over this stretch of the frame's height, gas loses that much of its heat, so that it fades before the edge.
constexpr Range kCoolingHeights(0.6F, 1.05F);
constexpr float kCoolingAtTop = 0.6F;
/// How far streaks move the heat, and the height at which soot appears.
constexpr float kStreaksInHeat = 0.3F;
constexpr float kStreaksInSoot = 0.45F;
/// Soot builds up over this stretch, in heights of the blue base.
constexpr Range kSootHeights(0.1F, 1.6F);
/// The depth of glow that a full Fill counts for, beside the sheet's own thickness.
constexpr float kFillDepth = 0.05F;
/// At a Feather of 1, a sheet whose fuel is this steep burns fully.
constexpr float kVigorousSteepness = 24;
/// The blue base comes on over this height, and is this bright against soot.
constexpr float kBlueOnset = 0.05F;
constexpr float kBlueBrightness = 0.03F;
constexpr float kFaintestSoot = 0.01F;
/// Smoke glows as flame of this fraction of its heat would, and gets this much light even in shadow.
constexpr float kEmberHeat = 0.8F;
constexpr float kSmokeAmbient = 0.3F;
/// Keeps the contrast curve's slope finite in the dark.
constexpr float kContrastToe = 0.02F;
/// How overexposure spills into each channel, and the luminance around which it sets in.
constexpr vec3 kSpill(0, 0.2F, 0.13F);
constexpr float kSpillKnee = 1.2F;
/// The roll-off is the one that a sprite's Highlights of this value undoes.
constexpr float kRollOff = 0.85F;
/// The rims over which a frame fades out, as fractions of it.
constexpr float kSideRim = 0.07F;
constexpr float kTopRim = 0.1F;
constexpr float kBottomRim = 0.03F;

/// Fractal noise as a table, which is quicker to sample than to compute.
class FineNoise {
 public:
  FineNoise() : values_(size_t{kSide} * kSide * kSide) {
    for (int i = 0; i < kSide * kSide * kSide; ++i) {
      const vec3 point = vec3(i % kSide, i / kSide % kSide, i / (kSide * kSide)) / kPerCell;
      values_[i] = 2 * fractal_noise(7, point, ivec3(kNoisePeriod), 2);
    }
  }

  float at(vec3 point) const {
    const vec3 p = point * kPerCell + 64.0F * kSide;
    const ivec3 low(p);
    const vec3 t = p - vec3(low);
    const ivec3 a = low & (kSide - 1);
    const ivec3 b = (low + 1) & (kSide - 1);
    const auto row = [&](int y, int z) {
      const float* values = &values_[(static_cast<size_t>(z) * kSide + y) * kSide];
      return lerp(values[a.x], values[b.x], t.x);
    };
    return lerp(lerp(row(a.y, a.z), row(b.y, a.z), t.y), lerp(row(a.y, b.z), row(b.y, b.z), t.y), t.z);
  }

 private:
  static constexpr int kSide = 128;
  static constexpr float kPerCell = static_cast<float>(kSide) / kNoisePeriod;
  std::vector<float> values_;
};

/// Four neighbouring cells and their weights in a Mitchell cubic, which neither rings nor blurs much.
struct Cubic {
  ivec4 cells;
  vec4 weights;

  Cubic(float position, int count) {
    const float whole = std::floor(position);
    const float t = position - whole;
    const auto near = [](float x) { return ((7 * x - 12) * x * x + 16.0F / 3) / 6; };
    const auto far = [](float x) { return (((-7.0F / 3 * x + 12) * x - 20) * x + 32.0F / 3) / 6; };
    cells = glm::clamp(static_cast<int>(whole) + ivec4(-1, 0, 1, 2), 0, count - 1);
    weights = {far(1 + t), near(t), near(1 - t), far(2 - t)};
  }

  GasSample of(const GasSample* first, std::ptrdiff_t stride) const {
    return first[cells.x * stride] * weights.x + first[cells.y * stride] * weights.y +
           first[cells.z * stride] * weights.z + first[cells.w * stride] * weights.w;
  }
};

/// The sheet's glow is 0 outside, jumps up at the sheet and dies away inwards. This is its integral over `depth`, which
/// counts sheet thicknesses into the flame. Integrating between slices, not sampling at them, leaves no stair-steps.
float glow_integral(float depth, float fill) {
  constexpr float kRise = 0.35F;
  if (depth <= 0) return 0;
  if (depth < kRise) return depth * depth / (2 * kRise);
  const float inside = depth - kRise;
  return kRise / 2 + (1 - fill) * inside / (1 + inside) + fill * inside;
}

float mean_glow(float from, float to, float fill) {
  if (std::abs(to - from) < 0.01F) to = from + 0.01F;
  return (glow_integral(to, fill) - glow_integral(from, fill)) / (to - from);
}

vec4 view_box(const Recipe& recipe) {
  const ivec3 grid = grid_of(recipe);
  const float box_width = static_cast<float>(grid.x) / static_cast<float>(grid.y);
  const vec2 size = vec2(box_width, 1 / recipe.film.stretch) / recipe.film.zoom;
  return {(box_width - size.x) / 2, recipe.source.height * (1 - size.y), size};
}

class Camera {
 public:
  Camera(const Snapshot& snapshot, const Recipe& recipe, ivec2 size)
      : snapshot_(snapshot),
        look_(recipe.film),
        size_(size),
        view_(view_box(recipe)),
        cells_(static_cast<float>(snapshot.size.y)),
        source_bottom_(recipe.source.height - recipe.source.size.y / 2),
        smoke_color_(linear_light(recipe.film.smoke_color)) {
    for (int x = 0; x < size.x; ++x) columns_.emplace_back(across(x) * cells_ - 0.5F, snapshot.size.x);
    for (size_t i = 0; i < colors_.size(); ++i) {
      const float heat = static_cast<float>(i) / kHeatSteps;
      // Soot radiates steeply more as it heats.
      colors_[i] = black_body(within(look_.kelvin, heat)) * heat * heat * heat;
    }
  }

  void film_row(int y, vec4* out) const {
    const ivec3 grid = snapshot_.size;
    const float height = view_.y + view_.w * (1 - (static_cast<float>(y) + 0.5F) / static_cast<float>(size_.y));
    const Cubic up(height * cells_ - 0.5F, grid.y);
    std::vector<GasSample> level(static_cast<size_t>(grid.x) * grid.z);
    for (size_t i = 0; i < level.size(); ++i)
      level[i] = up.of(&snapshot_.cells[i], static_cast<std::ptrdiff_t>(level.size()));
    std::vector<Ray> rays(size_.x);
    std::vector<GasSample> line(grid.x);
    std::vector<uint8_t> present(grid.x);
    for (int slice = 0; slice < grid.z * kSlicesPerCell; ++slice) {
      const float deep = static_cast<float>(slice) / kSlicesPerCell;
      const Cubic back(deep - 0.5F, grid.z);
      for (int x = 0; x < grid.x; ++x) {
        line[x] = back.of(&level[x], grid.x);
        present[x] = line[x].flame.x > kSheetFuel * kLeastFuel || line[x].flame.w * look_.smoke > kLeastSmoke ? 1 : 0;
      }
      for (int x = 0; x < size_.x; ++x) {
        const Cubic& column = columns_[x];
        if (present[column.cells.y] + present[column.cells.z] == 0) {
          rays[x].depth = Ray::kOutside;
        } else {
          march(rays[x], column.of(line.data(), 1), {across(x), height, deep / cells_});
        }
      }
    }
    for (int x = 0; x < size_.x; ++x) out[x] = develop(rays[x], {x, y});
  }

 private:
  static constexpr int kHeatSteps = 255;

  struct Ray {
    static constexpr float kOutside = -1.5F;
    vec3 flame{0};
    vec3 smoke{0};
    float clear = 1;
    float depth = kOutside;
  };

  float across(int x) const { return view_.x + view_.z * (static_cast<float>(x) + 0.5F) / static_cast<float>(size_.x); }

  void march(Ray& ray, const GasSample& gas, vec3 position) const {
    static const FineNoise fine_noise;
    const float length = 1 / (cells_ * kSlicesPerCell);
    const vec3 carried = (position + vec3(gas.noise)) / (look_.detail_size * vec3(1, kNoiseStretch, 1));
    const float grain = fine_noise.at(carried - vec3(0, snapshot_.noise_phase * kNoisePeriod, 0));
    const float noise = look_.detail * grain;
    const float streak = look_.streaks * grain;
    // Fuel over its steepness is the distance to the sheet, so the sheet stays thin where the fuel is flat.
    const float fuel = gas.flame.x * std::max(1 + noise * kNoiseInFuel, kLeastFuelLeft);
    const float depth =
        std::max((fuel - kSheetFuel) / ((std::max(gas.flame.y, 0.0F) + kLeastSteepness) * look_.sheet), Ray::kOutside);
    const float near_top = smoothstep(kCoolingHeights.x, kCoolingHeights.y, (position.y - view_.y) / view_.w);
    const float heat = saturate(gas.flame.z * (1 + streak * kStreaksInHeat) * (1 - kCoolingAtTop * near_top));
    if (depth > 0 || ray.depth > 0) {
      const float risen = position.y - source_bottom_;
      const float sooty = look_.blue_height > 0 ? smoothstep(kSootHeights.x, kSootHeights.y,
                                                             risen / look_.blue_height * (1 + streak * kStreaksInSoot))
                                                : 1;
      const float glow = mean_glow(ray.depth, depth, look_.fill) * length / (look_.sheet + look_.fill * kFillDepth);
      const float vigor =
          look_.feather > 0 ? smoothstep(-0.1F, 1, gas.flame.y / (kVigorousSteepness * look_.feather)) : 1;
      const vec3 hot = colors_[static_cast<size_t>(heat * kHeatSteps)] * (sooty * sooty * look_.brightness * vigor);
      const float young = (1 - sooty) * smoothstep(0, kBlueOnset, risen) * saturate(1 + streak);
      ray.flame += (hot + kBlue * (young * look_.blue * kBlueBrightness)) * (glow * ray.clear);
    }
    ray.depth = depth;
    if (look_.smoke > 0) {
      const float soot = std::max(gas.flame.w * (1 + noise) - kFaintestSoot, 0.0F) * smoothstep(0.5F, -1, depth);
      const float absorbed = ray.clear * (1 - 1 / (1 + soot * look_.smoke * length));
      const vec3 ember = colors_[static_cast<size_t>(heat * kEmberHeat * kHeatSteps)] * look_.brightness;
      ray.smoke += smoke_color_ * ((kSmokeAmbient + (1 - kSmokeAmbient) * gas.noise.w) * absorbed);
      ray.flame += ember * absorbed;
      ray.clear -= absorbed;
    }
  }

  vec4 develop(const Ray& ray, ivec2 pixel) const {
    const vec3 exposed = ray.flame * std::pow(max_of(ray.flame) + kContrastToe, look_.contrast);
    const vec3 light = exposed + kSpill * luminance(exposed) * luminance(exposed) / (kSpillKnee + luminance(exposed));
    const vec3 flame = linear_to_srgb(glm::min(light / (1.0F + kRollOff * light), 1.0F));
    const float cover = 1 - ray.clear;
    const vec3 smoke = cover > 0 ? linear_to_srgb(ray.smoke / cover) * cover : vec3(0);
    const vec3 color = flame + smoke * (1.0F - flame);
    const vec2 low = vec2(pixel - 1) / vec2(size_);
    const vec2 high = vec2(size_ - 2 - pixel) / vec2(size_);
    const float border = smoothstep(0, kSideRim, std::min(low.x, high.x)) * smoothstep(0, kTopRim, low.y) *
                         smoothstep(0, kBottomRim, high.y);
    return vec4(color, std::max(cover, max_of(color))) * border;
  }

  const Snapshot& snapshot_;
  FilmSettings look_;
  ivec2 size_;
  vec4 view_;
  float cells_;
  float source_bottom_;
  vec3 smoke_color_;
  std::vector<Cubic> columns_;
  std::array<vec3, kHeatSteps + 1> colors_{};
};

}  // namespace

FloatImage film(const Snapshot& snapshot, const Recipe& recipe, ivec2 size, Workers& workers) {
  const Camera camera(snapshot, recipe, size);
  FloatImage image(size);
  workers.for_each(size.y, [&](int y) { camera.film_row(y, image.row(y)); });
  return image;
}

float frame_aspect(const Recipe& recipe) { return view_box(recipe).z / (view_box(recipe).w * recipe.film.stretch); }

vec2 frame_pivot(const Recipe& recipe) { return {0.5F, 1 - recipe.source.height}; }

}  // namespace fw
