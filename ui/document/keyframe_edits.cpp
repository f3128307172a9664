#include "ui/document/keyframe_edits.h"

namespace fw {
namespace {

Points& intensity(Preset& preset) { return preset.controls.keys[static_cast<size_t>(Control::kIntensity)]; }

vec2 tidied(vec2 key) {
  return glm::round(vec2(std::clamp(key.x, 0.0F, static_cast<float>(kLatestKeyframe)), key.y) * 100.0F) / 100.0F;
}

}  // namespace

size_t put_key(Points& keys, vec2 key) {
  key = tidied(key);
  std::erase_if(keys, [&](vec2 other) { return other.x == key.x; });
  const auto placed = keys.insert(std::ranges::upper_bound(keys, key.x, {}, [](vec2 other) { return other.x; }), key);
  return placed - keys.begin();
}

void move_key(Points& keys, size_t index, vec2 key) {
  key = tidied(key);
  if (index > 0) key.x = std::max(key.x, keys[index - 1].x);
  if (index + 1 < keys.size()) key.x = std::min(key.x, keys[index + 1].x);
  keys[index] = key;
}

void add_ignition(Preset& preset) {
  constexpr float kCatching = 1.5F;
  Points& keys = intensity(preset);
  std::erase_if(keys, [&](vec2 key) { return key.x < kCatching; });
  put_key(keys, {0, 0});
  put_key(keys, {kCatching, 1});
  preset.warm_up = 0;
}

void add_dying_down(Preset& preset) {
  Points& keys = intensity(preset);
  if (!keys.empty() && keys.back().y == 0) return;
  const vec2 last = keys.empty() ? vec2(preset.warm_up, 1) : keys.back();
  put_key(keys, last + vec2(2.5F, 0));
  put_key(keys, {last.x + 4.5F, 0});
  preset.loop_steps = 0;
}

}  // namespace fw
