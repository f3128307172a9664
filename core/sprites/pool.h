// A layer's live sprites, as arrays without gaps in the order of their births.
#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/math.h"
#include "core/base/parallel.h"
#include "core/colliders/obstacle.h"
#include "core/emitters/shapes.h"

namespace fw {

/// What few sprites need after their birth. It stays where it is while the sprite's slot moves.
struct SpawnRecord {
  uint32_t index = 0;  ///< Among the births of its step.
  vec3 origin{0};      ///< In the world.
  vec3 normal{0, 1, 0};
  SurfacePoint anchor;
  vec3 carried{0};  ///< How far the mesh carried it in the last step.
};

/// What a sprite has been through, in a layer that needs to know.
struct Past {
  int holder = -1;  ///< The obstacle that it sticks to.
  Spot spot;
  float tumbled = 0;  ///< Its age, without the time that it lay still.
  int steps = 0;      ///< Since its birth, whatever their pace.
};

/// The sprites lie between `begin` and `end`. Gaps are closed towards the young end, so that only the old sprites,
/// among which the deaths fall, have to move.
class Pool {
 public:
  /// Age and life count steps. A sprite is alive while its age is at most its life. The edge is 0 for a birth at the
  /// emitter's middle and 1 at its rim; the columns before it are the state.
  enum Column : uint8_t { kX, kY, kZ, kVelocityX, kVelocityY, kVelocityZ, kAge, kLife, kEdge, kColumns };
  /// Slots past the end that vector code may read and write.
  static constexpr size_t kOverhang = 64;

  Pool() = default;
  /// A copy has room for little more than what is alive, and grows towards its capacity when it must.
  Pool(const Pool& other);
  Pool(Pool&&) = default;
  Pool& operator=(const Pool&) = delete;
  Pool& operator=(Pool&&) = default;
  ~Pool() = default;

  /// Allocates all that it will need. The youngest sprites stay.
  void set_capacity(size_t capacity);
  /// Gives each sprite a `Past`, and room for so many points of its path. After a change all start anew.
  void remember(bool past, size_t path_points);
  void clear() { remove_oldest_until(0); }
  /// Appends `count` slots, at most the capacity, removing the oldest sprites if need be. Returns the first.
  size_t make_room(size_t count, const Parallel& parallel = {});
  /// Both remove those that would not outlive growing older by `pace`, all of which lie before the slot `dead_end`.
  void remove_dead_plain(size_t dead_end, float pace) { close_gaps(dead_end, dead_end, pace); }
  void remove_dead_simd(size_t dead_end, float pace, const Parallel& parallel);

  /// Moves and turns every sprite.
  void transform(const mat4& rigid);

  size_t capacity() const { return capacity_; }
  size_t begin() const { return begin_; }
  size_t end() const { return end_; }
  size_t live() const { return end_ - begin_; }
  size_t bytes() const;

  float* column(int c) { return &columns_[c * slots_]; }
  const float* column(int c) const { return &columns_[c * slots_]; }
  /// The source of each sprite's random looks.
  uint32_t* keys() { return keys_.data(); }
  const uint32_t* keys() const { return keys_.data(); }
  SpawnRecord& record(size_t slot) { return records_[record_ids_[slot]]; }
  const SpawnRecord& record(size_t slot) const { return records_[record_ids_[slot]]; }
  bool remembers() const { return remembers_; }
  Past& past(size_t slot) { return pasts_[record_ids_[slot]]; }
  const Past& past(size_t slot) const { return pasts_[record_ids_[slot]]; }
  std::span<vec3> path(size_t slot) {
    return std::span(paths_).subspan(record_ids_[slot] * path_points_, path_points_);
  }
  std::span<const vec3> path(size_t slot) const {
    return std::span(paths_).subspan(record_ids_[slot] * path_points_, path_points_);
  }
  float age(size_t slot) const { return column(kAge)[slot]; }
  float life(size_t slot) const { return column(kLife)[slot]; }
  bool outlives(size_t slot, float pace) const { return age(slot) + pace <= life(slot); }
  vec3 position(size_t slot) const { return vector(kX, slot); }
  vec3 velocity(size_t slot) const { return vector(kVelocityX, slot); }
  void set_position(size_t slot, vec3 value) { set_vector(kX, slot, value); }
  void set_velocity(size_t slot, vec3 value) { set_vector(kVelocityX, slot, value); }

  /// Calls `visit` with the slot of each sprite, oldest first.
  template <typename Visit>
  void for_each_live(Visit visit) const {
    for (size_t slot = begin_; slot < end_; ++slot) visit(slot);
  }

 private:
  vec3 vector(int first, size_t slot) const {
    return {column(first)[slot], column(first + 1)[slot], column(first + 2)[slot]};
  }
  void set_vector(int first, size_t slot, vec3 value) {
    for (int axis = 0; axis < 3; ++axis) column(first + axis)[slot] = value[axis];
  }
  /// Calls `visit` with groups of the arrays' starts, which threads share if `moved` slots are enough work.
  /// Each array holds values of four bytes.
  void for_arrays(const std::function<void(std::span<void* const>)>& visit, const Parallel& parallel, size_t moved);
  /// Holds the sprites of `other` from slot 0 on, with room for `room` in all.
  void fill_from(const Pool& other, size_t room);
  void reallocate(size_t room);
  void remove_oldest_until(size_t count);
  void close_gaps(size_t read, size_t write, float pace);
  void move_to_front(const Parallel& parallel = {});

  size_t capacity_ = 0;
  std::vector<float> columns_;  ///< One after the other, each `slots_` long.
  size_t slots_ = 0;
  std::vector<uint32_t> keys_;
  std::vector<uint32_t> record_ids_;
  std::vector<SpawnRecord> records_;
  bool remembers_ = false;
  size_t path_points_ = 0;
  std::vector<Past> pasts_;  ///< These two lie as the records do.
  std::vector<vec3> paths_;
  std::vector<uint32_t> free_ids_;  ///< A stack, `free_count_` high.
  size_t free_count_ = 0;
  std::vector<uint16_t> living_;  ///< While the dead are removed, the bits of a mask for each vector.

  size_t begin_ = 0;
  size_t end_ = 0;
};

}  // namespace fw
