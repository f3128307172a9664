#include "core/preset/tracks.h"

namespace fw {
namespace {

void* address_of(const Binding& value) {
  if (const auto* floats = std::get_if<Numbers<float>>(&value)) return floats->data;
  if (const auto* ints = std::get_if<Numbers<int>>(&value)) return ints->data;
  return std::get<Rgb*>(value);
}

void store(const Binding& kind, void* address, vec3 value) {
  if (const auto* floats = std::get_if<Numbers<float>>(&kind)) {
    for (int i = 0; i < floats->count; ++i) static_cast<float*>(address)[i] = value[i];
  } else if (const auto* ints = std::get_if<Numbers<int>>(&kind)) {
    for (int i = 0; i < ints->count; ++i) static_cast<int*>(address)[i] = nearest_int(value[i]);
  } else {
    *static_cast<Rgb*>(address) = to_rgb(value / 255.0F);
  }
}

}  // namespace

vec3 Track::at(float seconds) const {
  const auto after =
      std::upper_bound(keys.begin(), keys.end(), seconds, [](float t, const Key& key) { return t < key.seconds; });
  if (after == keys.begin()) return after->value;
  const Key& before = *(after - 1);
  if (after == keys.end() || ease == Ease::kHold) return before.value;
  const float share = (seconds - before.seconds) / (after->seconds - before.seconds);
  const vec3 value =
      before.value + (after->value - before.value) * (ease == Ease::kSmooth ? smoothstep(0, 1, share) : share);
  // Rounding must not carry a value past the limit at which a key stands.
  return glm::clamp(value, glm::min(before.value, after->value), glm::max(before.value, after->value));
}

vec3 Track::at(Clock clock, int64_t step, float moment) const {
  return at(clock.seconds(step, ease == Ease::kHold ? 1 : moment));
}

const Track* find_track(const Tracks& tracks, std::string_view row) {
  const auto found = std::find_if(tracks.begin(), tracks.end(), [&](const Track& track) { return track.row == row; });
  return found == tracks.end() ? nullptr : &*found;
}

Tracks tracks_under(const Tracks& tracks, std::string_view prefix) {
  Tracks found;
  std::copy_if(tracks.begin(), tracks.end(), std::back_inserter(found),
               [&](const Track& track) { return track.row.starts_with(prefix); });
  return found;
}

float greatest(const Tracks& tracks, std::string_view row, float without_keys) {
  const Track* track = find_track(tracks, row);
  if (track == nullptr) return without_keys;
  float most = 0;
  for (const Key& key : track->keys) most = std::max(most, max_of(key.value));
  return most;
}

float last_key(const Tracks& tracks) {
  float last = 0;
  for (const Track& track : tracks) last = std::max(last, track.keys.back().seconds);
  return last;
}

std::optional<Param> find_row(const Table& table, std::string_view key) {
  if (const Param* row = table.find(key)) return *row;
  std::optional<Param> found;
  for_each_row(table, [&](const Param& row, const std::string& whole_key) {
    if (whole_key == key) found = row;
  });
  return found;
}

vec3 key_value(const Param& row) {
  vec3 value(0);
  by_kind(
      row.value,
      [&]<typename T>(const Numbers<T>& numbers) {
        for (int i = 0; i < numbers.count; ++i) value[i] = static_cast<float>(numbers.data[i]);
      },
      [&](Rgb* const& color) { value = vec3(color->r, color->g, color->b); }, [](const auto& /*unused*/) {});
  return value;
}

void set_key_value(const Param& row, vec3 value) { store(row.value, address_of(row.value), value); }

void change_keys(Tracks& tracks, const Param& row, const std::function<void()>& change) {
  for (Track& track : tracks) {
    if (track.row != row.key) continue;
    const vec3 own = key_value(row);
    for (Key& key : track.keys) {
      set_key_value(row, key.value);
      change();
      key.value = key_value(row);
    }
    set_key_value(row, own);
  }
}

void pose(const Table& table, const Tracks& tracks, float seconds) {
  for (const Track& track : tracks) {
    if (const std::optional<Param> row = find_row(table, track.row)) set_key_value(*row, track.at(seconds));
  }
}

Channels::Channels(const Tracks& tracks, const Table& table, const void* part, size_t size) {
  for (const Track& track : tracks) {
    const std::optional<Param> row = find_row(table, track.row);
    if (!row || !row->takes_keys()) continue;
    const size_t offset = reinterpret_cast<uintptr_t>(address_of(row->value)) - reinterpret_cast<uintptr_t>(part);
    if (offset < size) channels_.push_back({track, offset, row->value});
  }
}

void Channels::play(void* part, Clock clock, int64_t step, float moment) const {
  for (const Channel& channel : channels_)
    store(channel.kind, static_cast<char*>(part) + channel.offset, channel.track.at(clock, step, moment));
}

}  // namespace fw
