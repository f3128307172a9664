#include "core/sprites/pool.h"
#include "core/base/memory.h"

#include <algorithm>
#include <array>
#include <cstring>
#include <numeric>
#include <utility>

namespace fw {

void Pool::for_arrays(const std::function<void(std::span<void* const>)>& visit, const Parallel& parallel,
                      size_t moved) {
  constexpr size_t kMostOnOneThread = 16384;
  std::array<void*, kColumns + 2> arrays{keys_.data(), record_ids_.data()};
  for (int c = 0; c < kColumns; ++c) arrays[c + 2] = column(c);
  if (moved <= kMostOnOneThread) return visit(arrays);
  parallel_for(parallel, 0, arrays.size(), 3,
               [&](size_t first, size_t end) { visit(std::span(arrays).subspan(first, end - first)); });
}

Pool::Pool(const Pool& other) { fill_from(other, std::min(other.live() + other.live() / 2, other.capacity_)); }

void Pool::fill_from(const Pool& other, size_t room) {
  capacity_ = other.capacity_;
  begin_ = 0;
  end_ = other.live();
  records_ = large_array<SpawnRecord>(room);
  for (size_t slot = 0; slot < end_; ++slot) records_[slot] = other.record(other.begin_ + slot);

  remembers_ = other.remembers_;
  path_points_ = other.path_points_;
  pasts_.resize(remembers_ ? room : 0);
  paths_.resize(room * path_points_);
  for (size_t slot = 0; remembers_ && slot < end_; ++slot) {
    pasts_[slot] = other.past(other.begin_ + slot);
    std::copy_n(other.path(other.begin_ + slot).begin(), path_points_,
                std::span(paths_).subspan(slot * path_points_).begin());
  }
  // The spare slots let the sprites creep forwards for some steps before they are moved back.
  slots_ = room + room / 4 + kOverhang;
  columns_ = large_array<float>(kColumns * slots_);
  keys_.resize(slots_);
  for (int c = 0; c < kColumns && end_ > 0; ++c) std::copy_n(other.column(c) + other.begin_, end_, column(c));
  std::copy_n(other.keys() + other.begin_, end_, keys());
  record_ids_.resize(slots_);
  living_.resize(slots_ / 4);
  std::iota(record_ids_.begin(), record_ids_.end(), 0);
  free_count_ = room - end_;
  free_ids_.resize(room + kOverhang);
  for (size_t i = 0; i < free_count_; ++i) free_ids_[i] = static_cast<uint32_t>(room - 1 - i);
}

void Pool::reallocate(size_t room) {
  Pool next;
  next.fill_from(*this, room);
  *this = std::move(next);
}

void Pool::set_capacity(size_t capacity) {
  if (std::exchange(capacity_, capacity) == capacity) return;
  remove_oldest_until(capacity);
  reallocate(capacity);
}

void Pool::remember(bool past, size_t path_points) {
  if (past == remembers_ && path_points == path_points_) return;
  remembers_ = past;
  path_points_ = path_points;
  pasts_ = std::vector<Past>(past ? records_.size() : 0);
  paths_ = std::vector<vec3>(records_.size() * path_points);
  for_each_live([&](size_t slot) { std::fill_n(path(slot).begin(), path_points, position(slot)); });
}

size_t Pool::make_room(size_t count, const Parallel& parallel) {
  remove_oldest_until(capacity_ - count);
  if (live() + count > records_.size()) reallocate(std::min(2 * (live() + count), capacity_));
  if (end_ + count + kOverhang > slots_) move_to_front(parallel);
  for (size_t i = 0; i < count; ++i) record_ids_[end_++] = free_ids_[--free_count_];
  return end_ - count;
}

void Pool::transform(const mat4& rigid) {
  const mat3 turn(rigid);
  for_each_live([&](size_t slot) {
    set_position(slot, transform_point(rigid, position(slot)));
    set_velocity(slot, turn * velocity(slot));
    SpawnRecord& own = record(slot);
    own.origin = transform_point(rigid, own.origin);
    own.normal = turn * own.normal;
    own.carried = turn * own.carried;
    for (vec3& point : path(slot)) point = transform_point(rigid, point);
  });
}

void Pool::remove_oldest_until(size_t count) {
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
         records_.size() * (sizeof(SpawnRecord) + sizeof(uint32_t)) + pasts_.size() * sizeof(Past) +
         paths_.size() * sizeof(vec3);
}

}  // namespace fw
