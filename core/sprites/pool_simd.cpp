// Removes dead sprites a vector at a time.
#include "core/sprites/pool.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sprites/pool_simd.cpp"

#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fw::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

#if HWY_TARGET != HWY_SCALAR
using Words = hn::CappedTag<uint32_t, 16>;
/// In a vector this wide, whether any has died cannot be foreseen, and compressing is one instruction.
constexpr bool kSkipsTheWhole = hn::MaxLanes(Words()) < 16;

/// Works down from `end` while a whole vector is left. Notes who lives on in each, and frees the records of the dead.
/// Returns the slot at which it stopped.
size_t find_living(const Pool& pool, size_t end, float pace, uint16_t* living, const uint32_t* record_ids,
                   uint32_t*& free_top) {
  const Words words;
  const hn::RebindToFloat<Words> d;
  const float* ages = pool.column(Pool::kAge);
  const float* lives = pool.column(Pool::kLife);
  for (const size_t lowest = pool.begin() + hn::Lanes(d); end >= lowest; ++living) {
    end -= hn::Lanes(d);
    const auto alive = hn::RebindMask(words, hn::LoadU(d, ages + end) + hn::Set(d, pace) <= hn::LoadU(d, lives + end));
    hn::StoreMaskBits(words, alive, reinterpret_cast<uint8_t*>(living));
    if (kSkipsTheWhole && hn::AllTrue(words, alive)) continue;
    hn::StoreU(hn::Compress(hn::LoadU(words, record_ids + end), hn::Not(alive)), words, free_top);
    free_top += hn::Lanes(d) - hn::CountTrue(words, alive);
  }
  return end;
}

/// Moves the survivors between `first` and `end` up against `end`.
void close_gaps(std::span<void* const> arrays, size_t first, size_t end, const uint16_t* living) {
  const Words d;

  for (size_t write = end; end > first; ++living) {
    end -= hn::Lanes(d);

    const auto alive = hn::LoadMaskBits(d, reinterpret_cast<const uint8_t*>(living));
    const size_t count = hn::CountTrue(d, alive);
    write -= count;
    for (void* array : arrays) {
      auto* values = static_cast<uint32_t*>(array);
      const auto read = hn::LoadU(d, values + end);
      if (kSkipsTheWhole && count == hn::Lanes(d)) {
        hn::StoreU(read, d, values + write);
      } else {
        hn::BlendedStore(hn::Compress(read, alive), hn::FirstN(d, count), d, values + write);
      }
    }
  }
}
#else
size_t find_living(const Pool&, size_t end, float, uint16_t*, const uint32_t*, uint32_t*&) { return end; }
void close_gaps(std::span<void* const>, size_t, size_t, const uint16_t*) {}
#endif

}  // namespace fw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fw {
namespace {

HWY_EXPORT(find_living);
HWY_EXPORT(close_gaps);

size_t find_living_simd(const Pool& pool, size_t end, float pace, uint16_t* living, const uint32_t* record_ids,
                        uint32_t*& free_top) {
  return HWY_DYNAMIC_DISPATCH(find_living)(pool, end, pace, living, record_ids, free_top);
}

void close_gaps_simd(std::span<void* const> arrays, size_t first, size_t end, const uint16_t* living) {
  HWY_DYNAMIC_DISPATCH(close_gaps)(arrays, first, end, living);
}

}  // namespace

void Pool::remove_dead_simd(size_t dead_end, float pace, const Parallel& parallel) {
  uint32_t* free_top = free_ids_.data() + free_count_;
  const size_t first = find_living_simd(*this, dead_end, pace, living_.data(), record_ids_.data(), free_top);
  const size_t dead = free_top - free_ids_.data() - free_count_;
  free_count_ += dead;
  const auto close = [&](std::span<void* const> arrays) { close_gaps_simd(arrays, first, dead_end, living_.data()); };
  for_arrays(std::ref(close), parallel, dead_end - first);
  close_gaps(first, first + dead, pace);
}

}  // namespace fw
#endif
