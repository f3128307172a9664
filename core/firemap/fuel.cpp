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
uint8_t mean_weight(const Image& picture, ivec2 cell, ivec2 size) {
  const ivec2 first = cell * picture.size() / size;
  const ivec2 end = glm::max((cell + 1) * picture.size() / size, first + 1);
  int64_t sum = 0;
  for (int y = first.y; y < end.y; ++y) {
    for (int x = first.x; x < end.x; ++x) sum += to_byte(mask_weight(picture.at(x, y)));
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
        if (picture != nullptr) mask.at(x, y) = mean_weight(*picture, {x, y}, size);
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
