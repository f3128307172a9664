#include "authoring/clips/snapshot.h"

namespace fw {
namespace {

/// Light falls from above, a little from the front and the left, and spreads as it goes.
void shade(Snapshot& snapshot, float density) {
  const ivec3 size = snapshot.size;
  const float per_cell = 0.55F * density / static_cast<float>(size.y);
  for (int y = size.y - 2; y >= 0; --y) {
    const GasSample* above = snapshot.level(y + 1);
    GasSample* here = snapshot.level(y);
    const auto passed = [&](int x, int z) {
      const GasSample& cell = above[z * size.x + x];
      return cell.noise.w / (1 + cell.flame.w * per_cell);
    };
    for (int z = 1; z < size.z; ++z) {
      for (int x = 1; x < size.x; ++x) {
        here[z * size.x + x].noise.w = (passed(x, z) + passed(x - 1, z) + passed(x, z - 1) + passed(x - 1, z - 1)) / 4;
      }
    }
  }
}

}  // namespace

Snapshot take_snapshot(const GasSolver& solver, const Recipe& recipe, Workers& workers) {
  const Volume& gas = solver.gas();
  const ivec3 size = gas.size();
  const auto cells = static_cast<float>(size.y);
  Snapshot snapshot{size, std::vector<GasSample>(static_cast<size_t>(size.x) * size.y * size.z), solver.noise_phase()};
  workers.for_each(size.y, [&](int y) {
    GasSample* out = snapshot.level(y);
    for (int z = 0; z < size.z; ++z) {
      const float* fuel = gas.row(kFuel, y, z);
      const std::array around{gas.open_row(kFuel, y + 1, z), gas.open_row(kFuel, y - 1, z),
                              gas.open_row(kFuel, y, z + 1), gas.open_row(kFuel, y, z - 1)};
      for (int x = 0; x < size.x; ++x) {
        const vec3 slope(fuel[std::min(x + 1, size.x - 1)] - fuel[std::max(x - 1, 0)], around[0][x] - around[1][x],
                         around[2][x] - around[3][x]);
        const auto value = [&](int channel) { return gas.at(channel, {x, y, z}); };
        *out++ = {{fuel[x], glm::length(slope) * cells / 2, value(kHeat), std::max(value(kSoot), 0.0F)},
                  vec4(vec3(value(kOffsetX), value(kOffsetY), value(kOffsetZ)) / cells, 1)};
      }
    }
  });
  if (recipe.film.smoke > 0) shade(snapshot, recipe.film.smoke);
  return snapshot;
}

void wipe_upwards(Snapshot& snapshot, const Snapshot& other, float progress) {
  constexpr float kFront = 0.45F;
  for (int y = 0; y < snapshot.size.y; ++y) {
    const float height = static_cast<float>(y) / static_cast<float>(snapshot.size.y);
    const float share = smoothstep(0, kFront, progress * (1 + kFront) - height);
    GasSample* mine = snapshot.level(y);
    const GasSample* theirs = other.level(y);
    for (int i = 0; i < snapshot.size.x * snapshot.size.z; ++i) mine[i] = mine[i] * (1 - share) + theirs[i] * share;
  }
}

}  // namespace fw
