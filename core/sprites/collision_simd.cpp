// Clears, a vector at a time, the many sprites that have met nothing.
#include "core/sprites/collision.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sprites/collision_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fw::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 16>;
using Words = hn::RebindToUnsigned<Floats>;
using Ints = hn::RebindToSigned<Floats>;
using V = hn::Vec<Floats>;
using Mask = hn::Mask<Floats>;

/// These tests need only never clear a sprite that the exact one would stop, so they leave room for rounding.
constexpr float kRoom = 1e-3F;

struct Points {
  V x, y, z;
};

HWY_INLINE V all(float value) { return hn::Set(Floats(), value); }

HWY_INLINE V row_of(const mat4& m, int row, const Points& p) {
  return (all(m[0][row]) * p.x + all(m[1][row]) * p.y) + (all(m[2][row]) * p.z + all(m[3][row]));
}
HWY_INLINE Points moved(const mat4& m, const Points& p) { return {row_of(m, 0, p), row_of(m, 1, p), row_of(m, 2, p)}; }

HWY_INLINE Mask spans(V a, V b, float half) { return hn::And(hn::Min(a, b) <= all(half), hn::Max(a, b) >= all(-half)); }

HWY_INLINE V free_way(const Clearance& grid, const Points& p) {
  const auto cell = [&](V along, int axis) HWY_ATTR {
    return hn::Floor(hn::Min(hn::Max((along - all(grid.low[axis])) * all(grid.cells_per_unit), all(0)),
                             all(static_cast<float>(grid.cells[axis] - 1))));
  };
  const vec3 cells(grid.cells);
  const auto index = hn::ConvertTo(Ints(), (cell(p.z, 2) * all(cells.y) + cell(p.y, 1)) * all(cells.x) + cell(p.x, 0));
  const auto words =
      hn::GatherIndex(Ints(), reinterpret_cast<const int32_t*>(grid.free_cells.data()), hn::ShiftRight<2>(index));
  const auto free = (words >> hn::ShiftLeft<3>(index & hn::Set(Ints(), 3))) & hn::Set(Ints(), 255);
  return hn::ConvertTo(Floats(), free) * all(1 / grid.cells_per_unit);
}

HWY_INLINE Mask may_meet_bounded(const Obstacle& obstacle, const Points& from, const Points& to) {
  const Points a = moved(obstacle.from_before, from);
  const Points b = moved(obstacle.from_now, to);
  if (obstacle.form == Obstacle::Form::kBox)
    return hn::And(spans(a.x, b.x, 1 + kRoom), hn::And(spans(a.y, b.y, 1 + kRoom), spans(a.z, b.z, 1 + kRoom)));
  const Points way{hn::Abs(b.x - a.x), hn::Abs(b.y - a.y), hn::Abs(b.z - a.z)};
  if (obstacle.form == Obstacle::Form::kMesh)
    return hn::Max(way.x, hn::Max(way.y, way.z)) + all(3 * obstacle.own_skin) >=
           free_way(obstacle.solid->clearance, a) + free_way(obstacle.solid->clearance, b);
  const V past_end = hn::Max(hn::Abs(b.y) - all(obstacle.half), all(0));
  const V reach = all(1 + kRoom) + hn::Sqrt(way.x * way.x + way.y * way.y + way.z * way.z);
  return b.x * b.x + past_end * past_end + b.z * b.z <= reach * reach;
}

HWY_INLINE Mask comes_near(const Obstacle& obstacle, const Points& from, const Points& to, const Points& low,
                           const Points& high) {
  if (obstacle.is_endless()) {
    const V end = row_of(obstacle.from_now, 1, to);
    if (obstacle.form == Obstacle::Form::kGround) return end <= all(kRoom);
    return spans(row_of(obstacle.from_before, 1, from), end, obstacle.half + kRoom);
  }
  const Bounds& reach = obstacle.reach;
  return hn::And(hn::And(hn::And(low.x <= all(reach.high.x), high.x >= all(reach.low.x)),
                         hn::And(low.y <= all(reach.high.y), high.y >= all(reach.low.y))),
                 hn::And(low.z <= all(reach.high.z), high.z >= all(reach.low.z)));
}

HWY_INLINE Points start_of(const Points& to, const Points& velocity, V dt) {
  return {to.x - velocity.x * dt, to.y - velocity.y * dt, to.z - velocity.z * dt};
}

/// Without a branch, which could not be foreseen.
HWY_INLINE size_t keep(hn::Vec<Words> offsets, hn::Vec<Words> bits, size_t at, Suspects& suspects) {
  const auto suspect = bits != hn::Zero(Words());
  hn::StoreU(hn::Compress(bits, suspect), Words(), &suspects.obstacles[at]);
  hn::StoreU(hn::Compress(offsets, suspect), Words(), &suspects.offsets[at]);
  return at + hn::CountTrue(Words(), suspect);
}

/// The closer look, at the few that have come near something.
HWY_INLINE void clear_suspects(const Pool& pool, size_t first, const CollisionRule& rule, Suspects& suspects) {
  const Floats d;
  const Words words;
  hn::StoreU(hn::Zero(words), words, &suspects.offsets[suspects.count]);
  hn::StoreU(hn::Zero(words), words, &suspects.obstacles[suspects.count]);
  size_t kept = 0;
  for (size_t at = 0; at < suspects.count; at += hn::Lanes(d)) {
    const auto offsets = hn::LoadU(words, &suspects.offsets[at]);
    const auto gather = [&](int column) HWY_ATTR {
      return hn::GatherIndex(d, pool.column(column) + first, hn::BitCast(Ints(), offsets));
    };
    const Points to{gather(Pool::kX), gather(Pool::kY), gather(Pool::kZ)};
    const Points from =
        start_of(to, {gather(Pool::kVelocityX), gather(Pool::kVelocityY), gather(Pool::kVelocityZ)}, all(rule.dt));
    auto bits = hn::LoadU(words, &suspects.obstacles[at]);
    for (size_t i = 0; i < rule.obstacles.size(); ++i) {
      const Obstacle& obstacle = rule.obstacles[i];
      const auto own = hn::Set(words, 1U << i);
      if (obstacle.is_endless() || obstacle.bends() || hn::AllFalse(words, hn::TestBit(bits, own))) continue;
      bits = hn::AndNot(hn::IfThenZeroElse(hn::RebindMask(words, may_meet_bounded(obstacle, from, to)), own), bits);
    }
    kept = keep(offsets, bits, kept, suspects);
  }
  suspects.count = kept;
}

/// `settle` of collision.cpp, term for term. True if any lane has changed.
HWY_INLINE bool settle(const CollisionRule& rule, Points& place, Points& velocity) {
  const V floor = all(rule.settings.radius);
  const V impulse = hn::Neg(velocity.y);
  const Mask rests = hn::And(place.y < floor, hn::And(velocity.y < all(0), impulse <= all(rule.resting_speed)));
  if (hn::AllFalse(Floats(), rests)) return false;
  const V dt = all(rule.dt);
  const V speed = hn::Sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
  const V kept = hn::Max(all(1) - all(rule.settings.friction) * impulse / hn::Max(speed, all(1e-20F)), all(0));
  const auto slow = [&](V& along, V& pace) HWY_ATTR {
    along = hn::IfThenElse(rests, along - pace * dt + pace * kept * dt, along);
    pace = hn::IfThenElse(rests, pace * kept, pace);
  };
  slow(place.x, velocity.x);
  slow(place.z, velocity.z);
  const V height = place.y - velocity.y * dt;
  place.y = hn::IfThenElse(rests, hn::IfThenElse(floor < height, floor, height), place.y);
  velocity.y = hn::IfThenZeroElse(rests, velocity.y);
  return true;
}

size_t screen(Pool& pool, size_t first, size_t end, const CollisionRule& shared, Suspects& suspects) {
  const Floats d;
  const Words words;
  const CollisionRule rule = shared;  // A local copy, which stores to the pool cannot alias.
  std::array<float*, Pool::kAge> columns{};
  for (int c = 0; c < Pool::kAge; ++c) columns[c] = pool.column(c);
  size_t count = 0;
  size_t slot = first;
  for (; slot + hn::Lanes(d) <= end; slot += hn::Lanes(d)) {
    const auto load = [&](int column) HWY_ATTR {
      return Points{hn::LoadU(d, columns[column] + slot), hn::LoadU(d, columns[column + 1] + slot),
                    hn::LoadU(d, columns[column + 2] + slot)};
    };
    const auto store = [&](const Points& points, int column) HWY_ATTR {
      hn::StoreU(points.x, d, columns[column] + slot);
      hn::StoreU(points.y, d, columns[column + 1] + slot);
      hn::StoreU(points.z, d, columns[column + 2] + slot);
    };
    Points to = load(Pool::kX);
    Points velocity = load(Pool::kVelocityX);
    if (rule.settles && settle(rule, to, velocity)) {
      store(to, Pool::kX);
      store(velocity, Pool::kVelocityX);
    }
    const Points from = start_of(to, velocity, all(rule.dt));
    const Points low{hn::Min(from.x, to.x), hn::Min(from.y, to.y), hn::Min(from.z, to.z)};
    const Points high{hn::Max(from.x, to.x), hn::Max(from.y, to.y), hn::Max(from.z, to.z)};
    auto bits = hn::Zero(words);
    if (rule.level_ground)
      bits = hn::IfThenElseZero(hn::RebindMask(words, to.y < hn::Min(from.y, all(rule.settings.radius))),
                                hn::Set(words, 1));
    for (size_t i = rule.level_ground ? 1 : 0; i < rule.obstacles.size(); ++i)
      bits = bits | hn::IfThenElseZero(hn::RebindMask(words, comes_near(rule.obstacles[i], from, to, low, high)),
                                       hn::Set(words, 1U << i));
    count = keep(hn::Set(words, slot - first) + hn::Iota(words, 0), bits, count, suspects);
  }
  suspects.count = count;
  clear_suspects(pool, first, rule, suspects);
  return slot;
}

}  // namespace fw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fw {

HWY_EXPORT(screen);

size_t screen_simd(Pool& pool, size_t first, size_t end, const CollisionRule& rule, Suspects& suspects) {
  return HWY_DYNAMIC_DISPATCH(screen)(pool, first, end, rule, suspects);
}

}  // namespace fw
#endif
