#include "core/firemap/fuel.h"

#include "core/base/hash.h"
#include "core/base/noise.h"
#include "core/firemap/painting.h"

namespace fw {
namespace {

float coverage(const FuelShape& shape, vec2 point) {
  const vec2 offset = glm::abs(point - shape.center) / (shape.size * 0.5F);
  float distance = shape.kind == FuelShapeKind::kRectangle ? std::max(offset.x, offset.y) : glm::length(offset);
  if (shape.kind == FuelShapeKind::kRing) distance = std::abs(distance - 0.88F) / 0.12F;
  return saturate((1 - distance) / std::max(shape.softness, 1e-4F));
}

/// The mean of the picture over one cell, in whole numbers so that it is the same everywhere.
template <typename Weight>
uint8_t mean_weight(const Image& picture, ivec2 cell, ivec2 size, Weight weight) {
  const ivec2 first = cell * picture.size() / size;
  const ivec2 end = glm::max((cell + 1) * picture.size() / size, first + 1);
  int64_t sum = 0;
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) sum += to_byte(weight(picture.at(x, y)));
  }
  return static_cast<uint8_t>(sum / (int64_t{end.x - first.x} * (end.y - first.y)));
}

GreyImage source_mask(const FuelSettings& source, ivec2 size, const Image* picture) {
  GreyImage mask(size);
  if (source.from == FuelSource::kBottom) std::fill_n(mask.row(size.y - 1), size.x, 255);
  if (source.from == FuelSource::kBottom || source.from == FuelSource::kPainting) return mask;
  for (int y = 0; y < size.y; ++y) {
    for (int x = 0; x < size.x; ++x) {
      if (source.from == FuelSource::kImage) {
        if (picture != nullptr) mask.at(x, y) = mean_weight(*picture, {x, y}, size, mask_weight);
        continue;
      }
      for (const FuelShape& shape : source.shapes) {
        mask.at(x, y) = std::max(mask.at(x, y), to_byte(coverage(shape, (vec2(x, y) + 0.5F) / vec2(size))));
      }
    }
  }
  return mask;
}

}  // namespace

FuelMask fuel_mask(const FireMapSettings& settings, const Image* picture) {
  if (settings.source.from == FuelSource::kBottom && settings.strokes.empty()) return {};
  FuelMask mask{source_mask(settings.source, settings.size, picture), {}};
  if (!settings.strokes.empty()) paint(settings.strokes, mask);
  return mask;
}

SpreadingFuel::SpreadingFuel(const BurnFront& front, const GreyImage& painted) {
  const Raster<float>& ways = front.ways_on_picture();
  for (int y = 0; y < painted.height; ++y) {
    for (int x = 0; x < painted.width; ++x) {
      const vec2 at = (vec2(x, y) + 0.5F) / vec2(painted.size()) * vec2(ways.size() - 1);
      const ivec2 low(at);
      const auto along = [&](int row) {
        return lerp(ways.clamped(low.x, row), ways.clamped(low.x + 1, row), glm::fract(at.x));
      };
      const uint8_t fuel =
          mean_weight(*front.surface().textures[0], {x, y}, painted.size(), [](Rgba c) { return to_floats(c).a; });
      if (fuel > 0)
        cells_.push_back({static_cast<uint32_t>(y * painted.width + x),
                          lerp(along(low.y), along(low.y + 1), glm::fract(at.y)), fuel, painted.at(x, y)});
    }
  }
}

bool SpreadingFuel::follow(const BurnSettings& burn, float seconds, GreyImage& fuel) const {
  bool changed = false;
  for (const Cell& cell : cells_) {
    // It burns hardest just behind the front, and dies down from there.
    const float share = burn.burnt_for(cell.way, seconds) / burn.duration;
    const float strength = share >= 0 && share < 1 ? (1 - share) * (1 - share) : 0;
    const uint8_t now =
        std::max(cell.painted, static_cast<uint8_t>(std::ceil(static_cast<float>(cell.fuel) * strength)));
    changed = std::exchange(fuel.pixels[cell.index], now) != now || changed;
  }
  return changed;
}

void feed(GreyImage& heat, const FuelRule& rule, const FuelMask& masks) {
  const GreyImage& mask = masks.fuel;
  const auto least = static_cast<uint32_t>(rule.range.x);
  const auto span = static_cast<uint32_t>(rule.range.y - rule.range.x);
  const auto chance = static_cast<uint32_t>(rule.chance);
  for (int y = mask.empty() ? heat.height - 1 : 0; y < heat.height; ++y) {
    const uint32_t row_key = hash(rule.key, y);
    const uint8_t* shares = mask.empty() ? nullptr : mask.row(y);
    uint8_t* row = heat.row(y);
    for (int x = 0, width = heat.width; x < width; ++x) {
      const uint32_t share = shares != nullptr ? shares[x] : 255;
      if (share == 0) continue;
      const uint32_t random = hash(row_key, x);
      if ((random & 0xFFFFU) >= chance) continue;
      const uint32_t fuel = std::min(least + (((random >> 16) * span) >> 16), 255U);
      row[x] = static_cast<uint8_t>((row[x] * (255 - share) + fuel * share + 127) / 255);
    }
  }
  for (size_t i = 0; i < masks.obstacles.pixels.size(); ++i) heat.pixels[i] &= ~masks.obstacles.pixels[i];
}

CoolingMap::CoolingMap(const CoolingSettings& settings, int width, Clock clock, uint32_t key) {
  const double usual_rows = std::clamp(settings.size * 32.0, 512.0, 2048.0);
  const double rows_per_second = static_cast<double>(settings.scroll) * clock.steps_per_second;
  // In a loop the pattern's length gives way, so that the speed need not.
  hertz = clock.snap(rows_per_second / usual_rows);
  const int rows = std::max(nearest_int(hertz != 0 ? rows_per_second / hertz : usual_rows), 1);
  spots = GreyImage(width, rows);
  const ivec2 cells = glm::max(ivec2(vec2(width, rows) / vec2(settings.size, settings.size * 2) + 0.5F), 1);
  for (int y = 0; y < rows; ++y) {
    for (int x = 0; x < width; ++x) {
      const vec2 point = vec2(x, y) * vec2(cells) / vec2(width, rows);
      spots.at(x, y) =
          to_byte(lerp(0.15F, 1, smoothstep(-0.5F, 0.7F, fractal_noise(key, vec3(point, 0), ivec3(cells, 1), 2))));
    }
  }
}

}  // namespace fw
