#include "ui/document/track_edits.h"

#include "core/effect/timing.h"

namespace fw {
namespace {

float on_a_step(float seconds, Clock clock) {
  const double whole = static_cast<double>(clock.steps(seconds)) / clock.steps_per_second;
  return static_cast<float>(std::clamp(std::round(whole * 1e4) / 1e4, 0.0, kLatestKeyframe));
}

}  // namespace

float last_event(const Preset& preset) {
  float last = std::max({preset.controls.settled_at(), last_key(preset.tracks), burning_time(preset) + preset.warm_up});
  for (const Layer& layer : preset.layers) {
    const float end = by_kind(
        layer.settings, [](const FireMapSettings& /*unused*/) { return 0.0F; },
        [](const SpriteSettings& s) { return s.start + s.duration; },
        [](const GasSettings& gas) { return gas.fuel.start + gas.fuel.duration; });
    last = std::max({last, end, last_key(layer)});
  }
  return last;
}

float timeline_span(const Preset& preset) {
  const float last = last_event(preset);
  const float loop = static_cast<float>(preset.loop_steps) / static_cast<float>(preset.steps_per_second);
  return loop > 0 ? std::max(loop * 1.4F, 2.0F) : std::max(std::ceil(last * 1.15F), 6.0F);
}

std::optional<size_t> key_at(const Track& track, float seconds, Clock clock) {
  const auto found = std::ranges::find_if(
      track.keys, [&](const Key& key) { return clock.steps(key.seconds) == clock.steps(seconds); });
  return found != track.keys.end() ? std::optional<size_t>(found - track.keys.begin()) : std::nullopt;
}

void put_key(Tracks& tracks, const std::string& row, Key key, Clock clock) {
  const auto known = std::ranges::find(tracks, row, &Track::row);
  Track& track = known != tracks.end() ? *known : tracks.emplace_back(Track{row});
  key.seconds = on_a_step(key.seconds, clock);
  if (const std::optional<size_t> index = key_at(track, key.seconds, clock)) {
    track.keys[*index].value = key.value;
  } else if (track.keys.size() < kMaxKeys) {
    track.keys.insert(std::ranges::upper_bound(track.keys, key.seconds, {}, &Key::seconds), key);
  }
}

void move_key(Track& track, size_t index, float seconds, Clock clock) {
  if (index > 0) seconds = std::max(seconds, track.keys[index - 1].seconds + clock.dt());
  if (index + 1 < track.keys.size()) seconds = std::min(seconds, track.keys[index + 1].seconds - clock.dt());
  seconds = on_a_step(seconds, clock);
  if ((index == 0 || seconds > track.keys[index - 1].seconds) &&
      (index + 1 == track.keys.size() || seconds < track.keys[index + 1].seconds))
    track.keys[index].seconds = seconds;
}

void remove_key(Tracks& tracks, const std::string& row, size_t index) {
  std::vector<Key>& keys = std::ranges::find(tracks, row, &Track::row)->keys;
  keys.erase(keys.begin() + static_cast<std::ptrdiff_t>(index));
  if (keys.empty()) remove_track(tracks, row);
}

void remove_track(Tracks& tracks, const std::string& row) {
  std::erase_if(tracks, [row](const Track& track) { return track.row == row; });
}

void key_camera(Preset& preset, float seconds) {
  const Table table = describe(preset);
  for (const char* row : {"camera/yaw", "camera/pitch", "camera/distance", "camera/target"}) {
    const Track* track = find_track(preset.tracks, row);
    put_key(preset.tracks, row, {seconds, track != nullptr ? track->at(seconds) : key_value(*table.find(row))},
            {preset.steps_per_second});
  }
}

PosedEdit::PosedEdit(Preset& preset, std::optional<size_t> layer, float seconds, std::function<void()> on_key)
    : preset_(preset), layer_(layer), seconds_(seconds), on_key_(std::move(on_key)) {
  if (tracks().empty()) return;
  const Table rows = table();
  for (const Track& track : tracks()) {
    const std::optional<Param> row = find_row(rows, track.row);
    if (!row) continue;
    const vec3 own = key_value(*row);
    set_key_value(*row, track.at(seconds));
    rows_.push_back({track.row, own, key_value(*row)});
  }
}

PosedEdit::~PosedEdit() {
  if (rows_.empty()) return;
  const Table rows = table();
  for (const Row& posed : rows_) {
    const std::optional<Param> row = find_row(rows, posed.key);
    const Track* track = find_track(tracks(), posed.key);
    // A row that has lost its track stays as it was seen.
    if (!row || track == nullptr) continue;
    const vec3 value = key_value(*row);
    set_key_value(*row, posed.own);
    if (value == posed.posed) continue;
    const bool beyond = seconds_ > std::min<double>(timeline_span(preset_), kLatestKeyframe);
    put_key(tracks(), posed.key, {beyond ? track->keys.back().seconds : seconds_, value}, {preset_.steps_per_second});
    on_key_();
  }
}

}  // namespace fw
