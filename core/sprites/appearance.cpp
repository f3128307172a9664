#include "core/sprites/appearance.h"

#include "core/base/hash.h"

namespace fw {
namespace {

enum Purpose : uint8_t { kSize = 32, kTurn, kClip };

/// One hash gives two values of 16 bits.
vec2 two_units(uint32_t random) { return vec2(random & 0xFFFFU, random >> 16) * 0x1p-16F; }

/// How far the top of an upright sprite strays, as a share of its height.
vec3 lean_of(vec3 wind, vec3 carrier_velocity, float lean) {
  constexpr float kFlattest = 2;
  const vec3 push = (wind * 0.16F - carrier_velocity * 0.22F) * vec3(lean, 0, lean);
  return push / (1 + glm::length(push) / kFlattest);
}

FramePair playhead(const ClipSettings& settings, const ClipInfo& clip, float seconds, float life_share, vec2 random) {
  const auto count = static_cast<float>(clip.frame_count);
  const bool loop = settings.play == Playback::kLoop;
  const float position =
      loop ? random.x * settings.random_start * count + seconds * clip.fps * within(settings.rate, random.y)
           : life_share * count;
  FramePair frames = frames_at(std::min(position, 1e9F), clip.frame_count, loop);
  frames.blend = settings.blend ? std::min(frames.blend, 0.999F) : 0;
  return frames;
}

}  // namespace

LifeTable::LifeTable(const LookSettings& look, bool linear) {
  for (size_t i = 0; i < entries_.size(); ++i) {
    const float t = saturate(static_cast<float>(i) / kSpans);
    const vec4 tint = sample(look.color_over_life, t);
    entries_[i] = {vec4((linear ? srgb_to_linear(tint) : vec3(tint)) * look.brightness,
                        tint.a * look.opacity * sample(look.opacity_over_life, t)),
                   sample(look.size_over_life, t)};
  }
}

LifeTable::Entry LifeTable::at(float life_share) const {
  const float position = life_share * kSpans;
  const auto first = static_cast<int>(position);
  const float blend = position - static_cast<float>(first);
  const Entry& a = entries_[first];
  const Entry& b = entries_[first + 1];
  return {glm::mix(a.color, b.color, blend), lerp(a.size, b.size, blend)};
}

void dress(const SpriteSystem& system, const LifeTable& table, const ClipInfo& clip, float moment,
           std::vector<Sprite>& sprites) {
  const Pool& pool = system.pool();
  const LookSettings& look = system.settings().look;
  const MotionSettings& motion = system.settings().motion;
  const float dt = system.clock().dt();
  const bool local = motion.space == Space::kLocal;
  const mat4 frame = system.emitter().frame(moment);
  const vec3 emitter_velocity = vec3(system.emitter().frame(1)[3] - system.emitter().frame(0)[3]) / dt;
  const vec3 frame_velocity = emitter_velocity * (local ? 1 : motion.inherit);
  const vec3 wind = system.scene_wind() + motion.wind;
  const vec3 common_lean = lean_of(wind, frame_velocity, look.lean);
  sprites.clear();
  pool.for_each_live([&](size_t slot) {
    const float age = pool.age(slot) - (1 - moment);
    if (age < 0) return;
    const BirthRecord& record = pool.record(slot);
    const float life_share = saturate(age / pool.life(slot));
    const LifeTable::Entry life = table.at(life_share);
    const vec2 size_and_side = two_units(hash(record.key, kSize));
    const vec2 turn = two_units(hash(record.key, kTurn));
    const vec3 carried = motion.cling > 0 ? system.carried(slot) : vec3(0);
    const vec3 velocity = pool.velocity(slot) + carried / dt;
    const float height = within(look.size, size_and_side.x) * life.size * (1 - look.taper * record.edge * record.edge);
    const bool mirrored = look.clip.mirror && size_and_side.y < 0.5F;
    const FramePair frames = clip.frame_count == 1
                                 ? FramePair{}
                                 : playhead(look.clip, clip, age * dt, life_share, two_units(hash(record.key, kClip)));

    Sprite sprite{pool.position(slot) - velocity * (dt * (1 - moment)),
                  (within(look.rotation, turn.x) + within(look.spin, turn.y) * age * dt) * (kTau / 360),
                  look.facing == Facing::kNormal ? record.normal : velocity,
                  unit(record.key),
                  {height * clip.aspect * (mirrored ? -look.width : look.width), height},
                  static_cast<float>(frames.first) + frames.blend,
                  static_cast<float>(frames.second),
                  life.color};
    if (local) {
      sprite.position = transform_point(frame, sprite.position);
      sprite.axis = mat3(frame) * sprite.axis;
    }
    if (look.facing == Facing::kMotion) sprite.size.y += glm::length(velocity) * look.stretch;
    if (look.facing == Facing::kUpright) {
      sprite.axis = carried == vec3(0) || local ? common_lean : lean_of(wind, carried / dt, look.lean);
    }
    sprites.push_back(sprite);
  });
}

}  // namespace fw
