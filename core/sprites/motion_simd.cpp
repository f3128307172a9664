// The flight of motion.h in vectors.
#include "core/sprites/motion.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "core/sprites/motion_simd.cpp"
#include <hwy/foreach_target.h>
#include <hwy/highway.h>

HWY_BEFORE_NAMESPACE();
namespace fw::HWY_NAMESPACE {
namespace hn = hwy::HWY_NAMESPACE;

using Floats = hn::CappedTag<float, 16>;
using V = hn::Vec<Floats>;

HWY_INLINE V all(float value) { return hn::Set(Floats(), value); }

HWY_INLINE V wave_sine(V turns) {
  const V x = turns - hn::Floor(turns + all(0.5F));
  const V parabola = x * (all(8) - all(16) * hn::Abs(x));
  return parabola * (all(1.0F - kSineBend) + all(kSineBend) * hn::Abs(parabola));
}

// Each sum is written in the order of the plain version, since floats do not associate.
template <Flight kFlight, bool kTurbulent>
size_t fly_lanes(Pool& pool, size_t first, size_t end, const Forces& forces) {
  const Floats d;
  const Forces f = forces;  // A local copy, which stores to the pool cannot alias.
  std::array<float*, Pool::kColumns> columns{};
  for (int c = 0; c < Pool::kColumns; ++c) columns[c] = pool.column(c);
  size_t dead_end = 0;
  size_t slot = first;
  for (; slot + hn::Lanes(d) <= end; slot += hn::Lanes(d)) {
    const auto load = [&](int column) HWY_ATTR { return hn::LoadU(d, columns[column] + slot); };
    V age = load(Pool::kAge);
    const V dt = all(f.dt) * (kFlight == Flight::kSinceBirth ? age : all(f.pace));
    if (kFlight == Flight::kWholeStep) age = age + all(f.pace);
    const V x = load(Pool::kX);
    const V y = load(Pool::kY);
    const V z = load(Pool::kZ);
    V push_x = all(f.push.x) + (all(f.center.x) - x) * all(f.pull) + load(Pool::kVelocityZ) * all(f.swirl);
    V push_y = all(f.push.y);
    V push_z = all(f.push.z) + (all(f.center.z) - z) * all(f.pull) - load(Pool::kVelocityX) * all(f.swirl);
    if (kTurbulent) {
      V eddy_x = hn::Zero(d);
      V eddy_y = hn::Zero(d);
      V eddy_z = hn::Zero(d);
      for (const Wave& wave : f.waves) {
        const vec3 k = wave.cycles_per_metre;
        const V sine = wave_sine(all(k.x) * x + all(k.y) * y + all(k.z) * z + all(wave.phase));
        eddy_x = eddy_x + all(wave.push.x) * sine;
        eddy_y = eddy_y + all(wave.push.y) * sine;
        eddy_z = eddy_z + all(wave.push.z) * sine;
      }
      push_x = push_x + eddy_x;
      push_y = push_y + eddy_y;
      push_z = push_z + eddy_z;
    }
    const V keep = all(1) / (all(1) + all(f.drag) * dt);
    const auto move = [&](int axis, V position, V push) HWY_ATTR {
      const V velocity = (load(Pool::kVelocityX + axis) + push * dt) * keep;
      hn::StoreU(velocity, d, columns[Pool::kVelocityX + axis] + slot);
      hn::StoreU(position + velocity * dt, d, columns[Pool::kX + axis] + slot);
    };
    move(0, x, push_x);
    move(1, y, push_y);
    move(2, z, push_z);
    hn::StoreU(age, d, columns[Pool::kAge] + slot);
    dead_end = hn::AllFalse(d, age + all(f.pace) > load(Pool::kLife)) ? dead_end : slot + hn::Lanes(d);
  }
  return std::max(dead_end, fly_plain(pool, slot, end, forces, kFlight));
}

size_t fly(Pool& pool, size_t first, size_t end, const Forces& f, Flight flight) {
  if (flight == Flight::kSinceBirth) {
    return (f.turbulent ? fly_lanes<Flight::kSinceBirth, true> : fly_lanes<Flight::kSinceBirth, false>)(pool, first,
                                                                                                        end, f);
  }
  return (f.turbulent ? fly_lanes<Flight::kWholeStep, true> : fly_lanes<Flight::kWholeStep, false>)(pool, first, end,
                                                                                                    f);
}

}  // namespace fw::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace fw {

HWY_EXPORT(fly);

size_t fly_simd(Pool& pool, size_t first, size_t end, const Forces& forces, Flight flight) {
  return HWY_DYNAMIC_DISPATCH(fly)(pool, first, end, forces, flight);
}

}  // namespace fw
#endif
