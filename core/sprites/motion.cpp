#include "core/sprites/motion.h"

#include "core/base/hash.h"
#include "core/emitters/shapes.h"

namespace fw {
namespace {

float wave_sine(float turns) {
  const float x = turns - std::floor(turns + 0.5F);
  const float parabola = x * (8.0F - 16.0F * std::abs(x));
  return parabola * (1.0F - kSineBend + kSineBend * std::abs(parabola));
}

}  // namespace

Forces forces_at(const MotionSettings& motion, float pace, vec3 scene_wind, vec3 center, Clock clock, int64_t step,
                 uint32_t key) {
  Forces forces;
  forces.dt = clock.dt();
  forces.pace = pace;
  const float dt = forces.dt * pace;
  forces.push = vec3(0, motion.buoyancy, 0) + motion.wind + scene_wind * motion.wind_share;
  // Stepping feeds energy into a turn and into a stiff spring; these two terms keep both bounded.
  forces.drag = motion.drag + motion.swirl * motion.swirl * dt / 2;
  forces.pull = std::min(motion.pull, 1 / (dt * dt));
  forces.swirl = motion.swirl;
  forces.center = center;
  forces.turbulent = motion.turbulence.strength > 0;
  for (size_t i = 0; forces.turbulent && i < forces.waves.size(); ++i) {
    const auto random = [&](int purpose) { return hash(key, i, purpose); };
    const float fineness = 0.6F + 0.07F * static_cast<float>(i) + 0.025F * static_cast<float>(i * i);
    const vec3 direction = random_direction(random(0));
    const vec3 across = direction_or(glm::cross(direction, random_direction(random(1))), vec3(0));
    const double hertz = motion.turbulence.speed * lerp(0.5F, 1.5F, unit(random(2)));
    forces.waves[i] = {direction * (fineness / motion.turbulence.size),
                       across * (motion.turbulence.strength * 0.5F / std::sqrt(fineness)),
                       static_cast<float>(clock.phase(step, hertz)) + unit(random(3))};
  }
  return forces;
}

vec3 turbulence(const Forces& forces, vec3 p) {
  vec3 push(0);
  for (const Wave& wave : forces.waves) {
    const vec3 k = wave.cycles_per_metre;
    push += wave.push * wave_sine(k.x * p.x + k.y * p.y + k.z * p.z + wave.phase);
  }
  return push;
}

size_t fly_plain(Pool& pool, size_t first, size_t end, const Forces& f, Flight flight) {
  size_t dead_end = 0;
  for (size_t slot = first; slot < end; ++slot) {
    const float dt = f.dt * (flight == Flight::kSinceBirth ? pool.age(slot) : f.pace);
    if (flight == Flight::kWholeStep) pool.column(Pool::kAge)[slot] += f.pace;
    const vec3 position = pool.position(slot);
    vec3 velocity = pool.velocity(slot);
    vec3 push = f.push;
    push.x = push.x + (f.center.x - position.x) * f.pull + velocity.z * f.swirl;
    push.z = push.z + (f.center.z - position.z) * f.pull - velocity.x * f.swirl;
    if (f.turbulent) push += turbulence(f, position);
    velocity = (velocity + push * dt) * (1 / (1 + f.drag * dt));
    pool.set_velocity(slot, velocity);
    pool.set_position(slot, position + velocity * dt);
    if (!pool.outlives(slot, f.pace)) dead_end = slot + 1;
  }
  return dead_end;
}

}  // namespace fw
