#include "core/sprites/sprite_system.h"

#include <hwy/cache_control.h>

#include <atomic>

#include "core/base/hash.h"

namespace fw {
namespace {

enum Purpose : uint8_t { kChance, kAnchors, kEddies, kBirth, kPlace, kLife, kDirection, kSpeed };

constexpr size_t kSpawnsPerTask = 256;
/// The arrays of so many sprites stay in the nearest cache.
constexpr size_t kSpritesPerRun = 256;

void raise_to(std::atomic<size_t>& highest, size_t value) {
  for (size_t known = highest; known < value && !highest.compare_exchange_weak(known, value);) {
  }
}

}  // namespace

uint32_t emitter_key(uint32_t layer_key) { return hash(layer_key, kAnchors); }

void SpriteSystem::configure(const SpriteSettings& settings, const Surroundings& around, Clock clock, uint32_t key) {
  settings_ = settings;
  clock_ = clock;
  key_ = key;
  finish_flight();
  pool_.set_capacity(settings.capacity);
  may_die_ = pool_.live();
  set_surroundings(around);
}

void SpriteSystem::set_surroundings(const Surroundings& around) {
  around_ = around;
  spawner_.retune({settings_, around.controls, clock_, hash(key_, kChance)}, step_);
  follow_controls();
}

void SpriteSystem::transform(const mat4& rigid) {
  finish_flight();
  if (settings_.motion.space == Space::kWorld) pool_.transform(rigid);
}

void SpriteSystem::clear() {
  pool_.clear();
  unflown_ = 0;
  spawner_.forget_changes();
}

void SpriteSystem::reset() {
  clear();
  step_ = 0;
  follow_controls();
}

void SpriteSystem::follow_controls() {
  drive_ = drive_at(settings_.role, settings_.spawn, around_.controls, clock_.seconds(step_));
}

int64_t SpriteSystem::longest_life() const {
  const float pace = around_.controls.slowest_speed();
  // Ages that grow by anything but 1 gather rounding.
  return clock_.steps(settings_.lifetime.y / pace * (around_.controls == Controls() ? 1 : 1.25)) + nearest(2 / pace) +
         1;
}

void SpriteSystem::run_to(int64_t step, Emitter& emitter, const Progress& progress) {
  if (step - step_ > 1 && step - step_ > longest_life()) {
    clear();
    step_ = step - longest_life();
  }
  for (const int64_t from = step_; step_ < step;) {
    advance(emitter);
    report(progress, static_cast<double>(step_ - from) / static_cast<double>(step - from));
  }
}

size_t SpriteSystem::fly(size_t first, size_t end, Flight flight) const {
  return (path_ == Path::kSimd ? fly_simd : fly_plain)(pool_, first, end, forces_, flight);
}

void SpriteSystem::for_each_run(const std::function<void(const Pool&, size_t, size_t)>& work) const {
  const size_t unflown_end = pool_.begin() + unflown_;
  std::atomic<size_t> dying_end = pool_.begin() + may_die_;
  parallel_for(parallel_, pool_.begin(), pool_.end(), kSpritesPerTask, [&](size_t first, size_t last) {
    size_t own = 0;
    for (; first < last; first += kSpritesPerRun) {
      const size_t end = std::min(first + kSpritesPerRun, last);
      if (first < unflown_end) own = std::max(own, fly(first, std::min(end, unflown_end), Flight::kWholeStep));
      if (work) work(pool_, first, end);
    }
    raise_to(dying_end, own);
  });
  may_die_ = dying_end - pool_.begin();
  unflown_ = 0;
}

void SpriteSystem::finish_flight() const {
  if (unflown_ > 0) for_each_run({});
}

void SpriteSystem::advance(Emitter& emitter) {
  finish_flight();
  ++step_;
  follow_controls();
  emitter.move_to(step_, lift());
  emitter.arrive();
  const MotionSettings motion = driven_motion(settings_, drive_);
  const size_t dead_end = pool_.begin() + (drive_.pace == forces_.pace ? std::min(may_die_, live()) : live());
  if (path_ == Path::kSimd) {
    pool_.remove_dead_simd(dead_end, drive_.pace, parallel_);
  } else {
    pool_.remove_dead_plain(dead_end, drive_.pace);
  }
  forces_ = forces_at(motion, drive_.pace, scene_wind(), emitter.center(), clock_, step_, hash(key_, kEddies));
  // Up and downwind are the world's, however a local layer is turned.
  if (motion.space == Space::kLocal) forces_.push = forces_.push * mat3(emitter.frame());

  const Births births = spawner_.next(step_);
  spawn(emitter.cannot_spawn() ? Births{} : births, emitter, motion);
  unflown_ = live() - newborn_;
  if (clings_to(emitter)) carry_clinging(emitter);
  if (live() < kSpritesPerTask) finish_flight();
}

/// A clinging sprite inherits the surface's velocity as it lets go, not at its birth.
void SpriteSystem::carry_clinging(const Emitter& emitter) {
  const MotionSettings& motion = settings_.motion;
  const auto carry = [&](const Pool& /*unused*/, size_t first, size_t end) {
    for (size_t slot = first; slot < std::min(end, pool_.end() - newborn_); ++slot) {
      SpawnRecord& record = pool_.record(slot);
      const float release = pool_.life(slot) * motion.cling;
      record.carried = vec3(0);
      if (pool_.age(slot) - drive_.pace >= release) continue;
      record.carried = emitter.travel(record.anchor);
      pool_.set_position(slot, pool_.position(slot) + record.carried);
      if (pool_.age(slot) >= release)
        pool_.set_velocity(slot, pool_.velocity(slot) + record.carried * (motion.inherit / clock_.dt()));
    }
  };
  for_each_run(std::ref(carry));
}

void SpriteSystem::spawn(const Births& births, const Emitter& emitter, const MotionSettings& motion) {
  newborn_ = std::min(births.total(), settings_.capacity);
  pool_.make_room(newborn_, parallel_);
  const uint32_t step_key = hash(key_, kBirth, clock_.local(step_));
  const vec3 velocity = emitter.orientation() * motion.velocity;
  const float least_cosine = motion.spread > 0 ? cos_turns(motion.spread / 360.0) : 1;
  const Cone common(velocity, least_cosine);
  const auto rate = static_cast<float>(clock_.steps_per_second);
  const auto spawn_one = [&](size_t slot) {
    const int index = births.total() - static_cast<int>(pool_.end() - slot);
    const uint32_t key = hash(step_key, index);
    const float moment = births.moment(index);
    const float age = (1 - moment) * drive_.pace;
    const float life = std::max(within(settings_.lifetime, unit(hash(key, kLife))) * rate, 1.0F);
    const SpawnPoint place = emitter.spawn_point(hash(key, kPlace), moment);
    const uint32_t direction = hash(key, kDirection);
    const vec3 own =
        (motion.outward == 0 ? common.pick(direction)
                             : Cone(velocity + place.normal * motion.outward, least_cosine).pick(direction)) *
        (1 - motion.speed_variation * unit(hash(key, kSpeed)));
    const bool riding = clings_to(emitter) && age < life * motion.cling;
    pool_.set_position(slot, riding ? place.position + place.travel * (1 - moment) : place.position);
    pool_.set_velocity(slot, riding ? own : own + place.travel * (motion.inherit * rate));
    pool_.column(Pool::kAge)[slot] = age;
    pool_.column(Pool::kLife)[slot] = life;
    pool_.column(Pool::kEdge)[slot] = place.edge;
    pool_.keys()[slot] = key;
    pool_.record(slot) = {static_cast<uint32_t>(index), place.world_position, place.normal, place.anchor, place.travel};
  };
  std::atomic<size_t> dying_end = pool_.begin();
  parallel_for(parallel_, pool_.end() - newborn_, pool_.end(), kSpawnsPerTask, [&](size_t first, size_t end) {
    for (size_t slot = first; slot < end; ++slot) {
      // Records lie wherever the dead left them.
      hwy::Prefetch(&pool_.record(std::min(slot + 8, end - 1)).anchor);
      hwy::Prefetch(&pool_.record(std::min(slot + 8, end - 1)));
      spawn_one(slot);
    }
    raise_to(dying_end, fly(first, end, Flight::kSinceBirth));
  });
  may_die_ = dying_end - pool_.begin();
}

uint64_t SpriteSystem::state_hash() const {
  StateHash state;
  pool().for_each_live([&](size_t slot) {
    state.add(pool_.keys()[slot]);
    state.add(pool_.record(slot).index);
    for (int c = 0; c <= Pool::kLife; ++c) state.add_float(pool_.column(c)[slot]);
  });
  return state.value();
}

}  // namespace fw
