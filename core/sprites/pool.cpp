#include "core/sprites/pool.h"

#include <algorithm>
#include <numeric>

namespace fw {

template <typename Visit>
void Pool::for_each_array(Visit visit) {
  for (std::vector<float>& values : columns_) visit(values);
  visit(keys_);
  visit(record_ids_);
}

void Pool::set_capacity(size_t capacity) {
  if (capacity == this->capacity()) return;
  retire_down_to(capacity);
  move_to_front();
  std::vector<BirthRecord> records(capacity);
  for_each_live([&](size_t slot) { records[slot] = record(slot); });
  records_ = std::move(records);
  // The spare slots let the sprites creep forwards for some steps before they are moved back.
  for_each_array([&](auto& values) { values.resize(capacity + capacity / 4 + kOverhang); });
  std::iota(record_ids_.begin(), record_ids_.end(), 0);
  free_count_ = capacity - live();
  free_ids_.resize(capacity + kOverhang);
  for (size_t i = 0; i < free_count_; ++i) free_ids_[i] = static_cast<uint32_t>(capacity - 1 - i);
}

size_t Pool::make_room(size_t count) {
  retire_down_to(capacity() - count);
  if (end_ + count + kOverhang > keys_.size()) move_to_front();
  for (size_t i = 0; i < count; ++i) record_ids_[end_++] = free_ids_[--free_count_];
  return end_ - count;
}

void Pool::retire_down_to(size_t count) {
  while (live() > count) free_ids_[free_count_++] = record_ids_[begin_++];
}

/// Moves the survivors before `read` up against `write`.
void Pool::close_gaps(size_t read, size_t write) {
  while (read > begin_) {
    if (alive(--read)) {
      --write;
      for_each_array([&](auto& values) { values[write] = values[read]; });
    } else {
      free_ids_[free_count_++] = record_ids_[read];
    }
  }
  begin_ = write;
}

void Pool::move_to_front() {
  if (begin_ == 0) return;
  for_each_array([&](auto& values) { std::copy(values.data() + begin_, values.data() + end_, values.data()); });
  end_ -= begin_;
  begin_ = 0;
}

size_t Pool::bytes() const {
  return keys_.size() * (kColumns + 2) * sizeof(float) + capacity() * (sizeof(BirthRecord) + sizeof(uint32_t));
}

}  // namespace fw
