#include "core/sprites/pool.h"
#include "core/base/memory.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>

namespace fw {

void Pool::for_arrays(const std::function<void(std::span<void* const>)>& visit, const Parallel& parallel,
                      size_t moved) {
  constexpr size_t kMostUnshared = 16384;
  std::array<void*, kColumns + 2> arrays{keys_.data(), record_ids_.data()};
  for (int c = 0; c < kColumns; ++c) arrays[c + 2] = column(c);
  moved <= kMostUnshared ? visit(arrays) : share_range(parallel, 0, arrays.size(), 3, [&](size_t first, size_t end) {
    visit(std::span(arrays).subspan(first, end - first));
  });
}

void Pool::set_capacity(size_t capacity) {
  if (capacity == this->capacity()) return;
  retire_down_to(capacity);
  move_to_front();
  std::vector<BirthRecord> records = large_array<BirthRecord>(capacity);
  for_each_live([&](size_t slot) { records[slot] = record(slot); });
  records_ = std::move(records);
  // The spare slots let the sprites creep forwards for some steps before they are moved back.
  const size_t slots = capacity + capacity / 4 + kOverhang;
  std::vector<float> columns = large_array<float>(kColumns * slots);
  for (int c = 0; c < kColumns && live() > 0; ++c) std::copy_n(column(c), live(), &columns[c * slots]);
  columns_ = std::move(columns);
  slots_ = slots;
  keys_.resize(slots);
  record_ids_.resize(slots);
  living_.resize(slots / 4);
  std::iota(record_ids_.begin(), record_ids_.end(), 0);
  free_count_ = capacity - live();
  free_ids_.resize(capacity + kOverhang);
  for (size_t i = 0; i < free_count_; ++i) free_ids_[i] = static_cast<uint32_t>(capacity - 1 - i);
}

size_t Pool::make_room(size_t count, const Parallel& parallel) {
  retire_down_to(capacity() - count);
  if (end_ + count + kOverhang > slots_) move_to_front(parallel);
  for (size_t i = 0; i < count; ++i) record_ids_[end_++] = free_ids_[--free_count_];
  return end_ - count;
}

void Pool::retire_down_to(size_t count) {
  while (live() > count) free_ids_[free_count_++] = record_ids_[begin_++];
}

/// Moves the survivors before `read` up against `write`.
void Pool::close_gaps(size_t read, size_t write, float pace) {
  while (read > begin_) {
    if (outlives(--read, pace)) {
      --write;
      for (int c = 0; c < kColumns; ++c) column(c)[write] = column(c)[read];
      keys_[write] = keys_[read];
      record_ids_[write] = record_ids_[read];
    } else {
      free_ids_[free_count_++] = record_ids_[read];
    }
  }
  begin_ = write;
}

void Pool::move_to_front(const Parallel& parallel) {
  if (begin_ == 0) return;
  const auto move = [&](std::span<void* const> arrays) {
    for (void* values : arrays)
      std::memmove(values, static_cast<uint32_t*>(values) + begin_, live() * sizeof(uint32_t));
  };
  for_arrays(move, parallel, live());
  end_ -= begin_;
  begin_ = 0;
}

size_t Pool::bytes() const {
  return slots_ * (kColumns + 2) * sizeof(float) + living_.size() * sizeof(uint16_t) +
         capacity() * (sizeof(BirthRecord) + sizeof(uint32_t));
}

}  // namespace fw
