#include "core/sprites/sprite_system.h"

#include "core/base/hash.h"

namespace fw {
namespace {

enum Purpose : uint8_t { kChance, kAnchors, kEddies, kBirth, kPlace, kLife, kDirection, kSpeed };

}  // namespace

void SpriteSystem::configure(const SpriteSettings& settings, EmitterInputs inputs, vec3 scene_wind, Clock clock,
                             uint32_t key) {
  emitter_.configure(settings.emitter, std::move(inputs), settings.motion.space, clock, hash(key, kAnchors));
  emitter_.move_to(step_);
  settings_ = settings;
  scene_wind_ = scene_wind;
  clock_ = clock;
  key_ = key;
  schedule_ = BirthSchedule(settings, clock, hash(key, kChance));
  pool_.set_capacity(settings.capacity);
}

void SpriteSystem::reset() {
  pool_.clear();
  step_ = 0;
  emitter_.move_to(0);
}

void SpriteSystem::run_to(int64_t step, const Progress& progress) {
  const int64_t longest_life = clock_.steps(settings_.lifetime.y) + 2;
  if (step - step_ > longest_life) {
    pool_.clear();
    step_ = step - longest_life;
  }
  for (const int64_t from = step_; step_ < step;) {
    report(progress, static_cast<double>(step_ - from) / static_cast<double>(step - from));
    advance();
  }
}

size_t SpriteSystem::fly(size_t first, const Forces& forces, Flight flight) {
  return (path_ == Path::kSimd ? fly_simd : fly_plain)(pool_, first, forces, flight);
}

void SpriteSystem::advance() {
  emitter_.move_to(++step_);
  Forces forces = forces_at(settings_.motion, scene_wind_, emitter_.center(), clock_, step_, hash(key_, kEddies));
  // Up and downwind are the world's, however a local layer is turned.
  if (settings_.motion.space == Space::kLocal) forces.push = forces.push * mat3(emitter_.frame());
  pool_.set_live(fly(pool_.begin(), forces, Flight::kWholeStep));
  if (clings()) carry_clinging();
  bear(emitter_.barren() ? Births{} : schedule_.at(step_), forces);
}

vec3 SpriteSystem::carried(size_t slot) const {
  const bool riding = clings() && pool_.age(slot) - 1 < pool_.life(slot) * settings_.motion.cling;
  return riding ? emitter_.travel(pool_.record(slot).anchor) : vec3(0);
}

/// A clinging sprite inherits the surface's velocity as it lets go, not at its birth.
void SpriteSystem::carry_clinging() {
  const MotionSettings& motion = settings_.motion;
  pool_.for_each_live([&](size_t slot) {
    const float release = pool_.life(slot) * motion.cling;
    if (pool_.age(slot) - 1 >= release) return;
    const vec3 travel = emitter_.travel(pool_.record(slot).anchor);
    pool_.set_position(slot, pool_.position(slot) + travel);
    if (pool_.age(slot) >= release)
      pool_.set_velocity(slot, pool_.velocity(slot) + travel * (motion.inherit / clock_.dt()));
  });
}

void SpriteSystem::bear(const Births& births, const Forces& forces) {
  const MotionSettings& motion = settings_.motion;
  const int count = std::min(births.total(), settings_.capacity);
  const size_t first = pool_.make_room(count);
  const uint32_t step_key = hash(key_, kBirth, clock_.local(step_));
  const vec3 velocity = emitter_.orientation() * motion.velocity;
  const float least_cosine = motion.spread > 0 ? cos_turns(motion.spread / 360.0) : 1;
  const auto rate = static_cast<float>(clock_.steps_per_second);
  size_t slot = first;
  for (int index = births.total() - count; index < births.total(); ++index, ++slot) {
    const uint32_t key = hash(step_key, index);
    const float moment = births.moment(index);
    const float age = 1 - moment;
    const float life = std::max(within(settings_.lifetime, unit(hash(key, kLife))) * rate, 1.0F);
    const Birthplace place = emitter_.birthplace(hash(key, kPlace), moment);
    const vec3 own = scatter(velocity + place.normal * motion.outward, least_cosine, hash(key, kDirection)) *
                     (1 - motion.speed_variation * unit(hash(key, kSpeed)));
    const bool riding = clings() && age < life * motion.cling;
    pool_.set_position(slot, riding ? place.position + place.travel * age : place.position);
    pool_.set_velocity(slot, riding ? own : own + place.travel * (motion.inherit * rate));
    pool_.column(Pool::kAge)[slot] = age;
    pool_.column(Pool::kLife)[slot] = life;
    pool_.record(slot) = {key,         static_cast<uint32_t>(index), place.world_position, place.normal, place.edge,
                          place.anchor};
  }
  fly(first, forces, Flight::kSinceBirth);
}

uint64_t SpriteSystem::state_hash() const {
  StateHash state;
  pool_.for_each_live([&](size_t slot) {
    state.add(pool_.record(slot).key);
    state.add(pool_.record(slot).index);
    for (int c = 0; c < Pool::kColumns; ++c) state.add_float(pool_.column(static_cast<Pool::Column>(c))[slot]);
  });
  return state.value();
}

}  // namespace fw
