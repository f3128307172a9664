// Edits of tracks, whose keyframes stay in order.
#pragma once

#include "core/preset/preset.h"

namespace fw {

/// The seconds that the timeline shows, counted with the warm-up.
float timeline_span(const Preset& preset);
/// The seconds of the last thing that happens at a certain time.
float last_event(const Preset& preset);

/// The keyframe that falls in the same step as `seconds`.
std::optional<size_t> key_at(const Track& track, float seconds, Clock clock);
/// Adds a keyframe, or replaces the one in that step. The row gets a track if it has none.
void put_key(Tracks& tracks, const std::string& row, Key key, Clock clock);
/// To a whole step, but not past its neighbours.
void move_key(Track& track, size_t index, float seconds, Clock clock);
/// The track goes with its last keyframe.
void remove_key(Tracks& tracks, const std::string& row, size_t index);
void remove_track(Tracks& tracks, const std::string& row);

/// A keyframe for all that turning, panning and zooming change, as the camera stands at that time.
void key_camera(Preset& preset, float seconds);

/// While it lives, the rows of a layer or of the scene that have tracks hold their values at one time. A change to such
/// a row then becomes a keyframe there, or goes to the last keyframe if that time lies beyond the timeline.
class PosedEdit {
 public:
  /// `on_key` is called if that happens.
  PosedEdit(Preset& preset, std::optional<size_t> layer, float seconds, std::function<void()> on_key);
  ~PosedEdit();
  PosedEdit(const PosedEdit&) = delete;
  PosedEdit& operator=(const PosedEdit&) = delete;

 private:
  struct Row {
    std::string key;
    vec3 own;
    vec3 posed;
  };
  Table table() const { return layer_ ? describe(preset_.layers[*layer_]) : describe(preset_); }
  Tracks& tracks() const { return layer_ ? preset_.layers[*layer_].tracks : preset_.tracks; }

  Preset& preset_;
  std::optional<size_t> layer_;
  float seconds_;
  std::function<void()> on_key_;
  std::vector<Row> rows_;
};

}  // namespace fw
