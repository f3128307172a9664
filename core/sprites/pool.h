// A layer's sprites, as arrays in the order of their births.
#pragma once

#include <array>
#include <vector>

#include "core/base/math.h"

namespace fw {

/// A point of a mesh: a triangle, and the weights of its second and third corners.
struct SurfacePoint {
  uint32_t triangle = 0;
  vec2 weights{0};
};

/// What is fixed when a sprite is born. The step that moves sprites never reads it.
struct BirthRecord {
  uint32_t key = 0;    ///< The source of this sprite's random looks.
  uint32_t index = 0;  ///< Among the births of its step.
  vec3 origin{0};      ///< In the world.
  vec3 normal{0, 1, 0};
  float edge = 0;  ///< 0 at the emitter's middle, 1 at its rim.
  SurfacePoint anchor;
};

/// Dead sprites keep their slots until enough have gathered to be worth squeezing out.
class Pool {
 public:
  /// Age and life count steps. A sprite is alive while its age is at most its life.
  enum Column : uint8_t { kX, kY, kZ, kVelocityX, kVelocityY, kVelocityZ, kAge, kLife, kColumns };

  /// Slots past the end that vector code may read and write.
  static constexpr size_t kOverhang = 64;

  /// The only call that allocates. The youngest sprites stay.
  void set_capacity(size_t capacity);
  void clear() { begin_ = end_ = live_ = 0; }

  /// Appends `count` slots, at most the capacity, retiring the oldest sprites if need be. Returns the first.
  size_t make_room(size_t count);

  void set_live(size_t count) { live_ = count; }

  size_t capacity() const { return capacity_; }
  size_t begin() const { return begin_; }
  size_t end() const { return end_; }
  size_t live() const { return live_; }

  float* column(Column c) { return columns_[c].data(); }
  const float* column(Column c) const { return columns_[c].data(); }
  BirthRecord& record(size_t slot) { return records_[slot]; }
  const BirthRecord& record(size_t slot) const { return records_[slot]; }

  float age(size_t slot) const { return columns_[kAge][slot]; }
  float life(size_t slot) const { return columns_[kLife][slot]; }
  bool alive(size_t slot) const { return age(slot) <= life(slot); }
  vec3 position(size_t slot) const { return vector(kX, slot); }
  vec3 velocity(size_t slot) const { return vector(kVelocityX, slot); }
  void set_position(size_t slot, vec3 value) { set_vector(kX, slot, value); }
  void set_velocity(size_t slot, vec3 value) { set_vector(kVelocityX, slot, value); }

  /// Calls `visit` with the slot of each live sprite, oldest first.
  template <typename Visit>
  void for_each_live(Visit visit) const {
    for (size_t slot = begin_; slot < end_; ++slot) {
      if (alive(slot)) visit(slot);
    }
  }

 private:
  vec3 vector(int first, size_t slot) const {
    return {columns_[first][slot], columns_[first + 1][slot], columns_[first + 2][slot]};
  }
  void set_vector(int first, size_t slot, vec3 value) {
    for (int axis = 0; axis < 3; ++axis) columns_[first + axis][slot] = value[axis];
  }
  void retire_down_to(size_t count);
  void squeeze();

  std::array<std::vector<float>, kColumns> columns_;
  std::vector<BirthRecord> records_;
  size_t capacity_ = 0;
  size_t begin_ = 0;
  size_t end_ = 0;
  size_t live_ = 0;
};

}  // namespace fw
