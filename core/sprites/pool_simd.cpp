// Removes dead sprites a vector at a time.
#include "core/sprites/pool.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sprites/pool_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fw::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

/// Works down from `read` while a whole vector is left.
void close_gaps(Pool& pool, uint32_t* record_ids, uint32_t*& free_top, size_t& read_at, size_t& write_at) {
  const hn::CappedTag<float, 16> d;
  const hn::RebindToUnsigned<decltype(d)> words;
  std::array<float*, Pool::kColumns> columns{};
  for (size_t c = 0; c < columns.size(); ++c) columns[c] = pool.column(static_cast<Pool::Column>(c));
  uint32_t* keys = pool.keys();
  size_t read = read_at;
  size_t write = write_at;
  for (const size_t lowest = pool.begin() + hn::Lanes(d); read >= lowest;) {
    read -= hn::Lanes(d);
    const auto alive = hn::LoadU(d, columns[Pool::kAge] + read) <= hn::LoadU(d, columns[Pool::kLife] + read);
    const size_t count = hn::CountTrue(d, alive);
    write -= count;
    const auto for_each_array = [&](auto move) HWY_ATTR {
      for (float* values : columns) move(d, values);
      move(words, keys);
      move(words, record_ids);
    };
    if (count == hn::Lanes(d)) {
      for_each_array([&](auto tag, auto* values)
                         HWY_ATTR { hn::StoreU(hn::LoadU(tag, values + read), tag, values + write); });
      continue;
    }
    hn::StoreU(hn::Compress(hn::LoadU(words, record_ids + read), hn::Not(hn::RebindMask(words, alive))), words,
               free_top);
    free_top += hn::Lanes(d) - count;
    for_each_array([&](auto tag, auto* values) HWY_ATTR {
      hn::BlendedStore(hn::Compress(hn::LoadU(tag, values + read), hn::RebindMask(tag, alive)), hn::FirstN(tag, count),
                       tag, values + write);
    });
  }
  read_at = read;
  write_at = write;
}

}  // namespace fw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fw {
namespace {

HWY_EXPORT(close_gaps);

void close_gaps_simd(Pool& pool, uint32_t* record_ids, uint32_t*& free_top, size_t& read, size_t& write) {
  HWY_DYNAMIC_DISPATCH(close_gaps)(pool, record_ids, free_top, read, write);
}

}  // namespace

void Pool::bury_simd(size_t dead_end) {
  size_t write = dead_end;
  uint32_t* free_top = free_ids_.data() + free_count_;
  close_gaps_simd(*this, record_ids_.data(), free_top, dead_end, write);
  free_count_ = free_top - free_ids_.data();
  close_gaps(dead_end, write);
}

}  // namespace fw
#endif
