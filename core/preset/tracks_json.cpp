#include "core/preset/tracks_json.h"

#include <nlohmann/json.hpp>

#include "core/base/error.h"
#include "core/base/text.h"
#include "core/preset/value_json.h"

namespace fw {
namespace {

/// A row like another, with a value of its own through which keys pass.
class ScratchRow {
 public:
  explicit ScratchRow(Param like) : row(std::move(like)) {
    if (auto* floats = std::get_if<Numbers<float>>(&row.value)) floats->data = floats_.data();
    if (auto* ints = std::get_if<Numbers<int>>(&row.value)) ints->data = ints_.data();
    if (auto* color = std::get_if<Rgb*>(&row.value)) *color = &color_;
  }

  Param row;

 private:
  std::array<float, 3> floats_{};
  std::array<int, 3> ints_{};
  Rgb color_;
};

Param row_to_move(const Table& table, const std::string& key, const std::string& pointer) {
  const std::optional<Param> row = find_row(table, key);
  if (row && row->takes_keys()) return *row;
  if (row && key.starts_with("controls/")) fail(R"({}: "/{}" takes no track; give it "keyframes")", pointer, key);
  if (row) fail(R"({}: "/{}" cannot change while the fire plays, so it takes no track)", pointer, key);
  std::vector<std::string> keys;
  for_each_row(table, [&](const Param& other, const std::string& whole_key) {
    if (other.takes_keys()) keys.push_back(whole_key);
  });
  if (key.starts_with("colliders/") && table.find("colliders") != nullptr &&
      !find_row(table, key.substr(0, key.rfind('/')) + "/shape"))
    fail("{}: there is no such collider; they are counted from 0", pointer);
  fail(R"({}: there is no "/{}"; did you mean "/{}"?)", pointer, key, nearest_name(key, keys));
}

std::vector<Key> read_keys(const Json& json, const Param& row, const std::string& pointer) {
  if (!json.is_array() || json.empty() || json.size() > kMaxKeys)
    refuse(pointer, json, fmt::format("a list of 1 to {} keys, each [seconds, value]", kMaxKeys));
  const ScratchRow scratch(row);
  std::vector<Key> keys;
  for (const Json& item : json) {
    const std::string at = fmt::format("{}/{}", pointer, keys.size());
    if (!item.is_array() || item.size() != 2 || !item[0].is_number() || item[0] < 0 || item[0] > kLatestKeyframe) {
      refuse(at, item, fmt::format("[seconds from 0 to {}, value]", kLatestKeyframe));
    }
    read_value(scratch.row, item[1], at + "/1");
    keys.push_back({item[0].get<float>(), key_value(scratch.row)});
  }
  std::stable_sort(keys.begin(), keys.end(), [](const Key& a, const Key& b) { return a.seconds < b.seconds; });
  return keys;
}

Track read_track(const std::string& name, const Json& json, const Table& table, const std::string& tracks_pointer) {
  Track track{name.substr(name.starts_with('/') ? 1 : 0)};
  const Param row = row_to_move(table, track.row, tracks_pointer);
  const std::string pointer = (Json::json_pointer(tracks_pointer) / name).to_string();
  if (!json.is_object() || !json.contains("keys") || json.size() != (json.contains("ease") ? 2 : 1)) {
    refuse(pointer, json, "an object with keys and, if you like, ease");
  }
  Table ease;
  if (json.contains("ease"))
    read_value(ease.choice("ease", "", track.ease, kEaseNames, ""), json["ease"], pointer + "/ease");
  track.keys = read_keys(json["keys"], row, pointer + "/keys");
  return track;
}

}  // namespace

Tracks read_tracks(const Json& json, const Table& table, const std::string& pointer) {
  if (!json.is_object()) refuse(pointer, json, "an object of tracks, each under the pointer of what it moves");
  Tracks tracks;
  for (const auto& [name, value] : json.items()) {
    Track track = read_track(name, value, table, pointer);
    if (find_track(tracks, track.row) != nullptr) fail(R"({}: "/{}" has two tracks)", pointer, track.row);
    tracks.push_back(std::move(track));
  }
  return tracks;
}

Json write_tracks(const Tracks& tracks, const Table& table) {
  Json json = Json::object();
  for (const Track& track : tracks) {
    const std::optional<Param> row = find_row(table, track.row);
    if (!row) continue;
    const ScratchRow scratch(*row);
    Json keys = Json::array();
    for (const Key& key : track.keys) {
      set_key_value(scratch.row, key.value);
      keys.push_back({key.seconds, write_value(scratch.row)});
    }
    json["/" + track.row] = {{"ease", kEaseNames[static_cast<size_t>(track.ease)]}, {"keys", keys}};
  }
  return json;
}

}  // namespace fw
