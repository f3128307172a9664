#include "core/preset/controls.h"

#include <algorithm>

namespace fw {
namespace {

struct Declaration {
  const char* key;
  const char* keys_key;
  Words label;
  const char* unit;
  Limits slider;
  Limits hard;
  Words help;
};

constexpr std::array<Declaration, kControlCount> kDeclarations{{
    {"controls/size",
     "keyframes/size",
     "Size",
     "x",
     {0.25, 3},
     {0.01, 100},
     "How large the flames grow and how far they rise. What burns keeps its size."},
    {"controls/intensity",
     "keyframes/intensity",
     "Intensity",
     "x",
     {0, 3},
     {0, 16},
     "How much fire there is. At 0 it goes out."},
    {"controls/heat", "keyframes/heat", "Heat", "", {-1, 1}, {-1, 1}, "From a dull, cool flame to a white-hot one."},
    {"controls/wildness",
     "keyframes/wildness",
     "Wildness",
     "x",
     {0, 3},
     {0, 8},
     "From calm to angry: turbulence, spread and the bending of flames."},
    {"controls/speed",
     "keyframes/speed",
     "Speed",
     "x",
     {0.25, 3},
     {0.1, 8},
     "How quickly sprites live and fire maps burn."},
    {"controls/smoke", "keyframes/smoke", "Smoke", "x", {0, 4}, {0, 16}, "Scales the births of smoke layers."},
    {"controls/sparks", "keyframes/sparks", "Sparks", "x", {0, 4}, {0, 16}, "Scales the births of spark layers."},
    {"controls/wind",
     "keyframes/wind",
     "Wind",
     "m/s²",
     {-6, 6},
     {-100, 100},
     "Blows along X, on top of the scene's wind."},
}};

}  // namespace

float keyed_value(const Points& keys, float seconds, float without_keys) {
  if (keys.empty()) return without_keys;
  const auto after = std::upper_bound(keys.begin(), keys.end(), seconds, [](float t, vec2 key) { return t < key.x; });
  if (after == keys.begin()) return after->y;
  const vec2 before = *(after - 1);
  return after == keys.end() ? before.y : lerp(before.y, after->y, (seconds - before.x) / (after->x - before.x));
}

float limit_control(Control control, float value) {
  const Limits hard = kDeclarations[static_cast<size_t>(control)].hard;
  return std::clamp(value, static_cast<float>(hard.low), static_cast<float>(hard.high));
}

ControlValues Controls::at(float seconds) const {
  ControlValues now = values;
  for (size_t i = 0; i < kControlCount; ++i) {
    if (keys[i].empty()) continue;
    const float key = keyed_value(keys[i], seconds, 0);
    now.all[i] =
        limit_control(static_cast<Control>(i), ControlValues().all[i] == 0 ? now.all[i] + key : now.all[i] * key);
  }
  return now;
}

float Controls::settled_at() const {
  float last = 0;
  for (const Points& track : keys) last = std::max(last, last_key(track));
  return last;
}

float Controls::slowest_speed() const {
  const Points& track = keys[static_cast<size_t>(Control::kSpeed)];
  float least = track.empty() ? 1 : track[0].y;
  for (const vec2 key : track) least = std::min(least, key.y);
  return limit_control(Control::kSpeed, values[Control::kSpeed] * least);
}

void describe(Controls& controls, Table& t) {
  // These rows have no group: the big controls and the timeline edit them, not the inspector's form.
  t.group("");
  for (size_t i = 0; i < kControlCount; ++i) {
    const Declaration& d = kDeclarations[i];
    t.number(d.key, d.label, controls.values.all[i], d.unit, d.slider, d.hard, d.help);
  }
  for (size_t i = 0; i < kControlCount; ++i) {
    const Declaration& d = kDeclarations[i];
    t.points(d.keys_key, d.label, controls.keys[i], d.slider, d.hard,
             ControlValues().all[i] == 0 ? "Keyframes that are added to the control."
                                         : "Keyframes that multiply the control.")
        .as(Style::kKeyframes);
  }
}

}  // namespace fw
