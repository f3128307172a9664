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

/// Four numbers of each sprite. Block `b` of vector `k`, four lanes wide, has those of sprite `4 * b + k`.
using Quarters = std::array<V, 4>;

HWY_INLINE Quarters quarters_of(V x, V y, V z, V w) {
  const Floats d;
  const hn::Repartition<uint64_t, Floats> pairs;
  const auto low_xy = hn::BitCast(pairs, hn::InterleaveLower(d, x, y));
  const auto low_zw = hn::BitCast(pairs, hn::InterleaveLower(d, z, w));
  const auto high_xy = hn::BitCast(pairs, hn::InterleaveUpper(d, x, y));
  const auto high_zw = hn::BitCast(pairs, hn::InterleaveUpper(d, z, w));
  return {hn::BitCast(d, hn::InterleaveLower(pairs, low_xy, low_zw)),
          hn::BitCast(d, hn::InterleaveUpper(pairs, low_xy, low_zw)),
          hn::BitCast(d, hn::InterleaveLower(pairs, high_xy, high_zw)),
          hn::BitCast(d, hn::InterleaveUpper(pairs, high_xy, high_zw))};
}

/// Writes every fourth sprite from `out` on, each with as few stores as the instruction set allows. Its last two
/// quarters are multiplied by its entry in the life table: loading that whole costs far less than gathering numbers.
/// All blocks of `d` are the same.
template <bool kPastCache, typename Tag, typename Vector>
HWY_INLINE void put_sprites(Tag tag, const LifeTable::Entry* table, const uint32_t* entries, Sprite* out, Vector a,
                            Vector b, Vector c, Vector d) {
  const auto entry = [=](size_t sprite) { return &table[entries[sprite]].scale.x; };
  const auto put = [=](Vector values, size_t sprite, size_t part) HWY_ATTR {
    float* to = reinterpret_cast<float*>(out + sprite) + part * hn::MaxLanes(Tag());
    if constexpr (kPastCache) {
      hn::Stream(values, tag, to);
    } else {
      hn::Store(values, tag, to);
    }
  };
  if constexpr (hn::MaxLanes(Tag()) == 16) {
    const hn::Half<Tag> half;
    const auto put_whole = [=](Vector values, size_t sprite) HWY_ATTR {
      put(values * hn::Combine(tag, hn::Load(half, entry(sprite)), hn::Set(half, 1)), sprite, 0);
    };
    const Vector even_ab = hn::OddEvenBlocks(hn::SwapAdjacentBlocks(b), a);
    const Vector even_cd = hn::OddEvenBlocks(d, c);
    const Vector odd_ab = hn::OddEvenBlocks(b, hn::SwapAdjacentBlocks(a));
    const Vector odd_cd = hn::OddEvenBlocks(d, hn::SwapAdjacentBlocks(c));
    put_whole(hn::ConcatLowerLower(tag, even_cd, even_ab), 0);
    put_whole(hn::ConcatLowerLower(tag, odd_cd, odd_ab), 4);
    put_whole(hn::ConcatUpperUpper(tag, even_cd, even_ab), 8);
    put_whole(hn::ConcatUpperUpper(tag, odd_cd, odd_ab), 12);
  } else if constexpr (hn::MaxLanes(Tag()) == 8) {
    put(hn::ConcatLowerLower(tag, b, a), 0, 0);
    put(hn::ConcatLowerLower(tag, d, c) * hn::Load(tag, entry(0)), 0, 1);
    put(hn::ConcatUpperUpper(tag, b, a), 4, 0);
    put(hn::ConcatUpperUpper(tag, d, c) * hn::Load(tag, entry(4)), 4, 1);
  } else {
    put(a, 0, 0);
    put(b, 0, 1);
    put(c * hn::Load(tag, entry(0)), 0, 2);
    put(d * hn::Load(tag, entry(0) + 4), 0, 3);
  }
}

/// The sprites of one vector of slots.
template <bool kPastCache>
HWY_INLINE void build_vector(const Pool& pool, const QuadRule& rule, size_t first, const uint32_t* entries,
                             Sprite* out) {
  const Floats d;
  const auto load = [&](Pool::Column column) HWY_ATTR { return hn::LoadU(d, pool.column(column) + first); };
  const auto keys = hn::LoadU(Words(), pool.keys() + first);
  const V age = hn::Max(load(Pool::kAge) - all(rule.behind), all(0));
  V rotation = hn::Zero(d);
  if (rule.turns()) {
    const auto turn = hash_for(keys, QuadRule::kTurn);
    rotation = lanes_within(rule.rotation, low_unit(turn)) + lanes_within(rule.spin, high_unit(turn)) * age;
  }
  const auto random = hash_for(keys, QuadRule::kSize);
  const V edge = load(Pool::kEdge);
  const V height =
      lanes_within(rule.size, scaled(hn::ShiftRight<8>(random), 0x1p-24F)) * (all(1) - all(rule.taper) * edge * edge);
  const V aspect = hn::IfThenElse(hn::RebindMask(d, hn::TestBit(random, hn::Set(Words(), 1))), all(rule.aspects.y),
                                  all(rule.aspects.x));
  V frame = hn::Zero(d);
  V next = hn::Zero(d);
  if (rule.frames > 1) play_heads(rule, keys, age, hn::Min(age / load(Pool::kLife), all(1)), frame, next);

  const V x = load(Pool::kVelocityX);
  const V y = load(Pool::kVelocityY);
  const V z = load(Pool::kVelocityZ);
  const V back = all(rule.dt * rule.behind);
  const Quarters places =
      quarters_of(load(Pool::kX) - x * back, load(Pool::kY) - y * back, load(Pool::kZ) - z * back, rotation);
  const Quarters axes = quarters_of(rule.upright ? all(rule.lean.x) : x, rule.upright ? all(rule.lean.y) : y,
                                    rule.upright ? all(rule.lean.z) : z, scaled(hn::ShiftRight<8>(keys), 0x1p-24F));
  const Quarters sizes = quarters_of(height * aspect, height, frame, next);
  const V tint = hn::LoadDup128(d, &rule.tint.x);
  const auto put = [&](size_t k) HWY_ATTR {
    put_sprites<kPastCache>(d, rule.life, entries + k, out + k, places[k], axes[k], sizes[k], tint);
  };
  put(0);
  put(1);
  put(2);
  put(3);
}

template <bool kPastCache>
HWY_INLINE void build_vectors(const Pool& pool, const QuadRule& rule, size_t first, size_t end, Sprite* sprites) {
  const Floats d;
  // The entries in the life table are all found first, so that no sprite waits for a division.
  alignas(64) std::array<uint32_t, kSpritesPerRun> entries;
  for (size_t slot = first; slot < end; slot += hn::Lanes(d)) {
    const V age = hn::Max(hn::LoadU(d, pool.column(Pool::kAge) + slot) - all(rule.behind), all(0));
    const V life_share = hn::Min(age / hn::LoadU(d, pool.column(Pool::kLife) + slot), all(1));
    const auto halves = hn::ConvertTo(Ints(), life_share * all(2 * LifeTable::kSpans) + all(1));
    hn::Store(hn::ShiftRight<1>(hn::BitCast(Words(), halves)), Words(), &entries[slot - first]);
  }
  for (size_t slot = first; slot < end; slot += hn::Lanes(d)) {
    const size_t ahead = std::min(slot + kSpritesPerRun, pool.end());
#pragma GCC unroll 9
    for (int column = 0; column < Pool::kColumns; ++column) hwy::Prefetch(pool.column(column) + ahead);
    hwy::Prefetch(pool.keys() + ahead);
    build_vector<kPastCache>(pool, rule, slot, &entries[slot - first], sprites + (slot - first));
  }
}

void build_lanes(const Pool& pool, const QuadRule& shared, size_t first, size_t end, Sprite* sprites) {
  // An array this large would only push the pool out of the cache.
  constexpr size_t kMostCached = 150'000;
  const bool past_cache = !HWY_ARCH_WASM && pool.live() > kMostCached;
  const QuadRule rule = shared;  // A local copy, which the stores cannot alias.
  const size_t whole_end = end - (end - first) % hn::Lanes(Floats());
  for (size_t slot = first; slot < whole_end; slot += kSpritesPerRun) {
    const size_t run_end = std::min(slot + kSpritesPerRun, whole_end);
    if (past_cache) {
      build_vectors<true>(pool, rule, slot, run_end, sprites + (slot - first));
    } else {
      build_vectors<false>(pool, rule, slot, run_end, sprites + (slot - first));
    }
  }
  if (past_cache) hwy::FlushStream();
  build_quads_plain(pool, rule, whole_end, end, sprites + (whole_end - first));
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
