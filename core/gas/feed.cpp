#include "core/gas/feed.h"

#include "core/base/hash.h"

namespace fw {
namespace {

enum FlickerPurpose : uint8_t { kPatches, kStir };

// In a fire's own size, seconds and speed, at a flicker of 1.
constexpr double kPatchRate = 1.0;
constexpr float kPatchDepth = 3.5F;
constexpr float kStirSpeed = 0.8F;
constexpr float kStirGrip = 0.3F;
/// A source that blows brings the gas to its speed within about half a cell.
constexpr float kBlowingGrip = 2;

/// Densest in the middle, so that its edge is soft.
vec3 in_ball(uint32_t random, float radius) {
  return radius > 0 ? random_direction(random) * (radius * std::sqrt(unit(hash(random, 1)))) : vec3(0);
}

}  // namespace

Bounds bounds_of(std::span<const FuelPoint> points) {
  Bounds bounds;
  for (const FuelPoint& point : points) bounds.add(point.position);
  return bounds;
}

void add_fuel(const Emitter& emitter, const FuelSupply& supply, std::vector<FuelPoint>& points) {
  if (emitter.cannot_spawn()) return;
  const GasFuel& fuel = supply.fuel;
  const vec3 blown = emitter.orientation() * fuel.velocity;
  const float volume = supply.volume / static_cast<float>(supply.points);
  for (size_t i = 0; i < supply.points; ++i) {
    const uint32_t random = hash(supply.key, i);
    const float moment = unit(random);
    if (emitter.spreads() && !emitter.burns_at(random, moment)) continue;
    const SpawnPoint place = emitter.spawn_point(random, moment);
    const vec3 lift = supply.is_solid ? place.normal * supply.cell : vec3(0);
    points.push_back({place.position + lift + in_ball(scramble(random), fuel.thickness), volume,
                      blown + place.normal * fuel.outward + place.travel * (fuel.inherit / supply.seconds),
                      place.normal});
  }
}

void add_fuel(std::span<const Event> lives, float radius, const FuelSupply& supply, std::vector<FuelPoint>& points) {
  constexpr float kPointsPerCell = 3;
  const GasFuel& fuel = supply.fuel;
  radius += fuel.thickness;
  const float across = 2 * radius / supply.cell + 1;
  const float most = std::max(static_cast<float>(supply.points) / static_cast<float>(lives.size()), 1.0F);
  for (const Event& life : lives) {
    const float cells = across * across * (across + glm::length(life.way) / supply.cell) / 2;
    const auto count = static_cast<int>(std::min(cells * kPointsPerCell, most));
    for (int i = 0; i < count; ++i) {
      const uint32_t random = hash(supply.key, life.key, i);
      const vec3 offset = in_ball(scramble(random), radius);
      const vec3 outwards = direction_or(offset, {0, 1, 0});
      points.push_back({life.position + life.way * unit(random) + offset,
                        supply.volume * (1 - life.moment) / static_cast<float>(count),
                        fuel.velocity + outwards * fuel.outward + life.velocity * fuel.inherit, outwards});
    }
  }
}

void scatter(std::span<FuelPoint> points, float reach, float speed, uint32_t key) {
  constexpr size_t kLumps = 28;
  for (size_t i = 0; i < points.size(); ++i) {
    // The square makes a few lumps large, and most small.
    const float pick = unit(hash(key, i, kLumps));
    const uint32_t lump = hash(key, static_cast<uint32_t>(pick * pick * kLumps));
    const float out = 0.2F + 0.8F * pick;
    vec3 way = random_direction(lump) * out;
    // None goes through the ground from above it.
    if (points[i].position.y >= 0 && points[i].position.y + way.y * reach < 0) way.y = -way.y;
    points[i].position += way * reach;
    points[i].velocity += way * speed;
  }
}

bool GasFeed::splat(const FuelPoint& point, vec3 place, const Cells& window, const GasSolids& solids) {
  // What lies a little under the floor lies on it.
  if (place.y > static_cast<float>(window.low.y) - 2)
    place.y = std::max(place.y, static_cast<float>(window.low.y) + 0.5F);
  const vec3 corner = glm::floor(place - 0.5F);
  const vec3 t = place - 0.5F - corner;
  const ivec3 first(corner);
  if (!window.holds(Cells{first, first + 2})) return true;
  std::array<float, 8> weights{};
  float open = 0;
  const auto offset_of = [](int i) { return ivec3(i & 1, (i >> 1) & 1, i >> 2); };
  for (int i = 0; i < 8; ++i) {
    const vec3 share = glm::abs(1.0F - vec3(offset_of(i)) - t);
    open += weights[i] = solids.is_solid(first + offset_of(i)) ? 0 : share.x * share.y * share.z;
  }
  if (open < 0.02F) return false;
  for (int i = 0; i < 8; ++i) {
    if (weights[i] == 0) continue;
    int& slot = slots_[window.index_of(first + offset_of(i))];
    if (slot < 0) {
      slot = static_cast<int>(cells_.size());
      cells_.push_back({first + offset_of(i)});
    }
    const float volume = point.volume * weights[i] / open;
    cells_[slot].amount += volume;
    cells_[slot].push += point.velocity * volume;
  }
  return true;
}

std::span<const FedCell> GasFeed::spread(std::span<const FuelPoint> points, const Lattice& lattice, const Cells& window,
                                         const GasSolids& solids, const GasConditions& conditions) {
  constexpr int kTries = 3;
  slots_.resize(cell_count(window.size()), -1);
  cells_.clear();
  for (const FuelPoint& point : points) {
    vec3 place = lattice.place_of(point.position);
    for (int i = 0; i < kTries && !splat(point, place, window, solids); ++i) place += point.normal;
  }

  float whole = 0;
  for (const FedCell& fed : cells_) whole += fed.amount;
  const GasScale scale = conditions.scale;
  const float flicker = conditions.flicker;
  const float per_patch = lattice.cell / (kPatchSize * conditions.flicker_size * scale.size);
  const double hertz = kPatchRate * conditions.flicker_speed / scale.seconds();
  float patchy = 0;
  for (FedCell& fed : cells_) {
    slots_[window.index_of(fed.cell)] = -1;
    const float cover = std::min(fed.amount * static_cast<float>(cells_.size()) / std::max(whole, 1e-30F), 1.0F);
    vec3 velocity = fed.push / std::max(fed.amount, 1e-30F);
    fed.grip = (glm::length(velocity) * kBlowingGrip + flicker * kStirGrip * scale.speed()) * cover / lattice.cell;
    if (flicker > 0) {
      const vec3 point = (vec3(fed.cell) + 0.5F) * per_patch;
      for (int axis = 0; axis < 3; ++axis)
        velocity[axis] += conditions.noise(kStir + axis, point, hertz, 1) * (flicker * kStirSpeed * scale.speed());
      fed.amount *= std::max(1 + conditions.noise(kPatches, point, hertz, 2) * flicker * kPatchDepth, 0.05F);
    }
    patchy += fed.amount;
    fed.push = velocity * fed.grip;
    fed.cell -= window.low;
  }
  // Patches move fuel about, and leave the power as it is.
  const float to_rate =
      whole / std::max(patchy, 1e-30F) / (lattice.cell * lattice.cell * lattice.cell) / conditions.seconds;
  for (FedCell& fed : cells_) fed.amount *= to_rate;
  return cells_;
}

}  // namespace fw
