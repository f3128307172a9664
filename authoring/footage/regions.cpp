#include "authoring/footage/regions.h"

#include <utility>

namespace fw {
namespace {

struct Area {
  std::vector<ivec2> pixels;
  float total = 0;
};

/// Takes the area around `start` out of `score`.
Area take_area(Raster<float>& score, ivec2 start, float floor) {
  Area area;
  const auto take = [&](ivec2 p) {
    if (p.x < 0 || p.y < 0 || p.x >= score.width || p.y >= score.height || score.at(p.x, p.y) <= floor) return;
    const float value = std::exchange(score.at(p.x, p.y), 0.0F);
    area.pixels.push_back(p);
    area.total += value * value;
  };
  take(start);
  for (size_t next = 0; next < area.pixels.size(); ++next) {
    for (int i = 0; i < 9; ++i) take(area.pixels[next] + ivec2(i % 3 - 1, i / 3 - 1));
  }
  return area;
}

}  // namespace

GreyImage strongest_regions(const Raster<float>& score, float floor, float peak) {
  Raster<float> left = score;
  std::vector<Area> areas;
  float strongest = 0;
  for (int y = 0; y < score.height; ++y) {
    for (int x = 0; x < score.width; ++x) {
      if (left.at(x, y) < peak) continue;
      areas.push_back(take_area(left, {x, y}, floor));
      strongest = std::max(strongest, areas.back().total);
    }
  }
  GreyImage region(score.size());
  for (const Area& area : areas) {
    if (area.total < strongest * 0.3F) continue;
    for (const ivec2 p : area.pixels) region.at(p.x, p.y) = 1;
  }
  return region;
}

void fill_hollows(GreyImage& region) {
  std::vector<uint8_t> covered(region.width);
  for (int y = 0; y < region.height; ++y) {
    uint8_t* row = region.row(y);
    int first = region.width;
    int last = -1;
    for (int x = 0; x < region.width; ++x) {
      if (row[x] == 0) continue;
      covered[x] = 1;
      first = std::min(first, x);
      last = x;
    }
    for (int x = first; x < last; ++x) row[x] = covered[x];
  }
}

void extend_down(GreyImage& region, const GreyImage& bright) {
  constexpr int kClearance = 2;
  int widest = 0;
  int bottom = 0;
  ivec2 span(0);
  for (int y = 0; y < region.height; ++y) {
    ivec2 own(region.width, -1);
    for (int x = 0; x < region.width; ++x) own = region.at(x, y) != 0 ? ivec2(std::min(own.x, x), x) : own;
    if (own.y < 0) continue;
    widest = std::max(widest, own.y - own.x + 1);
    bottom = y;
    span = own;
  }
  std::vector<ivec2> spans;
  for (int y = bottom + 1; y < region.height && y < bottom + 2 * widest; ++y) {
    const uint8_t* row = bright.row(y);
    while (span.x <= span.y && row[span.x] == 0) ++span.x;
    while (span.x <= span.y && row[span.y] == 0) --span.y;
    if (span.x > span.y) break;
    while (span.x > 0 && row[span.x - 1] != 0) --span.x;
    while (span.y + 1 < region.width && row[span.y + 1] != 0) ++span.y;
    if (span.y - span.x > widest) {
      spans.resize(std::max<size_t>(spans.size(), kClearance) - kClearance);
      break;
    }
    spans.push_back(span);
  }
  for (const ivec2 kept : spans) std::fill_n(&region.at(kept.x, ++bottom), kept.y - kept.x + 1, 1);
}

// Two chamfer sweeps, down and then up.
Raster<float> distance_to(const GreyImage& region) {
  Raster<float> distance = map_pixels(region, [](uint8_t inside) { return inside != 0 ? 0.0F : 1e6F; });
  for (const int step : {1, -1}) {
    for (int y = step > 0 ? 0 : region.height - 1; y >= 0 && y < region.height; y += step) {
      for (int x = step > 0 ? 0 : region.width - 1; x >= 0 && x < region.width; x += step) {
        const auto via = [&](int dx, int dy) { return distance.clamped(x + dx, y + dy) + glm::length(vec2(dx, dy)); };
        distance.at(x, y) = std::min({distance.at(x, y), via(-step, 0), via(-1, -step), via(0, -step), via(1, -step)});
      }
    }
  }
  return distance;
}

Raster<float> depth_in(const GreyImage& region) {
  return distance_to(map_pixels(region, [](uint8_t inside) { return static_cast<uint8_t>(inside == 0); }));
}

Raster<int> grow_blobs(const GreyImage& seeds, const GreyImage& room) {
  Raster<int> blobs(seeds.size());
  std::vector<ivec2> reached;
  const auto spread = [&](size_t from, const GreyImage& within) {
    for (size_t next = from; next < reached.size(); ++next) {
      for (const ivec2 step : {ivec2(1, 0), ivec2(-1, 0), ivec2(0, 1), ivec2(0, -1)}) {
        const ivec2 p = glm::clamp(reached[next] + step, ivec2(0), seeds.size() - 1);
        if (within.at(p.x, p.y) == 0 || blobs.at(p.x, p.y) != 0) continue;
        blobs.at(p.x, p.y) = blobs.at(reached[next].x, reached[next].y);
        reached.push_back(p);
      }
    }
  };
  int count = 0;
  for (int y = 0; y < seeds.height; ++y) {
    for (int x = 0; x < seeds.width; ++x) {
      if (seeds.at(x, y) == 0 || blobs.at(x, y) != 0) continue;
      blobs.at(x, y) = ++count;
      reached.emplace_back(x, y);
      spread(reached.size() - 1, seeds);
    }
  }
  spread(0, room);
  return blobs;
}

}  // namespace fw
