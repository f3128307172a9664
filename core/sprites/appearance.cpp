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

// This runs for every sprite in every frame, so it avoids branches that fall at random: a dead sprite is dressed too,
// and then written over.
void dress(const SpriteSystem& system, const LifeTable& table, const ClipInfo& clip, float moment,
           std::vector<Sprite>& sprites) {
  const Pool& pool = system.pool();
  const LookSettings& look = system.settings().look;
  const MotionSettings& motion = system.settings().motion;
  const float dt = system.clock().dt();
  const float behind = 1 - moment;
  const bool local = motion.space == Space::kLocal;
  const mat4 frame = system.emitter().frame(moment);
  const vec3 emitter_velocity = vec3(system.emitter().frame(1)[3] - system.emitter().frame(0)[3]) / dt;
  const vec3 wind = system.scene_wind() + motion.wind;
  const vec3 common_lean = lean_of(wind, emitter_velocity * (local ? 1 : motion.inherit), look.lean);
  const bool turns = look.rotation != vec2(0) || look.spin != vec2(0);
  const float aspect = clip.aspect * look.width;
  const std::array aspects{aspect, look.clip.mirror ? -aspect : aspect};
  sprites.resize(pool.live() + 1);
  Sprite* next = sprites.data();
  for (size_t slot = pool.begin(), end = pool.end(); slot < end; ++slot) {
    const BirthRecord& record = pool.record(slot);
    const float age = std::max(pool.age(slot) - behind, 0.0F);
    const float life_share = std::min(age / pool.life(slot), 1.0F);
    const LifeTable::Entry life = table.at(life_share);
    const uint32_t random = hash(record.key, kSize);
    const float height = within(look.size, unit(random)) * life.size * (1 - look.taper * record.edge * record.edge);
    Sprite& sprite = *next;
    next += static_cast<int>(pool.alive(slot)) & static_cast<int>(pool.age(slot) >= behind);

    const vec3 carried = motion.cling > 0 ? system.carried(slot) / dt : vec3(0);
    const vec3 velocity = pool.velocity(slot) + carried;
    sprite.position = pool.position(slot) - velocity * (dt * behind);
    sprite.axis = look.facing == Facing::kNormal ? record.normal : velocity;
    sprite.seed = unit(record.key);
    sprite.size = {height * aspects[random & 1U], height};
    sprite.color = life.color;
    sprite.rotation = sprite.frame = sprite.next_frame = 0;
    if (turns) {
      const vec2 turn = two_units(hash(record.key, kTurn));
      sprite.rotation = (within(look.rotation, turn.x) + within(look.spin, turn.y) * age * dt) * (kTau / 360);
    }
    if (clip.frame_count > 1) {
      const FramePair frames = playhead(look.clip, clip, age * dt, life_share, two_units(hash(record.key, kClip)));
      sprite.frame = static_cast<float>(frames.first) + frames.blend;
      sprite.next_frame = static_cast<float>(frames.second);
    }
    if (local) {
      sprite.position = transform_point(frame, sprite.position);
      sprite.axis = mat3(frame) * sprite.axis;
    }
    if (look.facing == Facing::kMotion) sprite.size.y += glm::length(velocity) * look.stretch;
    if (look.facing == Facing::kUpright)
      sprite.axis = carried == vec3(0) || local ? common_lean : lean_of(wind, carried, look.lean);
  }
  sprites.resize(next - sprites.data());
}

}  // namespace fw
