#include "core/sprites/sprite_system.h"

#include <hwy/cache_control.h>

#include <atomic>
#include <glm/gtc/matrix_inverse.hpp>

#include "core/base/hash.h"
#include "core/sprites/ribbons.h"

namespace fw {
namespace {

enum Purpose : uint8_t { kChance, kAnchors, kEddies, kBirth, kPlace, kLife, kDirection, kSpeed };

constexpr size_t kSpawnsPerTask = 256;
/// On a surface that burns in part, so many places are tried for each sprite that the pool holds, at most.
constexpr size_t kTriesPerSlot = 16;

Birth scheduled_birth(const Births& births, uint32_t step_key, size_t before_last) {
  const int index = births.total() - 1 - static_cast<int>(before_last);
  return {hash(step_key, index), static_cast<uint32_t>(index), births.moment(index)};
}

void raise_to(std::atomic<size_t>& highest, size_t value) {
  for (size_t known = highest; known < value && !highest.compare_exchange_weak(known, value);) {
  }
}

}  // namespace

uint32_t emitter_key(uint32_t layer_key) { return hash(layer_key, kAnchors); }

void SpriteSystem::configure(const Layer& layer, const Surroundings& around, Clock clock, uint32_t key) {
  settings_ = *layer.sprites();
  settings_.motion.space = settings_.space();
  tracks_ = channels_of(layer, [](Layer& copy) -> SpriteSettings& { return *copy.sprites(); });
  spawn_tracks_ = tracks_under(layer.tracks, "spawn/");
  longest_lifetime_ = greatest(layer.tracks, "lifetime", settings_.lifetime.y);
  clock_ = clock;
  key_ = key;
  finish_flight();
  const size_t path_points = PathRule(settings_.look.ribbon, clock).points;
  if (path_points == 0) pool_.remember(pool_.remembers(), 0);
  if (std::cmp_less(settings_.capacity, live())) hits_.clear();
  pool_.set_capacity(settings_.capacity);
  pool_.remember(path_points > 0 || settings_.look.chunk.on || settings_.collision.response == Response::kStick,
                 path_points);
  newborn_ = std::min(newborn_, live());
  may_die_ = pool_.live();
  set_surroundings(around);
}

void SpriteSystem::set_surroundings(const Surroundings& around) {
  around_ = around;
  spawner_.retune({settings_, spawn_tracks_, around.controls, clock_, hash(key_, kChance)}, step_);
  follow_controls();
}

void SpriteSystem::transform(const mat4& rigid) {
  finish_flight();
  if (settings_.motion.space != Space::kWorld) return;
  pool_.transform(rigid);
  hits_.clear();
}

void SpriteSystem::clear() {
  pool_.clear();
  unflown_ = newborn_ = 0;
  hits_.clear();
  deaths_.clear();
  spawner_.forget_changes();
}

void SpriteSystem::reset() {
  clear();
  step_ = 0;
  follow_controls();
}

void SpriteSystem::follow_controls() {
  tracks_.play(&settings_, clock_, step_);
  if (around_.wind_track) around_.wind = around_.wind_track->at(clock_, step_);
  drive_ = drive_at(settings_.role, settings_.spawn, around_.controls, clock_.seconds(step_));
}

int64_t SpriteSystem::longest_life() const {
  const float pace = around_.controls.slowest_speed();
  // Ages that grow by anything but 1 gather rounding.
  return clock_.steps(longest_lifetime_ / pace * (around_.controls == Controls() ? 1 : 1.25)) + nearest(2 / pace) + 1;
}

void SpriteSystem::skip_towards(int64_t step, int64_t horizon) {
  if (step - step_ <= horizon) return;
  clear();
  step_ = step - horizon;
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

void SpriteSystem::advance(Emitter& emitter, Scenery& scenery, std::span<const Event> events) {
  finish_flight();
  ++step_;
  follow_controls();
  emitter.move_to(step_, lift());
  emitter.arrive();
  const MotionSettings motion = driven_motion(settings_, drive_);
  const size_t dead_end = pool_.begin() + (drive_.pace == forces_.pace ? std::min(may_die_, live()) : live());
  if (around_.reports_deaths) note_deaths(dead_end);
  hits_.clear();
  if (path_ == Path::kSimd) {
    pool_.remove_dead_simd(dead_end, drive_.pace, parallel_);
  } else {
    pool_.remove_dead_plain(dead_end, drive_.pace);
  }
  forces_ = forces_at(motion, drive_.pace, scene_wind(), emitter.center(), clock_, step_, hash(key_, kEddies));
  // Up and downwind are the world's, however a local layer is turned.
  if (motion.space == Space::kLocal) forces_.push = forces_.push * mat3(emitter.frame());

  Births births = spawner_.next(step_);
  if (emitter.cannot_spawn()) births = {};
  if (settings_.spawn.has_parent() || emitter.spreads()) {
    choose_births(births, emitter, events);
    spawn(
        chosen_.size(), [&](size_t before_last) { return chosen_[before_last]; }, emitter, motion);
  } else {
    const uint32_t step_key = hash(key_, kBirth, clock_.local(step_));
    spawn(
        births.total(), [&](size_t before_last) { return scheduled_birth(births, step_key, before_last); }, emitter,
        motion);
  }
  unflown_ = live() - newborn_;
  if (clings_to(emitter)) carry_clinging(emitter);
  if (settings_.collision.response != Response::kNone) meet_obstacles(emitter, scenery, motion);
  if (pool_.remembers()) {
    const PathRule rule(settings_.look.ribbon, clock_);
    const auto note = [&](const Pool& /*unused*/, size_t first, size_t end) {
      note_step(pool_, first, end, rule, drive_.pace);
    };
    for_each_run(std::ref(note));
  }
  if (live() < kSpritesPerTask) finish_flight();
}

/// A sprite dies as the step that it would not outlive begins. One that a hit has killed dies as that left it.
void SpriteSystem::note_deaths(size_t dead_end) {
  deaths_.clear();
  auto hit = hits_.begin();
  for (size_t slot = pool_.begin(); slot < dead_end; ++slot) {
    if (pool_.outlives(slot, drive_.pace)) continue;
    while (hit != hits_.end() && hit->sprite < slot - pool_.begin()) ++hit;
    const bool killed =
        settings_.collision.response == Response::kDie && hit != hits_.end() && hit->sprite == slot - pool_.begin();
    const uint32_t key = pool_.keys()[slot];
    deaths_.push_back(killed ? event_of(*hit, key)
                             : Event{key, 0, pool_.position(slot), pool_.velocity(slot), pool_.record(slot).normal});
    deaths_.back().moment = 0;
  }
}

void SpriteSystem::meet_obstacles(const Emitter& emitter, Scenery& scenery, const MotionSettings& motion) {
  Visitor visitor{settings_.collision.radius, settings_.collision.ground, around_.own_body};
  if (motion.space == Space::kLocal)
    visitor.space = {{glm::affineInverse(emitter.frame(0)), glm::affineInverse(emitter.frame(1))}};
  scenery.move_to(clock_, step_);
  scenery.list_obstacles(visitor, obstacles_);
  CollisionRule rule(settings_.collision, motion, forces_, obstacles_);
  rule.cling = clings_to(emitter) ? motion.cling : 0;

  hits_of_task_.resize(std::max(hits_of_task_.size(), live() / kSpritesPerTask + 1));
  std::atomic<size_t> killed_end = pool_.begin();
  const auto meet = [&](const Pool& /*unused*/, size_t first, size_t end) {
    std::vector<Hit>& hits = hits_of_task_[(first - pool_.begin()) / kSpritesPerTask];
    const size_t young = std::clamp(pool_.end() - newborn_, first, end);
    raise_to(killed_end, collide(pool_, first, young, rule, Flight::kWholeStep, path_, hits));
    raise_to(killed_end, collide(pool_, young, end, rule, Flight::kSinceBirth, path_, hits));
  };
  for_each_run(std::ref(meet));
  may_die_ = std::max(may_die_, killed_end - pool_.begin());
  for (std::vector<Hit>& hits : hits_of_task_) {
    hits_.insert(hits_.end(), hits.begin(), hits.end());
    hits.clear();
  }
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

/// A place that does not burn bears nothing, so a spreading fire is as dense as one that covers all.
void SpriteSystem::choose_births(const Births& births, const Emitter& emitter, std::span<const Event> events) {
  const uint32_t step_key = hash(key_, kBirth, clock_.local(step_));
  const size_t most = settings_.capacity * kTriesPerSlot;
  const auto burns = [&](const Birth& birth) { return emitter.burns_at(hash(birth.key, kPlace), birth.moment); };
  chosen_.clear();
  if (!settings_.spawn.has_parent()) {
    for (size_t i = 0; i < std::min<size_t>(births.total(), most) && std::cmp_less(chosen_.size(), settings_.capacity);
         ++i) {
      if (const Birth birth = scheduled_birth(births, step_key, i); burns(birth)) chosen_.push_back(birth);
    }
  } else if (!emitter.cannot_spawn() && schedule().rates_at(step_)) {
    list_children(events, settings_.spawn, drive_, step_key, settings_.capacity, chosen_);
    if (emitter.spreads()) std::erase_if(chosen_, std::not_fn(burns));
  }
}

template <typename BirthAt>
void SpriteSystem::spawn(size_t count, BirthAt birth_at, const Emitter& emitter, const MotionSettings& motion) {
  newborn_ = std::min<size_t>(count, settings_.capacity);
  pool_.make_room(newborn_, parallel_);
  const vec3 velocity = emitter.orientation() * motion.velocity;
  const float least_cosine = motion.spread > 0 ? cos_turns(motion.spread / 360.0) : 1;
  const Cone common(velocity, least_cosine);
  const auto rate = static_cast<float>(clock_.steps_per_second);
  const bool marks = settings_.spawn.from.on == Trigger::kHit && settings_.collision.response == Response::kStick &&
                     motion.inherit == 0;
  const auto spawn_one = [&](size_t slot, const Birth& birth, const vec3* picked) {
    const uint32_t key = birth.key;
    const float moment = birth.moment;
    const float age = (1 - moment) * drive_.pace;
    const float life = std::max(within(settings_.lifetime, unit(hash(key, kLife))) * rate, 1.0F);
    SpawnPoint place = emitter.spawn_point(hash(key, kPlace), moment);
    const auto pick = [&](const Cone& cone) { return cone.pick(hash(key, kDirection)); };
    vec3 own = (picked != nullptr     ? *picked
                : motion.outward == 0 ? pick(common)
                                      : pick({velocity + place.normal * motion.outward, least_cosine})) *
               (1 - motion.speed_variation * unit(hash(key, kSpeed)));
    if (birth.parent != nullptr) {
      const mat3 turn = alignment_to(*birth.parent, settings_.spawn.from.align);
      own = turn * own;
      place.position = place.world_position = birth.position + turn * place.position;
      place.normal =
          turn * (emitter.settings().shape == EmitterShape::kPoint && motion.outward == 0 ? emitter.orientation()[1]
                                                                                          : place.normal);
      place.travel = birth.parent->velocity / rate;
      // A mark, which is born at rest where its parent hit, is pressed onto that surface so that it sticks there.
      if (marks && own == vec3(0)) own = birth.parent->surface_velocity - birth.parent->normal;
    }
    const bool riding = clings_to(emitter) && age < life * motion.cling;
    pool_.set_position(slot, riding ? place.position + place.travel * (1 - moment) : place.position);
    pool_.set_velocity(slot, riding ? own : own + place.travel * (motion.inherit * rate));
    pool_.column(Pool::kAge)[slot] = age;
    pool_.column(Pool::kLife)[slot] = life;
    pool_.column(Pool::kEdge)[slot] = place.edge;
    pool_.keys()[slot] = key;
    pool_.record(slot) = {birth.index, place.world_position, place.normal, place.anchor, place.travel};
    if (!pool_.remembers()) return;
    pool_.past(slot) = {};
    if (!pool_.path(slot).empty()) pool_.path(slot)[0] = place.position;
  };
  std::atomic<size_t> dying_end = pool_.begin();
  parallel_for(parallel_, pool_.end() - newborn_, pool_.end(), kSpawnsPerTask, [&](size_t first, size_t end) {
    size_t slot = first;
    for (; kIsNative && path_ == Path::kSimd && motion.outward == 0 && slot + Cone::kAtOnce <= end;
         slot += Cone::kAtOnce) {
      std::array<Birth, Cone::kAtOnce> births;
      std::array<uint32_t, Cone::kAtOnce> directions;
      for (size_t i = 0; i < Cone::kAtOnce; ++i) {
        // Records lie wherever the dead left them.
        hwy::Prefetch(&pool_.record(slot + i).anchor);
        hwy::Prefetch(&pool_.record(slot + i));
        births[i] = birth_at(pool_.end() - 1 - slot - i);
        directions[i] = hash(births[i].key, kDirection);
      }
      const std::array picked = common.pick(directions);
      for (size_t i = 0; i < Cone::kAtOnce; ++i) spawn_one(slot + i, births[i], &picked[i]);
    }
    for (; slot < end; ++slot) spawn_one(slot, birth_at(pool_.end() - 1 - slot), nullptr);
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
