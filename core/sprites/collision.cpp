#include "core/sprites/collision.h"

#include <bit>

#include "core/base/hash.h"

namespace fw {
namespace {

/// In a corner, a sprite that has met so many surfaces in one step stays where it is.
constexpr int kMostContacts = 4;
constexpr uint32_t kFanPurpose = 64;
constexpr uint32_t kAllObstacles = UINT32_MAX;

/// Coulomb's friction: what is left of a motion along a surface that took `impulse` from the motion into it.
float share_kept(float speed, float impulse, float friction) {
  return std::max(1 - friction * impulse / std::max(speed, 1e-20F), 0.0F);
}

void settle(Pool& pool, size_t slot, const CollisionRule& rule) {
  const vec3 position = pool.position(slot);
  const vec3 velocity = pool.velocity(slot);
  const float floor = rule.settings.radius;
  if (!(position.y < floor && velocity.y < 0 && -velocity.y <= rule.resting_speed)) return;
  const float speed = std::sqrt(velocity.x * velocity.x + velocity.z * velocity.z);
  const vec3 kept = velocity * share_kept(speed, -velocity.y, rule.settings.friction);
  const vec3 from = position - velocity * rule.dt;
  pool.set_velocity(slot, {kept.x, 0, kept.z});
  pool.set_position(slot, {from.x + kept.x * rule.dt, std::min(from.y, floor), from.z + kept.z * rule.dt});
}

/// One sprite's way through one step.
class Passage {
 public:
  Passage(Pool& pool, size_t slot, const CollisionRule& rule, Flight flight)
      : pool_(pool),
        slot_(slot),
        rule_(rule),
        to_(pool.position(slot)),
        velocity_(pool.velocity(slot)),
        moment_(flight == Flight::kSinceBirth ? saturate(1 - pool.age(slot) / rule.pace) : 0),
        riding_(rule.cling > 0 && pool.age(slot) - rule.pace < pool.life(slot) * rule.cling) {
    const vec3 way = velocity_ * rule.dt + (riding_ ? pool.record(slot).carried : vec3(0));
    start_ = to_ - way;
    from_ = moment_ > 0 ? to_ - way * (1 - moment_) : start_;
  }

  /// False if the sprite dies of it.
  bool run(uint32_t suspects, std::vector<Hit>& hits) {
    int index = 0;
    std::optional<Contact> contact = first_contact(suspects, index);
    if (!contact) return true;
    const Response response = rule_.settings.response;
    const bool stops = response == Response::kStick || response == Response::kDie;
    for (int count = 1; contact; ++count) {
      const Obstacle& obstacle = rule_.obstacles[index];
      const vec3 surface = contact->travel / rule_.dt;
      const float approach = std::max(glm::dot(surface - velocity_, contact->normal), 0.0F);
      moment_ = lerp(moment_, 1, contact->share);
      from_ = contact->position;
      if (stops || approach > rule_.resting_speed)
        note(hits.emplace_back(), obstacle, contact->normal, surface, approach);
      to_ = from_ + contact->travel * (1 - moment_);
      if (response == Response::kStick) stick(index, contact->spot, surface);
      if (stops) break;
      const vec3 way = deflect(contact->normal, surface, approach);
      if (count == kMostContacts) break;
      to_ += way;
      // What leaves a plane, a box or a ball that stands still cannot meet it again.
      const bool left_behind = obstacle.form != Obstacle::Form::kMesh && !obstacle.moves;
      contact = first_contact(left_behind ? ~(1U << index) : kAllObstacles, index);
    }
    pool_.set_position(slot_, to_);
    pool_.set_velocity(slot_, velocity_);
    return response != Response::kDie;
  }

 private:
  /// Far quicker than a sweep, and never true if that would meet it.
  bool is_clear_of(const Obstacle& obstacle, const Bounds& around) const {
    if (!obstacle.is_endless()) return !obstacle.reach.meets(around) || (riding_ && obstacle.one_sided);
    if (obstacle.form == Obstacle::Form::kGround && rule_.level_ground)
      return to_.y >= std::min(from_.y, obstacle.padding);
    const mat4& m = obstacle.from_now;
    const auto height = [&](vec3 p) { return (m[0].y * p.x + m[1].y * p.y) + (m[2].y * p.z + m[3].y); };
    return !obstacle.moves && height(from_) * height(to_) > 0 && std::abs(height(to_)) > obstacle.half + kSkin &&
           obstacle.form == Obstacle::Form::kPlane;
  }

  std::optional<Contact> first_contact(uint32_t suspects, int& index) const {
    const Bounds around{glm::min(from_, to_), glm::max(from_, to_)};
    std::optional<Contact> first;
    for (suspects &= static_cast<uint32_t>((uint64_t{1} << rule_.obstacles.size()) - 1); suspects != 0;
         suspects &= suspects - 1) {
      const Obstacle& obstacle = rule_.obstacles[std::countr_zero(suspects)];
      if (is_clear_of(obstacle, around)) continue;
      const std::optional<Contact> contact = obstacle.sweep(from_, to_, moment_);
      if (!contact || (first && first->share <= contact->share)) continue;
      first = contact;
      index = std::countr_zero(suspects);
    }
    return first;
  }

  void note(Hit& hit, const Obstacle& obstacle, vec3 normal, vec3 surface, float approach) const {
    hit.sprite = static_cast<uint32_t>(slot_ - pool_.begin());
    hit.moment = moment_;
    hit.from = start_;
    hit.position = from_;
    hit.normal = normal;
    hit.velocity = velocity_;
    hit.speed = approach;
    hit.padding = obstacle.padding;
    hit.collider = obstacle.collider;
    hit.body = obstacle.body;
    hit.surface_velocity = surface;
  }

  void stick(int holder, const Spot& spot, vec3 surface) {
    pool_.past(slot_).holder = holder;
    pool_.past(slot_).spot = spot;
    velocity_ = surface;
  }

  /// Sets the velocity, and returns the rest of the step's way over the surface.
  vec3 deflect(vec3 normal, vec3 surface, float approach) {
    const CollisionSettings& settings = rule_.settings;
    const vec3 relative = velocity_ - surface;
    const float rest = (1 - moment_) * rule_.dt;
    // A stored velocity is that of the middle of its step. Taken for that of the hit, it would spoil the height.
    const float pull = glm::dot(rule_.push, normal);
    float away =
        settings.response == Response::kBounce ? (approach - pull * (moment_ - 0.5F) * rule_.dt) * settings.bounce : 0;
    if (approach <= rule_.resting_speed || away < -pull * rule_.dt) away = 0;

    vec3 along = relative - normal * glm::dot(relative, normal);
    along *= share_kept(glm::length(along), approach + away, settings.friction);
    if (settings.response == Response::kSlide && settings.splash > 0) {
      const vec3 any = random_direction(hash(pool_.keys()[slot_], kFanPurpose));
      along += direction_or(any - normal * glm::dot(any, normal), vec3(0)) * (approach * settings.splash);
      along *= std::min(glm::length(relative) / std::max(glm::length(along), 1e-20F), 1.0F);
    }
    velocity_ = surface + along + normal * (away > 0 ? away + pull * (rest - rule_.dt / 2) : 0);
    return (along + normal * (away > 0 ? away + pull * rest / 2 : 0)) * rest;
  }

  Pool& pool_;
  size_t slot_;
  const CollisionRule& rule_;
  vec3 start_{0};
  vec3 from_{0};
  vec3 to_;
  vec3 velocity_;
  float moment_;
  bool riding_;
};

/// True if the sprite sticks to something, which then carries it.
bool hold(Pool& pool, size_t slot, const CollisionRule& rule) {
  const Past& past = pool.past(slot);
  if (past.holder < 0 || static_cast<size_t>(past.holder) >= rule.obstacles.size()) return false;
  const Obstacle& holder = rule.obstacles[past.holder];
  const vec3 place = holder.place_of(past.spot, true);
  vec3& normal = pool.record(slot).normal;
  if (holder.moves) normal = direction_or(mat3(holder.now) * (mat3(holder.from_before) * normal), normal);
  pool.set_position(slot, place);
  pool.set_velocity(slot, (place - holder.place_of(past.spot, false)) / rule.dt);
  return true;
}

}  // namespace

CollisionRule::CollisionRule(const CollisionSettings& collision, const MotionSettings& motion, const Forces& forces,
                             std::span<const Obstacle> all)
    : settings(collision),
      obstacles(all),
      dt(forces.dt * forces.pace),
      pace(forces.pace),
      push(forces.push),
      level_ground(collision.ground && motion.space == Space::kWorld) {
  const float force = glm::length(push) + motion.turbulence.strength;
  resting_speed = 2 * (force * dt + std::sqrt(force * kSkin)) + 1e-3F;
  settles = level_ground && (collision.response == Response::kBounce ||
                             (collision.response == Response::kSlide && collision.splash == 0));
}

size_t collide(Pool& pool, size_t first, size_t end, const CollisionRule& rule, Flight flight, Path path,
               std::vector<Hit>& hits) {
  size_t dead_end = 0;
  const auto pass = [&](size_t slot, uint32_t suspects) {
    if (Passage(pool, slot, rule, flight).run(suspects, hits)) return;
    pool.column(Pool::kLife)[slot] = std::max(pool.age(slot), 1e-6F);  // Ages are divided by it.
    dead_end = slot + 1;
  };
  const bool sticks = rule.settings.response == Response::kStick;
  const bool plain_flight = flight == Flight::kWholeStep && rule.cling == 0;
  // A newborn's way is a part of a whole step's, as long as nothing else moves.
  const auto moves = [](const Obstacle& obstacle) { return obstacle.moves; };
  if (path == Path::kSimd && first < end && !sticks && rule.cling == 0 &&
      (plain_flight || std::none_of(rule.obstacles.begin(), rule.obstacles.end(), moves))) {
    CollisionRule own = rule;
    own.settles = rule.settles && plain_flight;
    Suspects suspects;
    const size_t screened = screen_simd(pool, first, end, own, suspects);
    for (size_t i = 0; i < suspects.count; ++i) pass(first + suspects.offsets[i], suspects.obstacles[i]);
    first = screened;
  }
  for (size_t slot = first; slot < end; ++slot) {
    if (sticks && hold(pool, slot, rule)) continue;
    if (rule.settles && plain_flight) settle(pool, slot, rule);
    pass(slot, kAllObstacles);
  }
  return dead_end;
}

}  // namespace fw
