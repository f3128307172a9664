#include "core/sprites/pool.h"

namespace fw {

void Pool::set_capacity(size_t capacity) {
  if (capacity == capacity_) return;
  retire_down_to(capacity);
  squeeze();
  capacity_ = capacity;
  records_.resize(capacity + capacity / 4 + 16);
  for (std::vector<float>& values : columns_) values.resize(records_.size() + kOverhang);
}

size_t Pool::make_room(size_t count) {
  retire_down_to(capacity_ - count);
  const size_t dead = end_ - begin_ - live_;
  if (end_ + count > records_.size() || dead > live_ / 3 + 16) squeeze();
  end_ += count;
  live_ += count;
  return end_ - count;
}

void Pool::retire_down_to(size_t count) {
  for (; begin_ < end_ && (live_ > count || !alive(begin_)); ++begin_) {
    if (alive(begin_)) --live_;
  }
}

void Pool::squeeze() {
  size_t kept = 0;
  for_each_live([&](size_t slot) {
    for (std::vector<float>& values : columns_) values[kept] = values[slot];
    records_[kept++] = records_[slot];
  });
  begin_ = 0;
  end_ = kept;
}

}  // namespace fw
