// `build_quads_plain`, a vector at a time.
#include "core/sprites/appearance.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sprites/appearance_simd.cpp"
#include <hwy/cache_control.h>
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

#include "core/base/hash-inl.h"

HWY_BEFORE_NAMESPACE();
namespace fw::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET != HWY_SCALAR

using Floats = hn::CappedTag<float, 16>;
using Words = hn::RebindToUnsigned<Floats>;
using Ints = hn::RebindToSigned<Floats>;
using V = hn::Vec<Floats>;

/// A batch of sprites, but for what their life table gives them. Whole rows of that table are then loaded one by one,
/// which costs far less than gathering each of their numbers.
struct Batch {
  static constexpr size_t kSize = 32;
  alignas(64) std::array<std::array<float, 4 * kSize>, 3> quarters;
  alignas(64) std::array<int32_t, kSize> rows;
};

HWY_INLINE V all(float value) { return hn::Set(Floats(), value); }
HWY_INLINE V lanes_within(Range range, V share) { return all(range.x) + all(range.y - range.x) * share; }
HWY_INLINE V scaled(hn::Vec<Words> bits, float scale) {
  return hn::ConvertTo(Floats(), hn::BitCast(Ints(), bits)) * all(scale);
}
HWY_INLINE V low_unit(hn::Vec<Words> random) { return scaled(random & hn::Set(Words(), 0xFFFF), 0x1p-16F); }
HWY_INLINE V high_unit(hn::Vec<Words> random) { return scaled(hn::ShiftRight<16>(random), 0x1p-16F); }
HWY_INLINE hn::Vec<Words> hash_for(hn::Vec<Words> keys, uint32_t purpose) {
  return scramble_lanes(Words(), keys + hn::Set(Words(), (purpose + 1) * kGolden));
}

HWY_INLINE void play_heads(const QuadRule& rule, hn::Vec<Words> keys, V age, V life_share, V& frame, V& next) {
  const V count = all(static_cast<float>(rule.frames));
  const V last = count - all(1);
  const auto own = hash_for(keys, QuadRule::kClip);
  const V position =
      rule.loop ? hn::Min(low_unit(own) * all(rule.random_start) + age * lanes_within(rule.rate, high_unit(own)),
                          all(kFurthestFrame))
                : hn::Min(life_share * count, last);
  const V whole = hn::Floor(position);
  V first = whole - hn::Floor(whole / count) * count;
  first = first + hn::IfThenElseZero(first < all(0), count);
  frame = first + hn::Min(position - whole, all(rule.most_blend));
  next = rule.loop ? hn::IfThenZeroElse(first == last, first + all(1)) : hn::Min(first + all(1), last);
}

HWY_INLINE void fill_batch(const Pool& pool, const QuadRule& rule, size_t first, size_t count, Batch& batch) {
  const Floats d;
  for (size_t i = 0; i < count; i += hn::Lanes(d)) {
    const auto load = [&](Pool::Column column) HWY_ATTR {
      hwy::Prefetch(pool.column(column) + std::min(first + i + 128, pool.end()));
      return hn::LoadU(d, pool.column(column) + first + i);
    };
    const auto keys = hn::LoadU(Words(), pool.keys() + first + i);
    const V age = hn::Max(load(Pool::kAge) - all(rule.behind), all(0));
    const V life_share = hn::Min(age / load(Pool::kLife), all(1));
    hn::Store(hn::ShiftRight<1>(hn::ConvertTo(Ints(), life_share * all(2 * LifeTable::kSpans) + all(1))), Ints(),
              &batch.rows[i]);

    V rotation = hn::Zero(d);
    if (rule.turns()) {
      const auto turn = hash_for(keys, QuadRule::kTurn);
      rotation = lanes_within(rule.rotation, low_unit(turn)) + lanes_within(rule.spin, high_unit(turn)) * age;
    }
    const V x = load(Pool::kVelocityX);
    const V y = load(Pool::kVelocityY);
    const V z = load(Pool::kVelocityZ);
    const V back = all(rule.dt * rule.behind);
    hn::StoreInterleaved4(load(Pool::kX) - x * back, load(Pool::kY) - y * back, load(Pool::kZ) - z * back, rotation, d,
                          &batch.quarters[0][4 * i]);
    hn::StoreInterleaved4(rule.upright ? all(rule.lean.x) : x, rule.upright ? all(rule.lean.y) : y,
                          rule.upright ? all(rule.lean.z) : z, scaled(hn::ShiftRight<8>(keys), 0x1p-24F), d,
                          &batch.quarters[1][4 * i]);

    const auto random = hash_for(keys, QuadRule::kSize);
    const V edge = load(Pool::kEdge);
    const V height =
        lanes_within(rule.size, scaled(hn::ShiftRight<8>(random), 0x1p-24F)) * (all(1) - all(rule.taper) * edge * edge);
    const V aspect = hn::IfThenElse(hn::RebindMask(d, hn::TestBit(random, hn::Set(Words(), 1))), all(rule.aspects.y),
                                    all(rule.aspects.x));
    V frame = hn::Zero(d);
    V next = hn::Zero(d);
    if (rule.frames > 1) play_heads(rule, keys, age, life_share, frame, next);
    hn::StoreInterleaved4(height * aspect, height, frame, next, d, &batch.quarters[2][4 * i]);
  }
}

/// With as few stores as the instruction set allows.
template <bool kPastCache, typename Widest, typename Quarter>
HWY_INLINE void put_sprite(Widest widest, float* out, Quarter a, Quarter b, Quarter c, Quarter d) {
  const auto put = [](auto tag, auto values, float* to) HWY_ATTR {
    if constexpr (kPastCache) {
      hn::Stream(values, tag, to);
    } else {
      hn::Store(values, tag, to);
    }
  };
  if constexpr (hn::MaxLanes(Widest()) == 16) {
    const hn::Half<Widest> half;
    put(widest, hn::Combine(widest, hn::Combine(half, d, c), hn::Combine(half, b, a)), out);
  } else if constexpr (hn::MaxLanes(Widest()) == 8) {
    put(widest, hn::Combine(widest, b, a), out);
    put(widest, hn::Combine(widest, d, c), out + 8);
  } else {
    put(widest, a, out);
    put(widest, b, out + 4);
    put(widest, c, out + 8);
    put(widest, d, out + 12);
  }
}

template <bool kPastCache>
HWY_INLINE void write_batch(const Batch& batch, const QuadRule& rule, size_t count, Sprite* sprites, Sprite* last) {
  const hn::Full128<float> d;
  const auto tint = hn::LoadU(d, &rule.tint.x);
  const LifeTable::Entry* rows = rule.life;
  for (size_t i = 0; i < count; ++i) {
    if (!kPastCache) hwy::Prefetch(std::min(sprites + i + 48, last));
    const LifeTable::Entry& life = rows[batch.rows[i]];
    put_sprite<kPastCache>(Floats(), reinterpret_cast<float*>(sprites + i), hn::Load(d, &batch.quarters[0][4 * i]),
                           hn::Load(d, &batch.quarters[1][4 * i]),
                           hn::Load(d, &batch.quarters[2][4 * i]) * hn::Load(d, &life.scale.x),
                           hn::Load(d, &life.color.x) * tint);
  }
}

void build_lanes(const Pool& pool, const QuadRule& shared, size_t first, size_t end, Sprite* sprites) {
  // An array this large would only push the pool out of the cache.
  constexpr size_t kMostCached = 150'000;
  const QuadRule rule = shared;  // A local copy, which the stores cannot alias.
  Sprite* last = sprites + (pool.end() - first);
  Batch batch;
  for (; first < end; first += Batch::kSize, sprites += Batch::kSize) {
    const size_t count = std::min(end - first, Batch::kSize);
    fill_batch(pool, rule, first, count, batch);
    if (pool.live() > kMostCached) {
      write_batch<true>(batch, rule, count, sprites, last);
    } else {
      write_batch<false>(batch, rule, count, sprites, last);
    }
  }
  hwy::FlushStream();
}

#else

void build_lanes(const Pool& pool, const QuadRule& rule, size_t first, size_t end, Sprite* sprites) {
  build_quads_plain(pool, rule, first, end, sprites);
}

#endif

}  // namespace fw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fw {

HWY_EXPORT(build_lanes);

void build_quads_simd(const Pool& pool, const QuadRule& rule, size_t first, size_t end, Sprite* sprites) {
  HWY_DYNAMIC_DISPATCH(build_lanes)(pool, rule, first, end, sprites);
}

}  // namespace fw
#endif
