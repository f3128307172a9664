#include "core/sprites/sprite_system.h"

#include <hwy/cache_control.h>

#include <atomic>

#include "core/base/hash.h"

namespace fw {
namespace {

enum Purpose : uint8_t { kChance, kAnchors, kEddies, kBirth, kPlace, kLife, kDirection, kSpeed };

constexpr size_t kBirthsPerTask = 256;
/// The arrays of so many sprites stay in the nearest cache.
constexpr size_t kSpritesPerRun = 256;

void raise_to(std::atomic<size_t>& highest, size_t value) {
  for (size_t known = highest; known < value && !highest.compare_exchange_weak(known, value);) {
  }
}

}  // namespace

void SpriteSystem::configure(const SpriteSettings& settings, EmitterInputs inputs, const Surroundings& around,
                             Clock clock, uint32_t key) {
  emitter_.configure(settings.emitter, std::move(inputs), settings.motion.space, clock, hash(key, kAnchors));
  settings_ = settings;
  clock_ = clock;
  key_ = key;
  finish_flight();
  pool_.set_capacity(settings.capacity);
  doomed_end_ = pool_.end();
  set_surroundings(around);
}

void SpriteSystem::set_surroundings(const Surroundings& around) {
  around_ = around;
  schedule_ = BirthSchedule(settings_, around.controls, clock_, hash(key_, kChance));
  take_position();
}

void SpriteSystem::reset() {
  pool_.clear();
  unflown_end_ = 0;
  step_ = 0;
  last_anchor_ = anchor_;
  take_position();
}

/// Works out the drive and the emitter's place for the present step.
void SpriteSystem::take_position() {
  drive_ = drive_at(settings_, around_.controls, clock_.seconds(step_));
  mat4 lift(1);
  lift[3].y = around_.rise * (drive_.size - 1);
  emitter_.move_to(step_, last_anchor_ * lift, anchor_ * lift);
}

int64_t SpriteSystem::longest_life() const {
  const float pace = around_.controls.slowest_speed();
  // Ages that grow by anything but 1 gather rounding.
  return clock_.steps(settings_.lifetime.y / pace * (around_.controls == Controls() ? 1 : 1.25)) + nearest(2 / pace) +
         1;
}

void SpriteSystem::run_to(int64_t step, const Progress& progress) {
  if (step - step_ > 1 && step - step_ > longest_life()) {
    pool_.clear();
    unflown_end_ = 0;
    step_ = step - longest_life();
  }
  for (const int64_t from = step_; step_ < step;) {
    advance();
    report(progress, static_cast<double>(step_ - from) / static_cast<double>(step - from));
  }
}

size_t SpriteSystem::fly(size_t first, size_t end, Flight flight) const {
  return (path_ == Path::kSimd ? fly_simd : fly_plain)(pool_, first, end, forces_, flight);
}

void SpriteSystem::for_each_run(const std::function<void(const Pool&, size_t, size_t)>& work) const {
  std::atomic<size_t> doomed_end = doomed_end_;
  share_range(parallel_, pool_.begin(), pool_.end(), kSpritesPerTask, [&](size_t first, size_t last) {
    size_t own = 0;
    for (; first < last; first += kSpritesPerRun) {
      const size_t end = std::min(first + kSpritesPerRun, last);
      if (first < unflown_end_) own = std::max(own, fly(first, std::min(end, unflown_end_), Flight::kWholeStep));
      if (work) work(pool_, first, end);
    }
    raise_to(doomed_end, own);
  });
  doomed_end_ = doomed_end;
  unflown_end_ = 0;
}

void SpriteSystem::finish_flight() const {
  if (unflown_end_ > 0) for_each_run({});
}

void SpriteSystem::advance() {
  finish_flight();
  ++step_;
  take_position();
  last_anchor_ = anchor_;
  const MotionSettings motion = driven_motion(settings_, drive_);
  const size_t dead_end =
      std::clamp(drive_.pace == forces_.pace ? doomed_end_ : pool_.end(), pool_.begin(), pool_.end());
  path_ == Path::kSimd ? pool_.bury_simd(dead_end, drive_.pace, parallel_) : pool_.bury_plain(dead_end, drive_.pace);
  forces_ = forces_at(motion, drive_.pace, scene_wind(), emitter_.center(), clock_, step_, hash(key_, kEddies));
  // Up and downwind are the world's, however a local layer is turned.
  if (motion.space == Space::kLocal) forces_.push = forces_.push * mat3(emitter_.frame());

  bear(emitter_.barren() ? Births{} : schedule_.at(step_), motion);
  unflown_end_ = pool_.end() - newborn_;
  if (clings()) carry_clinging();
  if (live() < kSpritesPerTask) finish_flight();
}

/// A clinging sprite inherits the surface's velocity as it lets go, not at its birth.
void SpriteSystem::carry_clinging() {
  const MotionSettings& motion = settings_.motion;
  for_each_run([&](const Pool& /*unused*/, size_t first, size_t end) {
    for (size_t slot = first; slot < std::min(end, pool_.end() - newborn_); ++slot) {
      BirthRecord& record = pool_.record(slot);
      const float release = pool_.life(slot) * motion.cling;
      record.carried = vec3(0);
      if (pool_.age(slot) - drive_.pace >= release) continue;
      record.carried = emitter_.travel(record.anchor);
      pool_.set_position(slot, pool_.position(slot) + record.carried);
      if (pool_.age(slot) >= release)
        pool_.set_velocity(slot, pool_.velocity(slot) + record.carried * (motion.inherit / clock_.dt()));
    }
  });
}

void SpriteSystem::bear(const Births& births, const MotionSettings& motion) {
  newborn_ = std::min(births.total(), settings_.capacity);
  pool_.make_room(newborn_, parallel_);
  const uint32_t step_key = hash(key_, kBirth, clock_.local(step_));
  const vec3 velocity = emitter_.orientation() * motion.velocity;
  const float least_cosine = motion.spread > 0 ? cos_turns(motion.spread / 360.0) : 1;
  const Cone common(velocity, least_cosine);
  const auto rate = static_cast<float>(clock_.steps_per_second);
  const auto bear_one = [&](size_t slot) {
    const int index = births.total() - static_cast<int>(pool_.end() - slot);
    const uint32_t key = hash(step_key, index);
    const float moment = births.moment(index);
    const float age = (1 - moment) * drive_.pace;
    const float life = std::max(within(settings_.lifetime, unit(hash(key, kLife))) * rate, 1.0F);
    const Birthplace place = emitter_.birthplace(hash(key, kPlace), moment);
    const uint32_t direction = hash(key, kDirection);
    const vec3 own =
        (motion.outward == 0 ? common.pick(direction)
                             : Cone(velocity + place.normal * motion.outward, least_cosine).pick(direction)) *
        (1 - motion.speed_variation * unit(hash(key, kSpeed)));
    const bool riding = clings() && age < life * motion.cling;
    pool_.set_position(slot, riding ? place.position + place.travel * (1 - moment) : place.position);
    pool_.set_velocity(slot, riding ? own : own + place.travel * (motion.inherit * rate));
    pool_.column(Pool::kAge)[slot] = age;
    pool_.column(Pool::kLife)[slot] = life;
    pool_.column(Pool::kEdge)[slot] = place.edge;
    pool_.keys()[slot] = key;
    pool_.record(slot) = {static_cast<uint32_t>(index), place.world_position, place.normal, place.anchor, place.travel};
  };
  std::atomic<size_t> doomed_end = 0;
  share_range(parallel_, pool_.end() - newborn_, pool_.end(), kBirthsPerTask, [&](size_t first, size_t end) {
    for (size_t slot = first; slot < end; ++slot) {
      // Records lie wherever the dead left them.
      hwy::Prefetch(&pool_.record(std::min(slot + 8, end - 1)).anchor);
      hwy::Prefetch(&pool_.record(std::min(slot + 8, end - 1)));
      bear_one(slot);
    }
    raise_to(doomed_end, fly(first, end, Flight::kSinceBirth));
  });
  doomed_end_ = doomed_end;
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
