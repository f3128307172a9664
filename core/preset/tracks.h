// Keyframes for any number, vector or colour.
#pragma once

#include <array>
#include <optional>

#include "core/base/clock.h"
#include "core/preset/param.h"

namespace fw {

enum class Ease : uint8_t { kLinear, kSmooth, kHold };
inline constexpr std::array kEaseNames{"linear", "smooth", "hold"};
inline constexpr size_t kMaxKeys = 4096;

struct Key {
  float seconds = 0;
  vec3 value{0};  ///< A number is its x, and a colour runs from 0 to 255.

  bool operator==(const Key&) const = default;
};

struct Track {
  std::string row;  ///< The whole key of the parameter that it moves.
  Ease ease = Ease::kLinear;
  std::vector<Key> keys;  ///< In order, and at least one. Beyond them the value holds.

  vec3 at(float seconds) const;
  /// At `moment`, from 0 to 1, of the step that ends at `step`. Nothing jumps within a step: a held value changes, and
  /// a loop goes back to its start, between two.
  vec3 at(Clock clock, int64_t step, float moment = 1) const;
  bool operator==(const Track&) const = default;
};

using Tracks = std::vector<Track>;

/// Null if that row has none.
const Track* find_track(const Tracks& tracks, std::string_view row);
/// Those of the rows whose keys start with `prefix`.
Tracks tracks_under(const Tracks& tracks, std::string_view prefix);
/// The greatest number in the row's track; `without_keys` if it has none.
float greatest(const Tracks& tracks, std::string_view row, float without_keys);
/// In seconds; 0 without any.
float last_key(const Tracks& tracks);

/// The row of that whole key, which may lie in a list.
std::optional<Param> find_row(const Table& table, std::string_view key);
/// Both are for a row of numbers or a colour.
vec3 key_value(const Param& row);
void set_key_value(const Param& row, vec3 value);
/// Lets `change`, which changes the row's value, act on each keyframe of its track instead, if it has one.
void change_keys(Tracks& tracks, const Param& row, const std::function<void()>& change);
/// Sets each row that has a track to its value at that time.
void pose(const Table& table, const Tracks& tracks, float seconds);

/// The tracks of one settings struct, bound to its members so that playing them needs no table.
class Channels {
 public:
  Channels() = default;
  /// Takes the tracks whose rows lie in `part`, which lies in what `table` describes.
  template <typename Part>
  Channels(const Tracks& tracks, const Table& table, const Part& part) : Channels(tracks, table, &part, sizeof(Part)) {}

  /// `part` is of the type that it was made with.
  void play(void* part, Clock clock, int64_t step, float moment = 1) const;
  bool empty() const { return channels_.empty(); }

 private:
  struct Channel {
    Track track;
    size_t offset;
    Binding kind;  ///< Only its type and count still hold.
  };

  Channels(const Tracks& tracks, const Table& table, const void* part, size_t size);

  std::vector<Channel> channels_;
};

}  // namespace fw
