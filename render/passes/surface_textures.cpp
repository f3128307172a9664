#include "render/passes/surface_textures.h"

#include <utility>
#include "core/base/hash.h"
#include "core/base/noise.h"
#include "core/gas/volume.h"

namespace fw {
namespace {

struct Nearest {
  float first = 0;
  float second = 0;
  uint32_t cell = 0;
};

/// A repeating lattice of jittered points. An axis of period 1 is flat.
class JitteredPoints {
 public:
  explicit JitteredPoints(ivec3 period) : period_(period) {}

  /// The distances to the two nearest points, from `kCount` places in one cell that lie `apart` along X from `point`
  /// on. It is quickest while they stay in that cell.
  template <int kCount>
  std::array<Nearest, kCount> nearest(vec3 point, float apart) {
    if (std::exchange(cell_, ivec3(point)) != ivec3(point)) gather();
    std::array<float, kCount> first{};
    first.fill(9);
    std::array<float, kCount> second = first;
    std::array<uint32_t, kCount> cells{};
    for (const auto& [place, key] : around_) {
#pragma GCC unroll 1
      for (int i = 0; i < kCount; ++i) {
        const vec3 way = vec3(point.x + apart * static_cast<float>(i), point.y, point.z) - place;
        const float square = glm::dot(way, way);
        const float best = first[i];
        second[i] = glm::min(second[i], glm::max(best, square));
        cells[i] = square < best ? key : cells[i];
        first[i] = glm::min(best, square);
      }
    }
    std::array<Nearest, kCount> found{};
    for (int i = 0; i < kCount; ++i) found[i] = {std::sqrt(first[i]), std::sqrt(second[i]), cells[i]};
    return found;
  }

 private:
  void gather() {
    const int deep = period_.z > 1 ? 1 : 0;
    around_.clear();
    for (int i = 9 - 9 * deep; i < 18 + 9 * deep; ++i) {
      const ivec3 cell = cell_ + ivec3(i % 3, i / 3 % 3, i / 9) - 1;
      const ivec3 tile = (cell + period_) % period_;
      const uint32_t key = hash(5, (tile.z * period_.y + tile.y) * period_.x + tile.x);
      around_.emplace_back(vec3(cell) + vec3(key & 1023U, (key >> 10) & 1023U, deep * ((key >> 20) & 1023U)) / 1024.0F,
                           key);
    }
  }

  ivec3 period_;
  ivec3 cell_{-9};
  std::vector<std::pair<vec3, uint32_t>> around_;
};

Image make_soil_tile() {
  constexpr int kSide = 384;
  JitteredPoints stones({40, 40, 1});
  FractalNoise noise(1, {12, 12, 1}, 5);
  Raster<vec2> soil(kSide, kSide);  // Height and lightness.
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const vec3 at = vec3(x, y, 0) / static_cast<float>(kSide);
      const float lumps = noise.at(at * 12.0F);
      const Nearest stone = stones.nearest<1>(at * 40.0F + vec3(lumps + 1, 1 - lumps, 0) * 0.6F, 0)[0];
      const float radius = 0.55F * std::pow(unit(hash(stone.cell, 0)), 3.0F);
      const float dome = std::sqrt(std::max(radius * radius - stone.first * stone.first, 0.0F));
      soil.at(x, y) = {lumps * 1.3F + dome, lumps * 0.2F + dome * unit(hash(stone.cell, 1)) * 0.7F};
    }
  }
  Image tile(kSide, kSide);
  for (int y = 0; y < kSide; ++y) {
    for (int x = 0; x < kSide; ++x) {
      const auto height = [&](int dx, int dy) { return soil.at(wrap(x + dx, kSide), wrap(y + dy, kSide)).x; };
      const vec3 values(height(1, 0) - height(-1, 0), height(0, 1) - height(0, -1), soil.at(x, y).y);
      tile.at(x, y) = to_bytes(vec4(values * vec3(0.55F, 0.55F, 1) + 0.5F, 1));
    }
  }
  return tile;
}

Image make_crust_block() {
  constexpr int kPlates = 8;
  JitteredPoints plates{ivec3(kPlates)};
  constexpr int kRun = kCrustSide / kPlates;
  ValueNoise noise(1, ivec3(12));
  Image block(kCrustSide, kCrustSide * kCrustSide);
  // Cell by cell, since the points around one take long to find.
  for_each_cell(ivec3(0), ivec3(kPlates), [&](ivec3 cell) {
    for_each_cell(cell * kRun, cell * kRun + ivec3(1, kRun, kRun), [&](ivec3 first) {
      const std::array run = plates.nearest<kRun>(vec3(first) / float{kRun}, 1.0F / kRun);
      for (int x = 0; x < kRun; ++x) {
        Rgba& texel = block.at(first.x + x, first.z * kCrustSide + first.y);
        texel = {to_byte((run[x].second - run[x].first) * 1.6F), 0, 0, to_byte(unit(hash(run[x].cell, 0)))};
      }
    });
  });
  int index = 0;
  for_each_cell(ivec3(0), ivec3(kCrustSide), [&](ivec3 at) {
    block.pixels[index].g = to_byte(0.5F + 0.6F * noise.at(vec3(at) / float{kRun} * 1.5F));
    block.pixels[index].b = to_byte(unit(hash(2, index)));
    ++index;
  });
  return block;
}

}  // namespace

const Image& soil_tile() {
  static const Image tile = make_soil_tile();
  return tile;
}

const Image& crust_block() {
  static const Image block = make_crust_block();
  return block;
}

void make_surfaces(const Preset& preset) {
  const auto has_body = [](const Layer& layer) {
    return layer.body() != nullptr && layer.body()->draw != BodyStyle::kNone;
  };
  if (std::any_of(preset.layers.begin(), preset.layers.end(), has_body)) crust_block();
  if (preset.scene.ground.visible) soil_tile();
}

}  // namespace fw
